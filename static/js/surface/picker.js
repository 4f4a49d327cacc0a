// Putting a move together from its squares, in order, and its piece, at any point.

/** @import { Choice, Marks, Pick } from "../../protocol.js" */

/** @param {Choice} choice */
const picks = (choice) => choice.picks ?? [choice.move];
/** @param {Choice} choice */
export const squaresOf = (choice) => picks(choice).filter((pick) => typeof pick === "string");
/** @param {Choice} choice */
const pieceOf = (choice) => picks(choice).find((pick) => typeof pick === "number");

/**
 * Whether a move starts from a piece on the board.
 * @param {Marks} marks
 */
export const movesPieces = ({ choices = [] }) => choices.some((choice) => squaresOf(choice).length > 1);

/**
 * Whether a move has a piece to choose.
 * @param {Marks} marks
 */
export const choosesPieces = ({ choices = [] }) => choices.some((choice) => pieceOf(choice) !== undefined);

/**
 * What pointing came to: a move, or picks that no move has, or with neither a need for more.
 * @typedef {{ move?: string, refused?: Pick[] }} Picked
 */

/** @typedef {{ squares: string[], piece?: number, end?: string }} Reading */

export class Picker {
  /** @type {string[]} */
  squares = [];
  /** @type {number | undefined} */
  piece;
  /**
   * The move's last square, if that was picked early and more than one route leads there.
   * @type {string | undefined}
   */
  end;

  /** @param {Marks} marks The marks of a position in which the player may move, or none. */
  constructor(marks) {
    this.marks = marks;
    this.choices = marks.choices ?? [];
  }

  /** The squares that can be picked next, short of losing on the spot unless every move does. */
  get targets() {
    const fitting = this.#fitting(this);
    const safe = fitting.every((choice) => choice.loses) ? fitting : fitting.filter((choice) => !choice.loses);
    return [...new Set(safe.flatMap((choice) => squaresOf(choice)[this.squares.length] ?? []))];
  }

  /** The kinds of piece that can be picked. */
  get pieces() {
    return [...new Set(this.#fitting({ squares: this.squares }).flatMap((choice) => pieceOf(choice) ?? []))];
  }

  /** The moves that have nothing to point at, such as a pass. */
  get buttons() {
    return this.choices.filter((choice) => !picks(choice).length);
  }

  get needsPiece() {
    return this.squares.length > 0 && this.piece === undefined && this.pieces.length > 0 && !this.targets.length;
  }

  /**
   * Picks a square. One that does not go on from the others starts afresh. Any square of a hinted move will do.
   * @param {string} square
   * @param {string} [hint]
   * @returns {Picked}
   */
  pickSquare(square, hint) {
    // Where every move is just a square, the game can say best what is wrong with one.
    if (this.choices.every((choice) => !choice.picks)) return { move: square };
    const { squares, piece, end } = this;
    const hinted = this.#fitting(this)
      .filter(({ move }) => move === hint)
      .flatMap(squaresOf);
    const onward = [...squares, square];
    const readings = [
      { squares: onward, piece, end },
      hinted.includes(square) && { squares: hinted.slice(0, hinted.lastIndexOf(square) + 1), piece, end },
      squares.length > 0 && { squares, piece, end: square },
      { squares: [square], piece, end: undefined },
    ];
    const reading = readings.find((each) => each && this.#fitting(each).length);
    Object.assign(this, reading || { squares: [], end: undefined });
    return reading ? this.#progress() : { refused: piece === undefined ? onward : [...onward, piece] };
  }

  /**
   * Picks a piece, or puts it down again.
   * @param {number} kind
   */
  pickPiece(kind) {
    this.piece = this.piece === kind ? undefined : kind;
    return this.#progress();
  }

  /** @returns {Picked} */
  #progress() {
    const [only, other] = this.#fitting(this);
    const isWhole = only && !other && (this.end !== undefined || squaresOf(only).length === this.squares.length);
    return isWhole ? { move: only.move } : {};
  }

  /** @param {Reading} reading */
  #fitting({ squares, piece, end }) {
    return this.choices.filter((choice) => {
      const route = squaresOf(choice);
      const begins = squares.every((square, index) => route[index] === square);
      const ends = end === undefined || route.slice(squares.length).at(-1) === end;
      return begins && ends && (piece === undefined || pieceOf(choice) === piece);
    });
  }
}
