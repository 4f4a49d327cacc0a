// Looking at other positions of the game, privately. The server sends the difference from the last one looked at.

/** @import { Change, Message } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */
/** @import { Room } from "../game/state.js" */

export class Lookback {
  /**
   * The private position, which is on show once the first answer has come.
   * @type {{ position: Position, ply: number, shown: boolean } | null}
   */
  #copy = null;
  /** The ply that the player is heading for, which may be further than the one that has been asked for. */
  #wanted = 0;
  /** @type {number | null} */
  #asked = null;
  /** The number of answers still to come for looks that were given up. */
  #stale = 0;

  /**
   * @param {Room} room
   * @param {(from: number, ply: number) => void} peek
   */
  constructor(room, peek) {
    this.room = room;
    this.peek = peek;
  }

  get isActive() {
    return this.#copy?.shown ?? false;
  }

  /** The position on show, and its ply. */
  get shown() {
    return this.#copy?.shown ? this.#copy : { position: this.room.position, ply: this.room.standing.ply };
  }

  get wanted() {
    return this.#copy ? this.#wanted : this.room.standing.ply;
  }

  /** @param {number} ply */
  go(ply) {
    const { position, standing, moves } = this.room;
    this.#wanted = Math.min(Math.max(ply, 0), moves.length);
    if (this.#wanted === standing.ply) return this.stop();
    this.#copy ??= { position: position.copy(), ply: standing.ply, shown: false };
    if (this.#asked === null && this.#wanted !== this.#copy.ply) {
      this.#asked = this.#wanted;
      this.peek(this.#copy.ply, this.#asked);
    }
  }

  stop() {
    if (this.#asked !== null) this.#stale++;
    this.#copy = this.#asked = null;
  }

  /**
   * Takes the answer to a peek, or its refusal.
   * @param {{ ply: number, view: Change } | null} answer
   * @returns {number[]} The squares whose piece changed.
   */
  answer(answer) {
    if (this.#stale > 0) {
      this.#stale--;
      return [];
    }
    this.#asked = null;
    if (!answer || !this.#copy) {
      this.stop();
      return [];
    }
    const changed = Object.assign(this.#copy, { ply: answer.ply, shown: true }).position.apply(answer.view);
    this.go(this.#wanted);
    return changed;
  }

  /**
   * Gives up if the moves being looked at are no longer the game's, or the game has come to where the player is, or
   * they would now be seen with other eyes.
   * @param {Message} message
   */
  follow(message) {
    if (message.type === "your_seats" && message.view) this.stop();
    if (message.type !== "update") return;
    const { ply, undone, cause, splice } = message;
    const unchanged = splice?.keep ?? (cause ? ply + undone : ply - 1);
    const furthest = Math.max(this.#copy?.ply ?? 0, this.#asked ?? 0, this.#wanted);
    const isSharedScreen = this.room.hasSecrets && this.room.seats.length > 1;
    if (furthest > unchanged || this.#wanted === ply || isSharedScreen) this.stop();
  }
}
