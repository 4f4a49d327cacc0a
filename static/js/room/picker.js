// Putting a move together from its squares, in order, and its piece, at any point.

/** @import { Choice, Marks } from "../../protocol.js" */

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

export class Picker {
  /** @type {string[]} */
  squares = [];
  /** @type {number | undefined} */
  piece;

  /** @param {Marks} marks The marks of a position in which the player may move, or none. */
  constructor(marks) {
    this.marks = marks;
    this.choices = marks.choices ?? [];
  }

  /** The squares that can be picked next, short of losing on the spot. */
  get targets() {
    const safe = this.#fitting(this.squares, this.piece).filter((choice) => !choice.loses);
    return [...new Set(safe.flatMap((choice) => squaresOf(choice)[this.squares.length] ?? []))];
  }

  /** The kinds of piece that can be picked. */
  get pieces() {
    return [...new Set(this.#fitting(this.squares, undefined).flatMap((choice) => pieceOf(choice) ?? []))];
  }

  /** The moves that have nothing to point at, such as a pass. */
  get buttons() {
    return this.choices.filter((choice) => !picks(choice).length);
  }

  get needsPiece() {
    return this.squares.length > 0 && this.piece === undefined && this.pieces.length > 0 && !this.targets.length;
  }

  /**
   * @param {string} square
   * @returns {string | boolean} The move if this completes one, or else whether any move goes this way.
   */
  pickSquare(square) {
    // Where every move is just a square, the game can say best what is wrong with one.
    if (this.choices.every((choice) => !choice.picks)) return square;
    const whole = this.#onlyMoveEndingAt(square);
    if (whole) return whole.move;
    // A square that does not go on from the others starts afresh.
    const squares = [[...this.squares, square], [square]].find((path) => this.#fitting(path, this.piece).length);
    this.squares = squares ?? [];
    return squares ? (this.#complete() ?? true) : false;
  }

  /**
   * Picks a piece, or puts it down again.
   * @param {number} kind
   * @returns {string | undefined} The move, if this completes one.
   */
  pickPiece(kind) {
    this.piece = this.piece === kind ? undefined : kind;
    return this.#complete();
  }

  /**
   * The end of a long move will do for the rest of it, if only one has that end and none goes there next.
   * @param {string} square
   */
  #onlyMoveEndingAt(square) {
    const rest = (/** @type {Choice} */ choice) => squaresOf(choice).slice(this.squares.length);
    const fitting = this.#fitting(this.squares, this.piece);
    if (!this.squares.length || fitting.some((choice) => rest(choice)[0] === square)) return undefined;
    const [only, other] = fitting.filter((choice) => rest(choice).at(-1) === square);
    return other ? undefined : only;
  }

  #complete() {
    const [only, other] = this.#fitting(this.squares, this.piece);
    return only && !other && squaresOf(only).length === this.squares.length ? only.move : undefined;
  }

  /**
   * @param {string[]} squares
   * @param {number | undefined} piece
   */
  #fitting(squares, piece) {
    const begins = (/** @type {Choice} */ choice) =>
      squares.every((square, index) => squaresOf(choice)[index] === square);
    return this.choices.filter((choice) => begins(choice) && (piece === undefined || pieceOf(choice) === piece));
  }
}
