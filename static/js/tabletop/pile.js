// One point, bar or tray, and the checkers on it.

import { t } from "../text/translate.js";
import { colourName } from "../text/words.js";
import { make, setText } from "../ui/dom.js";
import { isDragged } from "./drag.js";

/** @import { Cell, Piece } from "../../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** A higher pile is squeezed, and says how many it has. */
const AT_A_GLANCE = 5;

export class Pile {
  #number = make("span", { className: "number" });
  #checkers = make("span", { className: "checkers" });
  #colour = "";

  /**
   * @param {Cell} cell
   * @param {{ column: number, row: number }} place
   */
  constructor(cell, { column, row }) {
    this.cell = cell;
    this.square = cell.square;
    this.column = column;
    this.row = row;
    this.element = make("div", { className: `on-${cell.ground}`, role: "gridcell" }, this.#number, this.#checkers);
    this.element.dataset.square = cell.square;
  }

  get top() {
    return this.#checkers.lastElementChild;
  }

  /**
   * Adds and takes away checkers, and returns which came and where those were that left.
   * @param {{ piece: Piece | undefined, count: number }} contents
   */
  fill({ piece, count }) {
    const colour = piece?.colour ?? "";
    const kept = colour === this.#colour ? count : 0;
    const leaving = [...this.#checkers.children].slice(kept);
    const left = leaving.map((checker) => ({
      kind: this.#colour,
      from: checker.getBoundingClientRect(),
      wasDragged: isDragged(checker),
    }));
    for (const checker of leaving) checker.remove();
    const length = count - this.#checkers.childElementCount;
    const came = Array.from({ length }, () => ({
      kind: colour,
      element: make("i", { className: `checker ${colour}` }),
    }));
    this.#checkers.append(...came.map(({ element }) => element));
    this.#checkers.style.setProperty("--count", String(count));
    this.#colour = colour;
    return { left, came };
  }

  /**
   * @param {Scene} scene
   * @param {number} seat Whose name for it to use.
   */
  mark({ position, targets, held, hinted, unsent }, seat) {
    const { square, ground, names } = this.cell;
    const checkers = [...this.#checkers.children];
    const arrivals = netArrivals(position.marks.last ?? [], square);
    const isTarget = targets.includes(square);
    checkers.forEach((checker, index) => {
      const isCounted = checker === this.top && ground !== "tray" && checkers.length > AT_A_GLANCE;
      setText(checker, isCounted ? String(checkers.length) : "");
      checker.classList.toggle("unsent", checker === this.top && unsent.includes(square));
      checker.classList.toggle("moved", index >= checkers.length - arrivals);
    });
    setText(this.#number, ground === "point" ? names[seat] : "");
    const { classList } = this.element;
    classList.toggle("source", isTarget && !held.length);
    classList.toggle("landing", isTarget && held.length > 0);
    classList.toggle("held", held.includes(square));
    classList.toggle("hinted", hinted.includes(square));
    classList.toggle("left", arrivals < 0);
    const facts = [
      names[seat],
      t("{n, plural, =0 {empty} one {# {colour} checker} other {# {colour} checkers}}", {
        n: checkers.length,
        colour: colourName(this.#colour),
      }),
      arrivals > 0 && t("last move"),
      held.includes(square) && t("picked"),
      unsent.includes(square) && t("being sent"),
      isTarget && t("playable"),
    ];
    this.element.ariaLabel = facts.filter(Boolean).join(", ");
  }
}

/**
 * How many more checkers a move brought to a square than it took away.
 * @param {string[]} squares Where each step began and ended.
 * @param {string} square
 */
const netArrivals = (squares, square) =>
  squares.reduce((sum, each, index) => sum + (each !== square ? 0 : index % 2 ? 1 : -1), 0);
