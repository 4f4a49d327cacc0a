// Which pieces are on the move. It keeps its own record of what each square showed, so a change that has been drawn
// already, as when the room confirms a move, moves nothing again.

/** @import { Position } from "./position.js" */

/**
 * A piece that is coming to a square or fading from one. Its progress runs from 0 to 1.
 * @typedef {{ square: number, kind: number, from?: number, start: number, progress: number }} Passage
 */

const MOTION_MS = 180;
export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");
/** A change to more squares than this is a leap to another position. */
const MOST_SQUARES = 24;

/** @param {number} start */
export const progressSince = (start) => 1 - (1 - Math.min(1, (performance.now() - start) / MOTION_MS)) ** 3;

export class Motion {
  /** @type {Passage[]} */
  arriving = [];
  /** @type {Passage[]} */
  fading = [];
  #position;
  #shown;

  /** @param {Position} position */
  constructor(position) {
    this.#position = position;
    this.#shown = position.kinds.slice();
  }

  /**
   * @param {Position} position
   * @param {number[]} changed The squares that may have changed, if it is the same position as before.
   * @param {number} [dropped] A square to which the player has carried the piece by hand.
   */
  follow(position, changed, dropped) {
    const { kinds } = position;
    const shown = this.#shown;
    if (position !== this.#position) {
      this.#position = position;
      this.#shown.set(kinds);
      [this.arriving, this.fading] = [[], []];
      return;
    }
    const squares = [...new Set(changed.filter((square) => shown[square] !== kinds[square]))];
    const isShown = squares.length <= MOST_SQUARES && !REDUCED_MOTION.matches;
    const before = isShown ? squares.map((square) => ({ square, kind: shown[square] })) : [];
    for (const square of squares) shown[square] = kinds[square];

    const timing = { start: performance.now(), progress: 0 };
    const gone = new Set(before.filter(({ square }) => kinds[square] < 0));
    this.arriving = this.arriving.filter(({ square, kind }) => kinds[square] === kind);
    for (const { square } of before.filter(({ square }) => kinds[square] >= 0)) {
      const origin = this.#originOf(square, [...gone]);
      if (origin) gone.delete(origin);
      if (square !== dropped) this.arriving.push({ square, kind: kinds[square], from: origin?.square, ...timing });
    }
    const replaced = before.filter(({ square, kind }) => kind >= 0 && kinds[square] >= 0);
    this.fading.push(...[...gone, ...replaced].map((piece) => ({ ...piece, ...timing })));
  }

  /** Brings each passage up to now, and returns whether any has further to go. */
  advance() {
    for (const passage of [...this.arriving, ...this.fading]) passage.progress = progressSince(passage.start);
    this.arriving = this.arriving.filter(({ progress }) => progress < 1);
    this.fading = this.fading.filter(({ progress }) => progress < 1);
    return this.arriving.length + this.fading.length > 0;
  }

  /**
   * The piece that has gone and is like the one on a square. One that was crowned on the way has only its colour.
   * @param {number} square
   * @param {{ square: number, kind: number }[]} gone
   */
  #originOf(square, gone) {
    const { kinds, board } = this.#position;
    const { colour } = board.kinds[kinds[square]];
    const same = gone.find(({ kind }) => kind === kinds[square]);
    return same ?? gone.find(({ kind }) => board.kinds[kind].colour === colour);
  }
}
