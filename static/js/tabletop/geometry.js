// Where the cells of a board are, and the ground that is drawn under them. Lengths are in cells.

import { columnName } from "../board/position.js";
import { drawing } from "../board/tokens.js";

/** @import { Board } from "../../protocol.js" */

/** How far apart the rows of hexagons are. */
const HEX_ROW = Math.sqrt(3) / 2;
/** The room round the cells, for coordinates and edges. */
const MARGINS = { tiles: [0, 0], crossings: [0.75, 0.75], hexagons: [1.1, 1.05] };

export class Geometry {
  /**
   * @param {Board} board
   * @param {boolean} isTurned Whether it is seen from the far edge.
   */
  constructor(board, isTurned) {
    this.board = board;
    this.isTurned = isTurned;
    this.isHex = board.layout === "hexagons";
    this.margins = Object.entries(MARGINS).find(([layout]) => layout === board.layout)?.[1] ?? MARGINS.tiles;
    const corner = this.at(board.columns - 1, board.rows - 1);
    this.width = corner.x + 0.5 + this.margins[0];
    this.height = corner.y + 0.5 + this.margins[1];
  }

  /**
   * The centre of the cell that is so many across and down.
   * @param {number} across
   * @param {number} down
   */
  at(across, down) {
    const x = this.margins[0] + 0.5 + across + (this.isHex ? down / 2 : 0);
    return { x, y: this.margins[1] + 0.5 + down * (this.isHex ? HEX_ROW : 1) };
  }

  /**
   * Turns a count from the left into a column, and back.
   * @param {number} across
   */
  column(across) {
    return this.isTurned ? this.board.columns - 1 - across : across;
  }

  /**
   * Turns a count from the top into a row, and back.
   * @param {number} down
   */
  row(down) {
    return this.isTurned === Boolean(this.board.from_top) ? this.board.rows - 1 - down : down;
  }

  /** @param {number} column */
  letter(column) {
    return this.board.letters?.[column] ?? columnName(column);
  }

  /** @param {{ column: number, row: number }[]} dots */
  ground(dots) {
    const centres = dots.map(({ column, row }) => this.at(this.column(column), this.row(row)));
    const spots = centres.map(({ x, y }) => drawing("circle", { cx: x, cy: y, r: 0.11 }));
    const parts = this.isHex ? this.#honeycomb() : this.board.layout === "crossings" ? this.#lines() : this.#squares();
    const look = { class: "ground", viewBox: `0 0 ${this.width} ${this.height}`, "aria-hidden": "true" };
    return drawing("svg", look, ...parts, ...spots, ...this.#coordinates());
  }

  /** @param {(x: number, y: number, across: number, down: number) => string} outline */
  #eachCell(outline) {
    const { columns, rows } = this.board;
    const cell = (/** @type {number} */ index) => {
      const [across, down] = [index % columns, Math.floor(index / columns)];
      const { x, y } = this.at(across, down);
      return outline(x, y, across, down);
    };
    return Array.from({ length: columns * rows }, (_, index) => cell(index)).join("");
  }

  #squares() {
    const d = this.#eachCell((x, y, across, down) =>
      (this.column(across) + this.row(down)) % 2 ? "" : `M${x - 0.5} ${y - 0.5}h1v1h-1z`,
    );
    return [drawing("path", { class: "dark", d })];
  }

  #lines() {
    const { columns, rows } = this.board;
    const d = this.#eachCell(
      (x, y, across, down) => (across ? "" : `M${x} ${y}h${columns - 1}`) + (down ? "" : `M${x} ${y}v${rows - 1}`),
    );
    return [drawing("path", { class: "lines", d })];
  }

  #honeycomb() {
    const { columns, rows, edges = [], kinds } = this.board;
    const out = 0.85;
    const [right, bottom] = [columns - 1 + out, rows - 1 + out];
    const corners = [this.at(-out, -out), this.at(right, -out), this.at(right, bottom), this.at(-out, bottom)];
    const middle = this.at((columns - 1) / 2, (rows - 1) / 2);
    const sides = corners.slice(0, 2 * edges.length).map((corner, side) => {
      const points = [corner, corners[(side + 1) % 4], middle].map(({ x, y }) => `${x},${y}`).join(" ");
      const edge = drawing("polygon", { points });
      edge.style.fill = `var(--${kinds[edges[side % 2]].colour})`;
      return edge;
    });
    const side = 1 / Math.sqrt(3);
    const outline = `l.5 ${side / 2}v${side}l-.5 ${side / 2}l-.5 ${-side / 2}v${-side}z`;
    return [...sides, drawing("path", { class: "combs", d: this.#eachCell((x, y) => `M${x} ${y - side}${outline}`) })];
  }

  #coordinates() {
    const { columns, rows, layout } = this.board;
    const label = (/** @type {string} */ text, /** @type {{ x: number, y: number }} */ { x, y }) =>
      drawing("text", { x, y, "font-size": layout === "tiles" ? 0.22 : Math.min(0.5, 0.2 + columns / 50) }, text);
    const letters = (/** @type {number} */ shift, /** @type {number} */ down) =>
      Array.from({ length: columns }, (_, across) =>
        label(this.letter(this.column(across)), this.at(across + shift, down)),
      );
    const numbers = (/** @type {number} */ across, /** @type {number} */ shift) =>
      Array.from({ length: rows }, (_, down) => label(String(this.row(down) + 1), this.at(across, down + shift)));
    if (layout === "tiles") return [...letters(0.39, rows - 0.64), ...numbers(-0.39, -0.35)];
    if (this.isHex) return [...letters(0, -1.3), ...numbers(-1.3, 0)];
    return [...letters(0, -0.85), ...letters(0, rows - 0.15), ...numbers(-0.85, 0), ...numbers(columns - 0.15, 0)];
  }
}
