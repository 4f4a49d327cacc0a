// An element over each square of a small board, for screen readers and for anything else that reads the page.

import { t } from "../text/translate.js";
import { pieceName } from "../text/words.js";
import { make } from "../ui/dom.js";

/** @import { Camera } from "./camera.js" */
/** @import { Standouts } from "./painter.js" */
/** @import { Position } from "./position.js" */

/**
 * A square as it would be read aloud.
 * @param {Position} position
 * @param {number} square
 * @param {Standouts} standouts
 */
export function describe(position, square, { targets = [], unsent = [], queued = [] }) {
  const name = position.name(square);
  const piece = position.board.kinds[position.kinds[square]];
  const { marks, trail } = position;
  const facts = [
    position.title(name),
    piece ? pieceName(piece) : t("empty"),
    square === trail[0] && t("start of the line"),
    marks.last?.includes(name) && t("last move"),
    marks.winning?.some((line) => line.includes(name)) && t("winning line"),
    targets.includes(square) && t("playable"),
    unsent.includes(square) && t("being sent"),
    queued.includes(square) && t("premove"),
  ];
  return facts.filter(Boolean).join(", ");
}

export class Squares {
  /** @param {Position} position */
  constructor(position) {
    const { columns, rows } = position.board;
    this.cells = Array.from({ length: columns * rows }, (_, square) => {
      const cell = make("div", { role: "gridcell", id: `square-${position.name(square)}` });
      cell.dataset.square = position.name(square);
      return cell;
    });
    const row = (/** @type {number} */ row) =>
      make("div", { role: "row" }, ...this.cells.slice(row * columns, (row + 1) * columns));
    this.grid = make(
      "div",
      { className: "squares" },
      ...Array.from({ length: rows }, (_, down) => row(rows - 1 - down)),
    );
    this.element = make("div", { className: "window" }, this.grid);
  }

  /**
   * @param {Position} position
   * @param {Standouts} standouts
   */
  label(position, standouts) {
    this.cells.forEach((cell, square) => {
      const label = describe(position, square, standouts);
      if (cell.ariaLabel !== label) cell.ariaLabel = label;
    });
  }

  /** @param {Camera} camera */
  align(camera) {
    const place = (/** @type {HTMLElement} */ { style }, /** @type {number[]} */ ...box) => {
      [style.left, style.top, style.width, style.height] = box.map((length) => `${length}px`);
    };
    const { left, top, size, cell, columns, rows, corner } = camera;
    place(this.element, left, top, size, size);
    place(this.grid, corner.left - left, corner.top - top, columns * cell, rows * cell);
    this.grid.style.scale = `${camera.rightward} ${camera.upward}`;
  }
}
