// One cell of a board of tiles, crossings or hexagons, and the piece on it.

import { make } from "../dom.js";
import { pieceName } from "../words.js";
import { face } from "./faces.js";

/** @import { Piece } from "../../protocol.js" */

/** What a screen reader is told of each state that a cell can be in. */
const SPOKEN = {
  last: "last move",
  winning: "winning line",
  faded: "marked as dead",
  alert: "in check",
  held: "picked",
  aimed: "aimed at",
  source: "playable",
  landing: "playable",
  open: "",
  hinted: "hint",
};

/** @typedef {Partial<Record<keyof typeof SPOKEN, boolean>>} States */

export class Spot {
  /** @type {Piece | undefined} */
  piece;

  /**
   * @param {string} square
   * @param {string} title What players call it.
   * @param {{ column: number, row: number }} place
   */
  constructor(square, title, { column, row }) {
    this.square = square;
    this.title = title;
    this.column = column;
    this.row = row;
    this.element = make("div", { role: "gridcell", tabIndex: -1 });
    this.element.dataset.square = square;
  }

  get top() {
    return this.element.firstElementChild;
  }

  /** @param {Piece | undefined} piece */
  fill(piece) {
    this.piece = piece;
    if (!piece) return this.element.replaceChildren();
    const man = make("span", { className: `man ${piece.shape} ${piece.colour}`, ariaHidden: "true" });
    man.style.setProperty("--colour", `var(--${piece.colour})`);
    if (piece.label) man.append(face(piece));
    this.element.replaceChildren(man);
  }

  /**
   * @param {States} states
   * @param {Piece | undefined} owner The token of the seat that it counts for.
   */
  mark(states, owner) {
    const active = Object.entries(SPOKEN).filter(([state]) => states[/** @type {keyof States} */ (state)]);
    const className = [...active.map(([state]) => state), owner && `owned by-${owner.colour}`]
      .filter(Boolean)
      .join(" ");
    const contents = this.piece ? pieceName(this.piece) : "empty";
    const facts = [this.title, contents, owner && `${owner.colour} territory`, ...active.map(([, words]) => words)];
    const ariaLabel = facts.filter(Boolean).join(", ");
    if (className !== this.element.className || ariaLabel !== this.element.ariaLabel)
      Object.assign(this.element, { className, ariaLabel });
  }
}
