// What is on a board, in arrays by square, so that applying a change and drawing a part both cost what they touch.

import { t } from "../text/translate.js";

/** @import { Board, Change, Marks, Style, View } from "../../protocol.js" */

/**
 * The letters of a column: `a` to `z`, then `aa`.
 * @param {number} column
 * @returns {string}
 */
export function columnName(column) {
  return (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(97 + (column % 26));
}

/** Squares are numbered row by row from `a1`. */
export class Position {
  /** @param {Board} board */
  constructor(board) {
    const squares = board.columns * board.rows;
    this.board = board;
    /** The kind of piece on each square, or -1. */
    this.kinds = new Int16Array(squares).fill(-1);
    /** @type {number[]} */
    this.trail = [];
    /** How many times the trail joins each square to the one on its right, and to the one above. */
    this.right = new Uint8Array(squares);
    this.above = new Uint8Array(squares);
    /** @type {Marks} */
    this.marks = {};
  }

  /**
   * @param {Board} board
   * @param {View} view
   */
  static of(board, view) {
    const position = new Position(board);
    position.apply({ ...view, trail: { keep: 0, add: view.trail ?? "" } });
    return position;
  }

  copy() {
    const copy = new Position(this.board);
    copy.kinds = this.kinds.slice();
    copy.trail = this.trail.slice();
    copy.right = this.right.slice();
    copy.above = this.above.slice();
    copy.marks = this.marks;
    return copy;
  }

  /** @param {string} name */
  square(name) {
    const digits = name.search(/\d/);
    const column = [...name.slice(0, digits)].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0) - 1;
    return (Number(name.slice(digits)) - 1) * this.board.columns + column;
  }

  /** @param {number} square */
  place(square) {
    return { column: square % this.board.columns, row: Math.floor(square / this.board.columns) };
  }

  /** @param {number} square */
  middle(square) {
    const { column, row } = this.place(square);
    return { x: column + 0.5, y: row + 0.5 };
  }

  /** @param {number} square */
  name(square) {
    const { column, row } = this.place(square);
    return columnName(column) + (row + 1);
  }

  /**
   * What players call a square.
   * @param {string} name
   */
  title(name) {
    const { column, row } = this.place(this.square(name));
    const index = this.board.numbered?.indexOf(name) ?? -1;
    if (index >= 0) return String(index + 1);
    return this.board.gravity ? t("column {column} row {row}", { column: column + 1, row: row + 1 }) : name;
  }

  /** @param {string[]} [names] */
  squares(names = []) {
    return names.map((name) => this.square(name));
  }

  /**
   * The squares of each accent that has a style, whether it came in its short form or its long one.
   * @param {Style} style
   * @returns {number[][]}
   */
  accented(style) {
    const { accents = [], hollow, polygon } = this.marks;
    const places = accents.filter((accent) => accent.style === style).map(({ place }) => place);
    if (style === "hollow" && hollow) places.push({ squares: hollow });
    if (style === "filled" && typeof polygon === "number") places.push({ trail_from: polygon });
    return places.map((place) =>
      "squares" in place ? this.squares(place.squares) : this.trail.slice(place.trail_from),
    );
  }

  /**
   * @param {Change} change
   * @returns {number[]} The squares whose piece changed.
   */
  apply({ pieces = [], trail, ...marks }) {
    const changed = [];
    for (const [first, kinds] of pieces) {
      let square = this.square(first);
      for (const kind of kinds) {
        this.kinds[square] = kind ?? -1;
        changed.push(square++);
      }
    }
    if (trail) this.#redrawTrail(trail.keep, trail.add);
    this.marks = marks;
    return changed;
  }

  /**
   * What would undo a change that is about to be applied.
   * @param {Change} change
   * @returns {Change}
   */
  inverse({ pieces = [], trail }) {
    const kindOn = (/** @type {number} */ square) => (this.kinds[square] < 0 ? null : this.kinds[square]);
    const cut = trail ? this.trail.slice(trail.keep).map((square) => this.name(square)) : [];
    return {
      ...this.marks,
      pieces: pieces.map(([first, run]) => [first, run.map((_, along) => kindOn(this.square(first) + along))]),
      trail: trail && { keep: trail.keep, add: cut.join("") },
    };
  }

  /**
   * @param {number} keep
   * @param {string} add
   */
  #redrawTrail(keep, add) {
    const { trail, board } = this;
    for (; trail.length > keep; trail.pop()) this.#countLastLink(-1);
    /** @type {Record<string, number>} */
    const steps = { U: board.columns, D: -board.columns, L: -1, R: 1 };
    for (const [step] of add.matchAll(/[UDLR]|[a-z]+\d+/g)) {
      trail.push(step.length === 1 ? trail[trail.length - 1] + steps[step] : this.square(step));
      this.#countLastLink(1);
    }
  }

  /** @param {number} by */
  #countLastLink(by) {
    const from = this.trail[this.trail.length - 2];
    const to = this.trail[this.trail.length - 1];
    const low = Math.min(from, to);
    const distance = Math.abs(from - to);
    if (distance === this.board.columns) this.above[low] += by;
    else if (distance === 1) this.right[low] += by;
  }
}
