// The top of a tournament's page: what it is, where it stands, and whether the page is in touch with it.

import { t } from "../text/translate.js";
import { byId, setText } from "../ui/dom.js";
import { countdownText, termsText } from "./phrases.js";

/** @import { Feed } from "./feed.js" */

/** @param {{ feed: Feed }} page */
export function headingPanel({ feed }) {
  const drawCountdown = () => setText(byId("countdown"), countdownText(feed.untilNextRound));
  setInterval(drawCountdown, 250);
  byId("project").hidden = false;
  return () => {
    const { tournament } = feed;
    document.title = `${tournament.name} · Boardroom`;
    setText(byId("name"), tournament.name);
    setText(byId("terms"), termsText(tournament));
    byId("status").lang = "en";
    setText(byId("status"), tournament.status);
    setText(byId("connection"), feed.isUp ? "" : t("Reconnecting…"));
    drawCountdown();
  };
}
