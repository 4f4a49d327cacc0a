// The player's own move, drawn before the room has stored it. It is laid on the room's own position, as a copy of a
// large board would cost more than the move, and is lifted off again whenever that position is needed as it is.

import { offerOf } from "../board/offers.js";
import { sketch } from "../board/sketch.js";

/** @import { Change, Pick } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */
/** @import { Room } from "../game/state.js" */

export class PendingMove {
  /** @type {{ position: Position, change: Change } | null} */
  #undo = null;
  #isOnOffer;

  /**
   * @param {Room} room
   * @param {{ move: string, careful?: boolean }} command
   * @param {Pick[]} picks What was pointed at for it, if anything.
   */
  constructor(room, { move, careful }, picks) {
    const offer = offerOf(room.position, move);
    this.move = move;
    this.picks = offer?.picks ?? picks;
    /** The marks of the position that it answers. */
    this.offered = room.position.marks;
    // A move that is sure to be refused would only flash on the board.
    this.#isOnOffer = offer !== undefined && !(offer.loses && careful);
    this.isExpected = this.#isOnOffer || (!offer && Boolean(this.offered.steps ?? this.offered.ready));
  }

  /**
   * Draws the move, and stops the player's clock.
   * @param {Room} room
   * @returns {number[]} The squares whose piece changed.
   */
  lay(room) {
    if (this.isExpected) room.stopClock();
    if (!this.#isOnOffer) return [];
    const { position } = room;
    const change = this.#change(room);
    this.#undo = { position, change: position.inverse(change) };
    return position.apply(change);
  }

  /** @returns {number[]} The squares whose piece changed. */
  lift() {
    const undo = this.#undo;
    this.#undo = null;
    return undo?.position.apply(undo.change) ?? [];
  }

  /**
   * @param {Room} room
   * @returns {Change}
   */
  #change({ position, board, effects, myTurn = 0 }) {
    const effect = effects?.effects.find(({ move }) => move === this.move);
    if (effect) return effect.view;
    const usual = effects?.places ?? board.sides?.[myTurn]?.token ?? undefined;
    const squares = this.picks.filter((pick) => typeof pick === "string");
    return { ...sketch(position, this.picks, usual), last: squares };
  }
}
