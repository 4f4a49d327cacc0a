// What is shown on request: a zone such as the last trick, and the score sheet.

import { showPage } from "../dialog.js";
import { make } from "../dom.js";
import { shortName } from "../room/names.js";
import { face } from "./faces.js";

/** @import { Marks } from "../../protocol.js" */
/** @import { Room } from "../room/state.js" */

/**
 * @param {Room} room
 * @param {Marks} marks
 * @param {string} name
 */
export function showAside(room, { zones = [] }, name) {
  const { pieces = [], played_by = [], lit = [] } = zones.find((zone) => zone.name === name) ?? {};
  const items = pieces.map((kind, index) => {
    const player = index in played_by ? shortName(room, played_by[index]) : "";
    const label = lit.includes(index) ? make("strong", {}, player, make("small", {}, "won")) : player;
    return make("li", { className: lit.includes(index) ? "lit" : "" }, face(room.board.kinds[kind]), label);
  });
  showPage(name, [make("ol", { className: "aside" }, ...items)]);
}

/**
 * @param {Room} room
 * @param {Marks} marks
 */
export function showSheet(room, { sheet = [] }) {
  /**
   * @param {string} heading
   * @param {number[]} scores
   */
  const row = (heading, scores) =>
    make("tr", {}, make("th", { scope: "row" }, heading), ...scores.map((score) => make("td", {}, String(score))));
  const seats = [...room.players.keys()];
  const totals = seats.map((seat) => sheet.reduce((sum, round) => sum + round[seat], 0));
  const headings = ["Hand", ...seats.map((seat) => shortName(room, seat))].map((text) =>
    make("th", { scope: "col" }, text),
  );
  const table = make(
    "table",
    { className: "score-sheet" },
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...sheet.map((round, index) => row(String(index + 1), round))),
    make("tfoot", {}, row("Total", totals)),
  );
  showPage("Scores", [table]);
}
