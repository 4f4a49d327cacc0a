// Which part of the board is in the window. Board coordinates count squares from the corner at a1.

/** @import { Board } from "../../protocol.js" */

/** The fewest squares across that zooming in can show. */
const CLOSEST = 5;

export class Camera {
  /** The window, in CSS pixels. It is square. */
  left = 0;
  top = 0;
  size = 1;
  /** Whether the board is seen from its far edge. */
  turned = false;

  /** @param {Board} board */
  constructor({ columns, rows, from_top = false }) {
    this.fromTop = from_top;
    this.columns = columns;
    this.rows = rows;
    this.widest = Math.max(columns, rows);
    /** The number of squares across the window. */
    this.span = this.widest;
    /** The point in the middle of the window. */
    this.x = columns / 2;
    this.y = rows / 2;
  }

  /** The side of a square, in pixels. */
  get cell() {
    return this.size / this.span;
  }

  /** 1 if the columns count to the right, or else -1. */
  get rightward() {
    return this.turned ? -1 : 1;
  }

  /** 1 if the rows count upwards, or else -1. */
  get upward() {
    return this.turned === this.fromTop ? 1 : -1;
  }

  /** The pixel at the top left of the board, which may be out of the window. */
  get corner() {
    const left = Math.min(this.pixelX(0), this.pixelX(this.columns));
    const top = Math.min(this.pixelY(0), this.pixelY(this.rows));
    return { left, top };
  }

  /** @param {number} x */
  pixelX(x) {
    return this.left + this.size / 2 + (x - this.x) * this.cell * this.rightward;
  }

  /** @param {number} y */
  pixelY(y) {
    return this.top + this.size / 2 - (y - this.y) * this.cell * this.upward;
  }

  /**
   * The board coordinates of a pixel.
   * @param {number} left
   * @param {number} top
   */
  point(left, top) {
    return {
      x: this.x + ((left - this.pixelX(this.x)) / this.cell) * this.rightward,
      y: this.y - ((top - this.pixelY(this.y)) / this.cell) * this.upward,
    };
  }

  /** The columns and rows that are at least partly on show, up to but not including `right` and `top`. */
  get shown() {
    const low = (/** @type {number} */ at) => Math.max(0, Math.floor(at - this.span / 2));
    const high = (/** @type {number} */ at) => Math.ceil(at + this.span / 2);
    return {
      left: low(this.x),
      right: Math.min(this.columns, high(this.x)),
      bottom: low(this.y),
      top: Math.min(this.rows, high(this.y)),
    };
  }

  /**
   * Looks at a point, or as near to it as keeps the window on the board.
   * @param {number} x
   * @param {number} y
   */
  lookAt(x, y) {
    const half = this.span / 2;
    const keep = (/** @type {number} */ at, /** @type {number} */ length) =>
      length <= this.span ? length / 2 : Math.min(Math.max(at, half), length - half);
    this.x = keep(x, this.columns);
    this.y = keep(y, this.rows);
  }

  /**
   * Zooms so that a point stays where it is in the window.
   * @param {number} factor Above 1 to come closer.
   * @param {{ x: number, y: number }} [fixed]
   */
  zoom(factor, { x, y } = this) {
    const span = Math.min(this.widest, Math.max(CLOSEST, this.span / factor));
    const ratio = span / this.span;
    this.span = span;
    this.lookAt(x + (this.x - x) * ratio, y + (this.y - y) * ratio);
  }

  /**
   * The nearest point to look at from which a square and its neighbours are in view. After a leap, the square itself.
   * @param {{ column: number, row: number }} place
   */
  following({ column, row }) {
    const x = column + 0.5;
    const y = row + 0.5;
    const reach = Math.max(0, this.span / 2 - 2.5);
    if (Math.max(Math.abs(x - this.x), Math.abs(y - this.y)) > this.span / 2 + 1) return { x, y };
    return { x: Math.min(Math.max(this.x, x - reach), x + reach), y: Math.min(Math.max(this.y, y - reach), y + reach) };
  }
}
