// A move that is pointed at before the player's turn, and is played then if it is on offer. With no rules to go by,
// it takes the next turn to be pointed at as the latest one was.

import { offers } from "../board/offers.js";
import { t } from "../text/translate.js";
import { pieceName, routeText } from "../text/words.js";
import { announce, notify } from "../ui/voice.js";
import { mannerOf } from "./manner.js";
import { squaresOf } from "./picker.js";

/** @import { Message, Pick } from "../../protocol.js" */
/** @import { Manner } from "./manner.js" */
/** @import { AnyTable, Surface } from "./surface.js" */

export const PREMOVE_HELP = t(
  "While you wait, you can point at your next move. It is played as soon as it can be, and Escape cancels it.",
);

export class Premove {
  /** @type {Pick[]} */
  picks = [];
  /** Whether the picks are only a beginning, as of a piece that has been picked up. */
  isPartial = false;
  /** @type {Manner} */
  #manner = {};
  /** The position in which it was pointed at. */
  #rev = -1;
  /** @type {number[]} What the player held then. */
  #earlierHand = [];

  /** @param {AnyTable & { surface: Surface, planner: object | null }} table */
  constructor(table) {
    this.table = table;
    this.learn();
    this.#listen();
  }

  /** Whether pointing at the board makes a premove now. A slow game has conditional moves instead. */
  get isOpen() {
    const { room, lookback, pending } = this.table;
    const isWaiting = pending ? pending.isExpected : !room.isMyTurn;
    return isWaiting && this.#isAllowed && !lookback.isActive && !room.position.marks.sealed?.length;
  }

  get #isAllowed() {
    const { room, planner } = this.table;
    const isInPlay = !room.standing.outcome && !room.isVacant && !room.isOnPause;
    return isInPlay && room.seats.length === 1 && !room.isSlow && !room.plans.length && !planner;
  }

  /** The squares to mark. With gravity, it is the lowest empty one of the column. */
  get squares() {
    const { position, board } = this.table.room;
    const squares = this.picks.filter((pick) => typeof pick === "string");
    if (!board.gravity) return squares;
    return squares.map((name) => {
      let square = position.square(name) % board.columns;
      while (position.kinds[square] >= 0 && square + board.columns < position.kinds.length) square += board.columns;
      return position.name(square);
    });
  }

  /** The kinds of piece that can go with a square. */
  get pieces() {
    const { position, seats } = this.table.room;
    const { kinds = [] } = this.#manner;
    if (!this.isOpen || !kinds.length) return [];
    return [...new Set(position.marks.hands?.[seats[0]] ?? kinds)];
  }

  /** What to tell the player of it, if there is one. */
  get text() {
    if (!this.picks.length) return "";
    return t("Premove: {move}", { move: this.#name }) + (this.isPartial ? "…" : ".");
  }

  get #name() {
    const { room, surface } = this.table;
    const squareName = (/** @type {string} */ square) =>
      room.board.gravity
        ? t("column {column}", { column: room.position.place(room.position.square(square)).column + 1 })
        : surface.name(square);
    const route = routeText(this.squares.map(squareName));
    const piece = this.kind === undefined ? "" : pieceName(room.board.kinds[this.kind]);
    return piece && route ? t("{piece} on {route}", { piece, route }) : piece || route;
  }

  get kind() {
    return this.picks.find((pick) => typeof pick === "number");
  }

  /**
   * Whether a square has a piece that the player might move.
   * @param {string} square
   */
  canLift(square) {
    const { room } = this.table;
    const piece = room.board.kinds[room.position.kinds[room.position.square(square)]];
    const token = room.token(room.seats[0]);
    return Boolean(this.#manner.carries && piece && (!token || token.colour === piece.colour) && this.isOpen);
  }

  /**
   * Takes what is pointed at while it is open. Once it is whole, pointing at anything cancels it.
   * @param {Pick} pick
   * @returns {boolean} Whether that meant anything.
   */
  point(pick) {
    const { picks, isPartial } = this;
    const isFresh = !picks.includes(pick);
    const isLift = typeof pick === "string" && this.canLift(pick);
    const isOnward = isPartial && isFresh && (this.#isCarrying ? typeof pick === "string" : this.#goesWith(pick));
    if (isOnward) this.#set([...picks, pick], false);
    else if (isLift && isFresh) this.#set([pick], true);
    else if (picks.length) this.cancel();
    else if (this.#begins(pick)) this.#set([pick], this.pieces.length > 0);
    else return false;
    return true;
  }

  /** @param {string} square */
  lift(square) {
    this.#set([square], true);
  }

  /** @param {Pick | undefined} pick Where the piece that was lifted is let go. */
  drop(pick) {
    if (pick !== undefined && this.#isCarrying) this.point(pick);
    else this.cancel();
  }

  cancel() {
    if (!this.picks.length) return;
    this.picks = [];
    announce(t("The premove is cancelled."));
    this.table.draw();
  }

  /** Notes how the moves of the room's position are pointed at, if it shows any. */
  learn() {
    this.#manner = mannerOf(this.table.room.position) ?? this.#manner;
  }

  /**
   * Plays it or drops it, if its time has come.
   * @param {Message} message One that the table has dealt with.
   */
  follow(message) {
    const { room, awaited } = this.table;
    if (!this.picks.length) return;
    const isSamePosition = room.standing.rev === this.#rev;
    const isUpset =
      message.type === "welcome" ? !isSamePosition : message.type === "update" && message.cause === "seek";
    // If it is the player's turn again in the same position, the move before this one was refused, and says why.
    const hasTurn = room.isMyTurn && !awaited;
    if (room.standing.outcome || (hasTurn && isSamePosition)) this.picks = [];
    else if (isUpset || !this.#isAllowed || this.#hasBeenDealt)
      this.#drop(t("Your premove, {name}, was dropped, as the game has changed.", { name: this.#name }));
    else if (hasTurn) this.#play();
  }

  /** The cards or dice that only this player can see. */
  get #hand() {
    const { viewer, zones = [] } = this.table.room.position.marks;
    const hands = zones.filter((zone) => zone.role === "hand" && viewer !== undefined && zone.seat === viewer);
    return hands.flatMap((zone) => zone.pieces);
  }

  /** Whether the player now holds something that they had not seen. */
  get #hasBeenDealt() {
    const hand = this.#hand;
    const count = (/** @type {number[]} */ kinds, /** @type {number} */ kind) =>
      kinds.filter((it) => it === kind).length;
    return hand.some((kind) => count(hand, kind) > count(this.#earlierHand, kind));
  }

  #play() {
    const { table, picks } = this;
    const { position, standing } = table.room;
    const fitting = this.isPartial && this.#isCarrying ? [] : this.#fitting();
    const [only, other] = fitting;
    const isBegun = offers(position).some((offer) => picks.every((pick, index) => offer.picks[index] === pick));
    if (only && !other && only.loses)
      return this.#drop(t("Your premove, {name}, would lose, so it was not played.", { name: this.#name }));
    if (!only && !isBegun) return this.#drop(t("Your premove, {name}, is not possible now.", { name: this.#name }));
    this.picks = [];
    // The room plays a move by itself when there is no other.
    if (standing.forced) return;
    if (only && !other) table.send({ type: "move", move: only.move, rev: standing.rev, careful: true }, only.picks);
    else table.surface.resume(picks);
  }

  /** The moves on offer that it could mean. */
  #fitting() {
    const { position } = this.table.room;
    const [from, to] = this.squares;
    const kind = this.kind;
    if (position.marks.anywhere) return from ? [{ move: from, picks: [from], loses: false }] : [];
    return offers(position).filter((offer) => {
      const route = squaresOf(offer);
      const hasRoute = route[0] === from && (to === undefined ? route.length < 2 : route.slice(1).at(-1) === to);
      return hasRoute && (kind === undefined ? true : offer.picks.includes(kind) && (from || offer.picks.length === 1));
    });
  }

  get #isCarrying() {
    const [first] = this.picks;
    return this.isPartial && typeof first === "string" && Boolean(this.#manner.carries) && !this.pieces.length;
  }

  /**
   * Whether a pick completes a square and a piece.
   * @param {Pick} pick
   */
  #goesWith(pick) {
    return typeof pick !== typeof this.picks[0] && this.#begins(pick);
  }

  /** @param {Pick} pick */
  #begins(pick) {
    const { room, pending } = this.table;
    const { position, board } = room;
    // While a move is on its way, one more click is more likely impatience than a plan.
    if (pending) return false;
    if (typeof pick === "number") return board.kinds[pick].shape === "card" || this.pieces.includes(pick);
    const isEmpty = board.gravity || position.kinds[position.square(pick)] < 0;
    return Boolean(this.#manner.onPiece || (isEmpty && this.#manner.onEmpty));
  }

  /**
   * @param {Pick[]} picks
   * @param {boolean} isPartial
   */
  #set(picks, isPartial) {
    this.picks = picks;
    this.isPartial = isPartial;
    this.#rev = this.table.room.standing.rev;
    this.#earlierHand = this.#hand;
    notify("");
    announce(`${this.text} ${t("Escape cancels it.")}`);
    this.table.draw();
  }

  /** @param {string} why Which is not said of one that was never finished. */
  #drop(why) {
    if (!this.isPartial) notify(why);
    this.picks = [];
  }

  /** Escape cancels it, and so does a click that means nothing else to it. */
  #listen() {
    let beforePress = this.picks;
    document.addEventListener("pointerdown", () => (beforePress = this.picks), { capture: true });
    document.addEventListener("click", ({ detail, target }) => {
      const isZoom = target instanceof Element && target.closest("#zoom") !== null;
      if (detail === 1 && !isZoom && this.picks === beforePress) this.cancel();
    });
    const press = (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Escape" || !this.picks.length) return;
      event.stopPropagation();
      this.cancel();
    };
    document.addEventListener("keydown", press, { capture: true });
  }
}
