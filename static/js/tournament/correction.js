// The banner for the latest correction. It stays until it is dismissed, a later round starts or a few minutes pass.

import { stored } from "../site/site.js";
import { t } from "../text/translate.js";
import { byId, setText } from "../ui/dom.js";

/** @import { Feed } from "./feed.js" */

/**
 * What a tab remembers of the banner, as it goes to a board and back.
 * @typedef {object} Showing
 * @property {number} count How many corrections there have been.
 * @property {number} round The round in which the tab learnt of the latest.
 * @property {number} until When the banner goes.
 */

const SHOWN_MS = 5 * 60_000;

/** @param {{ feed: Feed, draw: () => void }} page */
export function correctionPanel(page) {
  const { feed } = page;
  const name = `correction-${feed.tournament.code}`;
  const corrections = () => feed.tournament.notices.filter(({ correction }) => correction);
  const countAtFirst = corrections().length;
  /** @type {Showing} */
  let showing = stored("sessionStorage", name) ?? { count: 0, round: 0, until: 0 };
  let timer = 0;

  /** @param {number} until */
  function showUntil(until) {
    showing = { count: corrections().length, round: feed.tournament.rounds.length, until };
    stored("sessionStorage", name, showing);
  }

  byId("dismiss-correction").onclick = () => {
    showUntil(0);
    page.draw();
    document.getElementById("section")?.focus({ preventScroll: true });
  };

  return () => {
    const count = corrections().length;
    const latest = corrections().at(-1);
    if (latest && count !== showing.count) {
      // One that comes while the page is open has its full time, however wrong this device's clock is.
      const since = count > countAtFirst ? Date.now() : Math.min(Date.parse(latest.at), Date.now());
      showUntil(since + SHOWN_MS);
    }
    const left = feed.tournament.rounds.length > showing.round ? 0 : showing.until - Date.now();
    byId("correction").hidden = left <= 0;
    setText(byId("correction-title"), count > 1 ? t("Latest of {count} corrections:", { count }) : t("Correction:"));
    setText(byId("correction-text"), latest?.text ?? "");
    clearTimeout(timer);
    if (left > 0) timer = setTimeout(() => page.draw(), left);
  };
}
