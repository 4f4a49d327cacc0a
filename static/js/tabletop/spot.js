// The cells of a board of tiles, crossings, hexagons or free places, and the pieces on them.

import { t } from "../text/translate.js";
import { colourName, pieceName } from "../text/words.js";
import { make } from "../ui/dom.js";
import { isDragged } from "./drag.js";
import { face } from "./faces.js";
import { fade, glide } from "./parts.js";

/** @import { Piece } from "../../protocol.js" */
/** @import { Scene } from "./scene.js" */

/** What a screen reader is told of each state that a cell can be in. */
const SPOKEN = {
  last: t("last move"),
  winning: t("winning line"),
  faded: t("marked as dead"),
  alert: t("in check"),
  held: t("picked"),
  aimed: t("aimed at"),
  source: t("playable"),
  landing: t("playable"),
  open: "",
  hinted: t("hint"),
  movable: "",
  unsent: t("being sent"),
  queued: t("premove"),
};

/** @typedef {Partial<Record<keyof typeof SPOKEN, boolean>>} States */

export class Spot {
  /** @type {Piece | undefined} */
  piece;
  /** How many there are of it. */
  count = 0;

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
    return this.element.querySelector(":scope > :not(.taken)");
  }

  /**
   * @param {Piece | undefined} piece
   * @param {number} count
   */
  fill(piece, count) {
    this.piece = piece;
    this.count = count;
    this.element.replaceChildren(...this.picture());
  }

  /**
   * What shows its contents, the piece first.
   * @returns {Element[]}
   */
  picture() {
    const { piece } = this;
    if (!piece) return [];
    const man = make("span", { className: `man ${piece.colour}`, ariaHidden: "true" });
    man.dataset.shape = piece.shape;
    man.style.setProperty("--colour", `var(--${piece.colour})`);
    if (piece.label) man.append(face(piece));
    return [man];
  }

  /** Its contents, in words. */
  get contents() {
    return this.piece ? pieceName(this.piece) : t("empty");
  }

  /**
   * @param {States} states
   * @param {Piece | undefined} owner The token of the seat that it counts for.
   */
  mark(states, owner) {
    const active = Object.entries(SPOKEN).filter(([state]) => states[/** @type {keyof States} */ (state)]);
    const className = [...active.map(([state]) => state), ...(owner ? ["owned", `by-${owner.colour}`] : [])]
      .filter(Boolean)
      .join(" ");
    const facts = [
      this.title,
      this.contents,
      owner && t("{colour} territory", { colour: colourName(owner.colour) }),
      ...active.map(([, words]) => words),
    ];
    const ariaLabel = facts.filter(Boolean).join(", ");
    if (owner) this.element.style.setProperty("--owner", `var(--${owner.colour})`);
    if (className !== this.element.className || ariaLabel !== this.element.ariaLabel)
      Object.assign(this.element, { className, ariaLabel });
  }
}

/**
 * Shows the position, with what has been picked of a move already done.
 * @param {Spot[]} spots
 * @param {Scene} scene
 * @param {boolean} glides Whether a piece that has moved glides there.
 */
export function placePieces(spots, { position, held, awaited }, glides) {
  const { kinds, sides } = position.board;
  const stacks = new Map(position.marks.stacks);
  const wanted = Array.from(position.kinds);
  const [from, to] = position.squares(held.filter((pick) => typeof pick === "string"));
  if (from !== undefined && wanted[from] < 0) wanted[from] = sides?.[awaited[0]]?.token ?? -1;
  else if (to !== undefined && !stacks.size) [wanted[to], wanted[from]] = [wanted[from], -1];

  const pieceOn = (/** @type {Spot} */ { square }) => kinds[wanted[position.square(square)]];
  const countOn = (/** @type {Spot} */ spot) => (pieceOn(spot) ? (stacks.get(spot.square) ?? 1) : 0);
  const changed = spots.filter((spot) => spot.piece !== pieceOn(spot) || spot.count !== countOn(spot));
  const leaving = changed.filter(({ piece }) => piece && !stacks.size);
  const left = leaving.map((spot) => ({
    spot,
    piece: spot.piece,
    man: spot.top,
    place: spot.top?.getBoundingClientRect(),
  }));
  for (const spot of changed) spot.fill(pieceOn(spot), countOn(spot));
  for (const { piece, top } of glides ? changed : []) {
    // A piece that was promoted on the way has only its colour in common with what left.
    const isForebear = (/** @type {(typeof left)[0]} */ old) => !old.spot.piece && old.piece?.colour === piece?.colour;
    const origin = left.find((old) => old.piece === piece) ?? left.find(isForebear);
    if (!top || !origin?.place) continue;
    left.splice(left.indexOf(origin), 1);
    if (!isDragged(origin.man)) glide(top, origin.place);
  }
  for (const { spot, man } of left) if (man?.matches(".man:not(.dragged)")) fade(man, spot.element);
}

/**
 * Shows what can be picked, and what else stands out.
 * @param {HTMLElement} board
 * @param {Spot[]} spots
 * @param {Scene} scene
 */
export function markSpots(board, spots, scene) {
  const { position, awaited, held, hinted, aimed, isOnePick } = scene;
  const { last = [], winning = [], territory = [] } = position.marks;
  const { kinds, sides } = position.board;
  const tokenOf = (/** @type {number} */ seat) => kinds[sides?.[seat]?.token ?? -1];
  const targets = new Set(scene.targets);
  const [faded, alert] = [position.accented("faded"), position.accented("alert")].map((lists) => new Set(lists.flat()));
  board.style.setProperty("--mover", `var(--${tokenOf(awaited[0])?.colour ?? "grey"})`);
  for (const spot of spots) {
    const { square } = spot;
    const isTarget = targets.has(square);
    const states = {
      last: last.includes(square),
      winning: winning.some((line) => line.includes(square)),
      faded: faded.has(position.square(square)),
      alert: alert.has(position.square(square)),
      held: held.includes(square),
      aimed: aimed === square,
      source: isTarget && !isOnePick && !held.length,
      landing: isTarget && held.length > 0,
      open: isTarget && isOnePick,
      hinted: hinted.includes(square),
      movable: scene.movable.includes(square),
      unsent: scene.unsent.includes(square),
      queued: scene.queued.includes(square),
    };
    spot.mark(states, tokenOf(territory.findIndex((squares) => squares.includes(square))));
  }
}
