// The page for a projector. It is nobody's, so it shows nothing private and is never taken to a board. What does not
// fit on the screen is shown a page at a time.

import { qrUrl } from "../site/api.js";
import { isLocal } from "../site/site.js";
import { t } from "../text/translate.js";
import { spacedCode } from "../text/words.js";
import { button, byId, make, setText } from "../ui/dom.js";
import { correctionPanel } from "./correction.js";
import { Feed } from "./feed.js";
import { headingPanel } from "./heading.js";
import { isOpen } from "./phrases.js";
import { invitation, tournamentUrl } from "./routes.js";
import { boardsSlide, crossSlide, entrantsSlide, pairingsSlide, standingsSlide } from "./slides.js";

/** @import { Tournament } from "../../protocol.js" */
/** @import { Slide } from "./slides.js" */

const PAGE_MS = 10_000;
const SMALLEST_SCALE = 0.3;
/** How much smaller the type may get so that no name is cut short. */
const SCALE_FOR_WHOLE_NAMES = 0.8;

/**
 * Makes a slide's type as large as leaves all of it on the screen, with its names in full if there is room.
 * @param {HTMLElement} element
 */
function fit(element) {
  element.classList.remove("roomy");
  const scale = shrink(element, 1, SMALLEST_SCALE);
  if (!scale) return;
  element.classList.add("roomy");
  if (shrink(element, scale, scale * SCALE_FOR_WHOLE_NAMES)) return;
  element.classList.remove("roomy");
  element.style.setProperty("--scale", String(scale));
}

/**
 * Scales a slide down until it fits, and returns the scale if it does.
 * @param {HTMLElement} element
 * @param {number} largest
 * @param {number} smallest
 */
function shrink(element, largest, smallest) {
  for (let scale = largest; scale > smallest; scale *= 0.95) {
    element.style.setProperty("--scale", String(scale));
    if (element.scrollHeight <= element.clientHeight && element.scrollWidth <= element.clientWidth) return scale;
  }
  return null;
}

/** @param {Tournament} tournament */
function showInvitation(tournament) {
  const link = invitation(tournament);
  byId("join-qr").setAttribute("src", qrUrl(link));
  // A long address breaks before a dot or before the tournament's own part, and so never within its code.
  const parts = link.replace(/^http:\/\//, "").split(/(?=\.|\/t\/)/);
  byId("join-link").replaceChildren(...parts.flatMap((part) => [make("wbr"), part]));
  const note = isLocal(new URL(link)) ? t("The link works only on this machine.") : "";
  setText(byId("join-code"), t("Code {code}. {note}", { code: spacedCode(tournament.code), note }));
}

/** @param {Tournament} first */
export function project(first) {
  const feed = new Feed(first, draw);
  const panels = [headingPanel({ feed }), correctionPanel({ feed, draw })];
  const entrants = entrantsSlide(feed);
  /** @type {Record<string, Slide[]>} */
  const views = {
    [t("Pairings and standings")]: [pairingsSlide(feed, draw), standingsSlide(feed, "half")],
    [t("Standings")]: [standingsSlide(feed, "whole")],
    [t("Boards")]: [boardsSlide(feed, draw)],
    [t("Cross-table")]: [crossSlide(feed)],
  };
  let chosen = "";
  let turn = 0;
  const tabs = Object.keys(views).map((name) => button(name, () => choose(name), "quiet"));

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    turn = 0;
    draw();
  }

  function draw() {
    const { tournament } = feed;
    const hasBegun = tournament.rounds.length > 0;
    const usual = tournament.finished ? t("Standings") : t("Pairings and standings");
    const view = chosen || usual;
    const isEmpty = view === t("Boards") && !tournament.in_play;
    const slides = hasBegun ? views[isEmpty ? usual : view] : [entrants];
    for (const panel of panels) panel();
    for (const tab of tabs) Object.assign(tab, { hidden: !hasBegun, ariaPressed: String(tab.textContent === view) });
    document.body.classList.toggle("gathering", !hasBegun);
    byId("join").hidden = hasBegun && !isOpen(tournament);
    setText(byId("join-title"), isOpen(tournament) ? t("To enter, scan this or go to") : t("With a slip, go to"));
    const elements = slides.map(({ element }) => element);
    const stage = byId("slides");
    const isLaidOut = stage.children.length === elements.length && elements.every(({ isConnected }) => isConnected);
    if (!isLaidOut) stage.replaceChildren(...elements);
    for (const slide of slides) slide.draw(turn);
    elements.forEach(fit);
  }

  const fullScreen = button(t("Full screen"), () => document.documentElement.requestFullscreen(), "quiet");
  fullScreen.hidden = !document.fullscreenEnabled;
  const leave = make("a", { className: "button quiet", href: tournamentUrl(first.code).href }, t("Leave"));
  byId("views").replaceChildren(...tabs, fullScreen, leave);
  document.body.classList.add("projecting");
  byId("hall").remove();
  for (const id of ["slides", "views"]) byId(id).hidden = false;
  showInvitation(first);
  addEventListener("resize", draw);
  setInterval(() => {
    turn++;
    draw();
  }, PAGE_MS);
  draw();
}
