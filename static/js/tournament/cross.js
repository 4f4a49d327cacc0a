// The cross-table: each entrant's results by round, or against each other entrant, or a knockout's bracket.

import { t } from "../text/translate.js";
import { list } from "../text/words.js";
import { make, setText } from "../ui/dom.js";
import { fillBracket } from "./bracket.js";
import { aside } from "./forms.js";
import { halves, isBye, leavers, score } from "./phrases.js";
import { fillRows, liveTable, markedName } from "./rows.js";

/** @import { Pairing, Ranking, Tournament } from "../../protocol.js" */
/** @import { LiveTable } from "./rows.js" */
/** @import { Section } from "./sections.js" */

/** @typedef {{ text: string, detail?: string, title?: string, className?: string }} Cell */
/** @typedef {{ pairing: Pairing, round: number, board: number, seat: number }} Meeting */

/** @param {Tournament} tournament */
const isGrid = ({ system, seats }) => system === "round-robin" && seats === 2;

/**
 * Each entrant's pairings, by their `id`.
 * @param {Tournament} tournament
 */
function meetingsOf({ entrants, rounds }) {
  /** @type {Map<number, Meeting[]>} */
  const meetings = new Map(entrants.map(({ id }) => [id, []]));
  for (const [round, pairings] of rounds.entries()) {
    for (const [board, pairing] of pairings.entries()) {
      pairing.entrants.forEach((id, seat) => meetings.get(id)?.push({ pairing, round, board, seat }));
    }
  }
  return meetings;
}

/** @param {Meeting} meeting */
function mark({ pairing: { points, absent, corrected, entrants }, seat }) {
  if (!points) return "…";
  const isForfeit = entrants.length === 2 ? absent.length > 0 : absent.includes(entrants[seat]);
  return halves(points[seat]) + (isForfeit ? "F" : "") + (corrected ? "*" : "");
}

/**
 * @param {Meeting | undefined} meeting
 * @param {Map<number, number>} lines The line of each entrant.
 * @returns {Cell}
 */
function roundCell(meeting, lines) {
  if (!meeting) return { text: "–", className: "soft" };
  const { pairing, seat, board } = meeting;
  if (isBye(pairing)) return { text: mark(meeting), detail: t("bye") };
  const detail =
    pairing.entrants.length > 2
      ? t("table {board}", { board: board + 1 })
      : t("v {line}", { line: lines.get(pairing.entrants[1 - seat]) });
  return {
    text: mark(meeting),
    detail,
    title: t("Against {name}", { name: list(pairing.players.filter((_, other) => other !== seat)) }),
  };
}

/**
 * @param {number} id
 * @param {Meeting[]} meetings That entrant's.
 * @param {Ranking} other
 * @returns {Cell}
 */
function gridCell(id, meetings, { entrant, name }) {
  if (entrant === id) return { text: "", className: "self" };
  const against = meetings.filter(({ pairing }) => pairing.entrants.includes(entrant));
  return { text: against.map(mark).join(" "), title: t("Against {name}", { name }) };
}

/** @param {{ line: number | undefined, name: string, hasLeft: boolean, points: number, cells: Cell[], isOwn: boolean }} facts */
function row({ line, name, hasLeft, points, cells, isOwn }) {
  /** @param {Cell} cell */
  const draw = ({ text, detail, title = "", className = "" }) =>
    make("td", { title, className }, text, detail ? make("small", { className: "soft" }, ` ${detail}`) : "");
  return make(
    "tr",
    { ariaCurrent: isOwn ? "true" : null },
    make("td", {}, String(line)),
    make("th", { scope: "row" }, ...markedName(name, hasLeft)),
    make("td", { className: "points-scored" }, score(points)),
    ...cells.map(draw),
  );
}

/**
 * @param {LiveTable} table
 * @param {Tournament} tournament
 * @param {Ranking[]} shown
 * @param {number | null} [own]
 */
export function fillCrossTable(table, tournament, shown, own) {
  const { standings, rounds } = tournament;
  const meetings = meetingsOf(tournament);
  const withdrawn = leavers(tournament);
  const lines = new Map(standings.map(({ entrant }, index) => [entrant, index + 1]));
  const columns = isGrid(tournament)
    ? standings.map(({ name }, index) => ({ text: String(index + 1), title: name }))
    : rounds.map((_, index) => ({
        text: t("R{number}|round", { number: index + 1 }),
        title: t("Round {number}", { number: index + 1 }),
      }));
  table.setColumns([{ text: "#", title: t("Line") }, { text: t("Name") }, { text: t("Points") }, ...columns]);
  const rows = shown.map(({ entrant, name, points }) => {
    const played = meetings.get(entrant) ?? [];
    const inRound = (/** @type {number} */ index) => played.find(({ round }) => round === index);
    const cells = isGrid(tournament)
      ? standings.map((other) => gridCell(entrant, played, other))
      : rounds.map((_, index) => roundCell(inRound(index), lines));
    return { line: lines.get(entrant), name, hasLeft: withdrawn.has(entrant), points, cells, isOwn: entrant === own };
  });
  fillRows(table.body, rows, row);
}

/** @param {Tournament} tournament */
export function crossLegend(tournament) {
  if (!tournament.rounds.length) return t("The results come when the first round starts.");
  if (tournament.system === "knockout") return t("Whoever goes through is in bold.");
  const cell = isGrid(tournament)
    ? t("Each row has the points that were scored against the line of each column.")
    : tournament.seats > 2
      ? t("Each round has the points scored, and the table.")
      : t("Each round has the points scored, and the opponent’s line.");
  return `${cell} ${t("F is a forfeit, * a corrected result, and … a game in play.")}`;
}

/** @type {Section} */
export function crossSection(hall) {
  const table = liveTable("ranked cross");
  const bracket = make("div", { className: "bracket" });
  const wide = make(
    "div",
    { className: "sideways", tabIndex: 0, role: "group", ariaLabel: t("Results") },
    table.element,
    bracket,
  );
  const help = aside("");
  return {
    element: make("div", { className: "stack" }, wide, help),
    draw(sieve) {
      const { tournament, part } = hall;
      wide.hidden = !tournament.rounds.length;
      table.element.hidden = tournament.system === "knockout";
      bracket.hidden = !table.element.hidden;
      setText(help, crossLegend(tournament));
      if (wide.hidden) return;
      if (table.element.hidden) return fillBracket(bracket, tournament, part?.entrant);
      const shown = sieve(tournament.standings, ({ entrant }) => [entrant]);
      fillCrossTable(table, tournament, shown, part?.entrant);
    },
  };
}
