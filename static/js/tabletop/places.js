// A board of free places: cells wherever the game puts them, with lines between them. Lengths are in columns.

import { Position } from "../board/position.js";
import { drawing } from "../board/tokens.js";
import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { CURSOR_HELP, Cursor } from "./cursor.js";
import { Place } from "./place.js";
import { markSpots, placePieces } from "./spot.js";

/** @import { Board, Ground } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */
/** @import { Spot } from "./spot.js" */

/** The room round the outermost centres. */
const MARGIN = 0.7;
/** Among hexagons, which are one wide, the distances between columns and between rows. */
const HEXAGON_PITCH = [1 / 2, Math.sqrt(3) / 2];

export class Places {
  help = [t("Click a place, and then any other that the move needs."), CURSOR_HELP];
  #grid = make("div", { className: "cells", role: "grid", ariaLabel: t("Board") });
  #isTurned = false;
  #cursor;
  #squares;
  #pitch;

  /** @param {Board} board */
  constructor(board) {
    const { cells = [] } = board;
    const has = (/** @type {Ground} */ wanted) => cells.some(({ ground }) => ground === wanted);
    this.board = board;
    this.#squares = new Position(board);
    this.#pitch = has("hexagon") ? HEXAGON_PITCH : [1, 1];
    this.width = (board.columns - 1) * this.#pitch[0] + 2 * MARGIN;
    this.height = (board.rows - 1) * this.#pitch[1] + 2 * MARGIN;
    this.spots = cells
      .filter(({ ground }) => ground !== "dot" && ground !== "label")
      .map((cell) => new Place(cell, this.#placeOf(cell.square)))
      .sort((one, other) => one.row - other.row || one.column - other.column);
    const middle = this.spots[Math.floor(this.spots.length / 2)];
    this.#cursor = new Cursor(this.spots, middle, (from, right, down) => this.#neighbour(from, right, down));
    this.element = make("div", { className: `tabletop plane places ${has("edge") ? "paper" : "wood"}` });
    this.element.style.setProperty("--cell", `${100 / this.width}cqw`);
    this.element.style.aspectRatio = `${this.width} / ${this.height}`;
    // A tall board is narrowed, so that it is no higher than a square one.
    this.element.style.maxWidth = `${Math.min(100, (100 * this.width) / this.height)}%`;
    this.#lay();
  }

  focus() {
    this.#cursor.focus();
  }

  /** @param {Hands} hands */
  listen(hands) {
    this.#cursor.listen(this.#grid, hands);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const isTurned = Boolean(this.board.sides?.[scene.seat]?.opposite);
    if (isTurned !== this.#isTurned) {
      this.#isTurned = isTurned;
      this.#lay();
    }
    placePieces(this.spots, scene, true);
    markSpots(this.element, this.spots, scene);
    this.#cursor.scene = scene;
  }

  /** @param {string} square */
  #placeOf(square) {
    return this.#squares.place(this.#squares.square(square));
  }

  /** @param {{ column: number, row: number }} place */
  #centre({ column, row }) {
    const x = MARGIN + column * this.#pitch[0];
    const y = MARGIN + row * this.#pitch[1];
    return this.#isTurned ? { x: this.width - x, y: this.height - y } : { x, y };
  }

  #lay() {
    const dots = new Set(this.board.cells?.filter(({ ground }) => ground === "dot").map(({ square }) => square));
    /** @type {Map<number, HTMLElement>} */
    const rows = new Map();
    for (const spot of this.spots) {
      const { x, y } = this.#centre(spot);
      const { element, square, row, column } = spot;
      Object.assign(element.style, { left: `${(100 * x) / this.width}%`, top: `${(100 * y) / this.height}%` });
      const onItsLeft = this.#squares.name(this.#squares.square(square) - 1);
      element.toggleAttribute("data-upright", column === 0 || !dots.has(onItsLeft));
      element.toggleAttribute("data-dark", (row + column) % 2 === 1);
      element.toggleAttribute("data-near", y > this.height / 2);
      if (!rows.has(row)) rows.set(row, make("div", { role: "row" }));
      rows.get(row)?.append(element);
    }
    this.#grid.replaceChildren(...rows.values());
    this.element.replaceChildren(
      this.#drawing("ground", this.#lines()),
      this.#grid,
      this.#drawing("marks", this.#marks()),
    );
  }

  /**
   * @param {string} name
   * @param {SVGElement[]} parts
   */
  #drawing(name, parts) {
    const viewBox = `0 0 ${this.width} ${this.height}`;
    return drawing("svg", { class: name, viewBox, "aria-hidden": "true" }, ...parts);
  }

  #lines() {
    return (this.board.links ?? []).map((ends) => {
      const [from, to] = ends.map((square) => this.#centre(this.#placeOf(square)));
      return drawing("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y });
    });
  }

  /** The dots and the labels, which lie over the cells. */
  #marks() {
    const size = Math.min(0.55, this.width / 28);
    return (this.board.cells ?? []).flatMap(({ square, ground, names }) => {
      const { x, y } = this.#centre(this.#placeOf(square));
      if (ground === "dot") return [drawing("circle", { cx: x, cy: y, r: 0.2 })];
      return ground === "label" ? [drawing("text", { x, y, "font-size": size }, names[0] ?? "")] : [];
    });
  }

  /**
   * The nearest cell in a direction, with those straight ahead counted as nearer.
   * @param {Spot} from
   * @param {number} right
   * @param {number} down
   */
  #neighbour(from, right, down) {
    const start = this.#centre(from);
    const distance = (/** @type {Spot} */ spot) => {
      const { x, y } = this.#centre(spot);
      const ahead = (x - start.x) * right + (y - start.y) * down;
      const aside = Math.abs((x - start.x) * down + (y - start.y) * right);
      return ahead > 0.01 ? ahead + 2.5 * aside : Infinity;
    };
    return this.spots.reduce((best, /** @type {Spot} */ spot) => (distance(spot) < distance(best) ? spot : best), from);
  }
}
