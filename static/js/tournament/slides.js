// The parts of the page for a projector.

import { t } from "../text/translate.js";
import { list as inWords } from "../text/words.js";
import { make, setText } from "../ui/dom.js";
import { Boards, hasLiveGames } from "./boards.js";
import { fillBracket } from "./bracket.js";
import { crossLegend, fillCrossTable } from "./cross.js";
import { Latecomers } from "./latecomers.js";
import { pairingParts } from "./pairings.js";
import { leavers, progressText, score } from "./phrases.js";
import { fillRows, liveTable, markedName, nameTag } from "./rows.js";

/** @import { Ranking } from "../../protocol.js" */
/** @import { Feed } from "./feed.js" */

/**
 * `draw` is told how many times the pages have turned.
 * @typedef {{ element: HTMLElement, draw: (turn: number) => void }} Slide
 */

/** How many lines can be read from the back of a room. */
const LINES = 20;
const MOST_BOARDS = 12;
const MOST_IN_BRACKET = 8;

/**
 * A slide with a title and a list, of which it shows one page.
 * @param {HTMLElement[]} contents
 */
function frame(...contents) {
  const heading = make("h2");
  return {
    element: make("section", { className: "slide" }, heading, ...contents),
    /**
     * Shares the items evenly among the pages, and names the one that is returned.
     * @template T
     * @param {string} title
     * @param {T[]} items
     * @param {number} most
     * @param {number} turn
     */
    page(title, items, most, turn) {
      const pages = Math.max(1, Math.ceil(items.length / most));
      const length = Math.ceil(items.length / pages);
      const page = turn % pages;
      setText(heading, pages > 1 ? t("{title} · page {page} of {pages}", { title, page: page + 1, pages }) : title);
      return items.slice(page * length, (page + 1) * length);
    },
  };
}

/**
 * Has a list run down its columns.
 * @param {HTMLElement} list
 * @param {number} lines The most in one column.
 */
function setColumns(list, lines) {
  const columns = Math.max(1, Math.ceil(list.children.length / lines));
  list.style.setProperty("--columns", String(columns));
  list.style.setProperty("--lines", String(Math.max(1, Math.ceil(list.children.length / columns))));
}

/**
 * @param {Feed} feed
 * @returns {Slide}
 */
export function entrantsSlide(feed) {
  const list = make("ul", { className: "columns" });
  const { element, page } = frame(list);
  function draw(/** @type {number} */ turn) {
    const names = feed.tournament.entrants.map(({ name }) => name);
    const shown = page(names.length ? t("Entrants") : t("Nobody has entered yet"), names, 3 * 16, turn);
    fillRows(list, shown, (name) => make("li", {}, nameTag(name)));
    setColumns(list, 16);
  }
  return { element, draw };
}

/**
 * @param {Feed} feed
 * @param {() => void} redraw
 * @returns {Slide}
 */
export function pairingsSlide(feed, redraw) {
  const list = make("ol", { className: "pairings" });
  const latecomers = new Latecomers(feed, list, redraw);
  const legend = make("p", { className: "legend awaited" });
  const { element, page } = frame(legend, list);
  function draw(/** @type {number} */ turn) {
    const { rounds, seats } = feed.tournament;
    const all = (rounds.at(-1) ?? []).map((pairing, index) => ({
      pairing,
      board: index + 1,
      awaited: latecomers.seatsOf(pairing),
    }));
    const shown = page(
      t("Round {number}", { number: rounds.length }),
      all,
      Math.ceil(LINES / Math.ceil(seats / 2)),
      turn,
    );
    fillRows(list, shown, ({ pairing, board, awaited }) => make("li", {}, ...pairingParts(pairing, board, awaited)));
    const isAnyoneAwaited = shown.some(({ awaited }) => awaited.length > 0);
    setText(legend, isAnyoneAwaited ? t("Those who are underlined have yet to come to their board.") : "");
  }
  return { element, draw };
}

/** @param {Ranking & { hasLeft: boolean, progress: string }} facts */
function standingsRow({ rank, name, points, tie_breaks, hasLeft, progress }) {
  const number = make("span", { className: "number" }, String(rank));
  const tieBreaks = tie_breaks.map((value) => make("small", { className: "soft" }, score(value)));
  const result = progress ? make("small", { className: "progress" }, progress) : make("b", {}, score(points));
  return make("li", {}, number, ...markedName(name, hasLeft), result, ...tieBreaks);
}

/**
 * @param {Feed} feed
 * @param {"half" | "whole"} width How much of the screen it has.
 * @returns {Slide}
 */
export function standingsSlide(feed, width) {
  const list = make("ol", { className: "columns" });
  const legend = make("p", { className: "legend soft" });
  const { element, page } = frame(legend, list);
  function draw(/** @type {number} */ turn) {
    const { standings, tie_breaks, finished, system } = feed.tournament;
    const shown = page(finished ? t("Final standings") : t("Standings"), standings, 2 * LINES, turn);
    const isCramped = width === "half" && shown.length > LINES / 2;
    const names = tie_breaks.slice(0, isCramped ? 1 : undefined).map(({ name }) => name);
    setText(legend, names.length ? t("Beside the points: {tieBreaks}", { tieBreaks: inWords(names) }) : "");
    const withdrawn = leavers(feed.tournament);
    const rows = shown.map((ranking) => ({
      ...ranking,
      tie_breaks: ranking.tie_breaks.slice(0, names.length),
      hasLeft: withdrawn.has(ranking.entrant),
      progress: system === "knockout" ? progressText(feed.tournament, ranking) : "",
    }));
    fillRows(list, rows, standingsRow);
    list.style.setProperty("--tie-breaks", String(names.length));
    setColumns(list, Math.max(LINES / 2, Math.ceil(shown.length / 2)));
  }
  return { element, draw };
}

/**
 * @param {Feed} feed
 * @returns {Slide}
 */
export function crossSlide(feed) {
  const table = liveTable("ranked cross");
  const bracket = make("div", { className: "bracket" });
  const isKnockout = feed.tournament.system === "knockout";
  const legend = make("p", { className: "legend soft" });
  const { element, page } = frame(legend, isKnockout ? bracket : table.element);
  function draw(/** @type {number} */ turn) {
    const { tournament } = feed;
    setText(legend, crossLegend(tournament));
    if (!isKnockout)
      return fillCrossTable(table, tournament, page(t("Cross-table"), tournament.standings, LINES, turn));
    const latest = tournament.rounds.at(-1) ?? [];
    // While the latest round needs pages, no earlier one is small enough to be shown beside it.
    const rounds = [...tournament.rounds.slice(0, -1), page(t("Bracket"), latest, MOST_IN_BRACKET, turn)];
    fillBracket(bracket, { ...tournament, rounds }, null, MOST_IN_BRACKET);
  }
  return { element, draw };
}

/**
 * @param {Feed} feed
 * @param {() => void} redraw
 * @returns {Slide}
 */
export function boardsSlide(feed, redraw) {
  const boards = new Boards(feed, redraw);
  const { element, page } = frame(boards.element);
  /** The turn at which the server's page of boards was begun. */
  let firstTurn = 0;
  function draw(/** @type {number} */ turn) {
    if (turn < firstTurn || (turn - firstTurn) * MOST_BOARDS >= boards.glimpses.length) {
      if (turn > firstTurn) boards.turnTo(boards.nextPage ?? 1);
      firstTurn = turn;
    }
    const title = hasLiveGames(feed.tournament) ? t("In play") : t("No game is being played on a screen now");
    const shown = page(title, boards.glimpses, MOST_BOARDS, turn - firstTurn);
    boards.element.style.setProperty("--columns", String(tileColumns(shown.length)));
    boards.draw(shown);
  }
  return { element, draw };
}

/**
 * A screen is wider than it is high, so up to four boards have one row, and more have two.
 * @param {number} boards
 */
const tileColumns = (boards) => Math.max(1, boards <= 4 ? boards : Math.ceil(boards / 2));
