// One cell of a board of free places, which may hold a heap of pieces.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { face } from "./faces.js";
import { Spot } from "./spot.js";

/** @import { Cell } from "../../protocol.js" */

/** A heap shows no more pieces than this, beside its number. */
const MOST_SEEDS = 30;
/** Each seed lies this much further round than the last, which spreads any number evenly. */
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export class Place extends Spot {
  /**
   * @param {Cell} cell
   * @param {{ column: number, row: number }} place
   */
  constructor({ square, names, ground }, place) {
    super(square, names[0] ?? square, place);
    this.isHeap = ground === "pit" || ground === "store";
    this.element.dataset.ground = ground;
    this.fill(undefined, 0);
  }

  /** @override */
  picture() {
    const { piece, count } = this;
    const number = make("b", { ariaHidden: "true" }, String(count));
    if (this.isHeap) return [this.#heap(), number];
    const [man] = super.picture();
    if (!piece) return [];
    if (piece.shape !== "disk" || piece.label) man.replaceChildren(face(piece));
    return count > 1 ? [man, number] : [man];
  }

  /** @override */
  get contents() {
    if (this.isHeap) return String(this.count);
    return this.count > 1
      ? t("{count} of {contents}", { count: this.count, contents: super.contents })
      : super.contents;
  }

  #heap() {
    const shown = Math.min(this.count, MOST_SEEDS);
    const seed = (/** @type {number} */ index) => {
      const element = make("i");
      const reach = Math.sqrt((index + 0.5) / Math.max(shown, 7));
      const angle = index * GOLDEN_ANGLE + this.column;
      element.style.left = `${50 + 50 * reach * Math.cos(angle)}%`;
      element.style.top = `${50 + 50 * reach * Math.sin(angle)}%`;
      return element;
    };
    const seeds = Array.from({ length: shown }, (_, index) => seed(index));
    const heap = make("span", { className: "heap", ariaHidden: "true" }, ...seeds);
    heap.style.setProperty("--colour", `var(--${this.piece?.colour ?? "grey"})`);
    return heap;
  }
}
