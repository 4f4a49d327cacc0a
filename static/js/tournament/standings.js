// The standings, and what their tie-breaks mean.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { leavers, progressText, score } from "./phrases.js";
import { fillRows, liveTable, markedName } from "./rows.js";

/** @import { Ranking, TieBreak } from "../../protocol.js" */
/** @import { Section } from "./sections.js" */

/** @param {{ ranking: Ranking, result: string, isOwn: boolean, hasLeft: boolean }} facts */
function row({ ranking: { rank, name, tie_breaks }, result, isOwn, hasLeft }) {
  return make(
    "tr",
    { ariaCurrent: isOwn ? "true" : null },
    make("td", {}, String(rank)),
    make("th", { scope: "row" }, ...markedName(name, hasLeft)),
    make("td", { className: "points-scored" }, result),
    ...tie_breaks.map((value) => make("td", { className: "soft" }, score(value))),
  );
}

/** @param {TieBreak} tieBreak */
const explanation = ({ name, short, meaning }) => make("li", {}, make("strong", {}, `${name} (${short}). `), meaning);

/** @type {Section} */
export function standingsSection(hall) {
  const table = liveTable("ranked");
  const meanings = make("ol", { className: "stack" });
  const help = make(
    "div",
    { className: "stack meanings" },
    make("h3", {}, t("Equal scores are separated by, in order")),
    meanings,
  );
  return {
    element: make("div", { className: "stack" }, table.element, help),
    draw(sieve) {
      const { standings, tie_breaks, system } = hall.tournament;
      const withdrawn = leavers(hall.tournament);
      const isKnockout = system === "knockout";
      const result = { text: isKnockout ? t("Progress") : t("Points") };
      const tieBreaks = tie_breaks.map(({ short, name }) => ({ text: short, title: name }));
      table.setColumns([{ text: "#", title: t("Rank") }, { text: t("Name") }, result, ...tieBreaks]);
      const rows = sieve(standings, ({ entrant }) => [entrant]).map((ranking) => ({
        ranking,
        result: isKnockout ? progressText(hall.tournament, ranking) : score(ranking.points),
        isOwn: ranking.entrant === hall.part?.entrant,
        hasLeft: withdrawn.has(ranking.entrant),
      }));
      fillRows(table.body, rows, row);
      fillRows(meanings, tie_breaks, explanation);
      help.hidden = !tie_breaks.length;
    },
  };
}
