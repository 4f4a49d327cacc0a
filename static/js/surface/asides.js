// What is shown on request: a zone such as the last trick, and the score sheet.

import { shortName } from "../game/names.js";
import { face } from "../tabletop/faces.js";
import { t } from "../text/translate.js";
import { showPage } from "../ui/dialog.js";
import { make } from "../ui/dom.js";

/** @import { Marks } from "../../protocol.js" */
/** @import { Room } from "../game/state.js" */

/**
 * @param {Room} room
 * @param {Marks} marks
 * @param {string} name
 */
export function showAside(room, { zones = [] }, name) {
  const { pieces = [], played_by = [], lit = [] } = zones.find((zone) => zone.name === name) ?? {};
  const items = pieces.map((kind, index) => {
    const player = index in played_by ? shortName(room, played_by[index]) : "";
    const label = lit.includes(index) ? make("strong", {}, player, make("small", {}, t("won|a trick"))) : player;
    return make("li", { className: lit.includes(index) ? "lit" : "" }, face(room.board.kinds[kind]), label);
  });
  const isTrick = new Set(played_by).size === pieces.length;
  showPage(name, isTrick ? [make("ol", { className: "aside" }, ...items)] : byOwner(room, pieces, played_by));
}

/**
 * A row for each seat's pieces, or one for all if they are nobody's.
 * @param {Room} room
 * @param {number[]} pieces
 * @param {number[]} owners
 */
function byOwner(room, pieces, owners) {
  return [...new Set(pieces.map((_, index) => owners.at(index)))].flatMap((seat) => {
    const faces = pieces.filter((_, index) => owners.at(index) === seat).map((kind) => face(room.board.kinds[kind]));
    const row = make("div", { className: "aside-row" }, ...faces);
    return seat === undefined ? [row] : [make("p", {}, shortName(room, seat)), row];
  });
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
  const headings = [t("Round"), ...seats.map((seat) => shortName(room, seat))].map((text) =>
    make("th", { scope: "col" }, text),
  );
  const table = make(
    "table",
    { className: "score-sheet" },
    make("thead", {}, make("tr", {}, ...headings)),
    make("tbody", {}, ...sheet.map((round, index) => row(String(index + 1), round))),
    make("tfoot", {}, row(t("Total"), totals)),
  );
  showPage(t("Scores"), [table]);
}
