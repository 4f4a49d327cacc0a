// Passing the device between people who have secrets from each other.

import { moveAt } from "../game/events.js";
import { who } from "../game/names.js";
import { t } from "../text/translate.js";
import { byId } from "../ui/dom.js";
import { forgetSaid } from "../ui/voice.js";

/** @import { Marks } from "../../protocol.js" */
/** @import { Room } from "../game/state.js" */

export class Handover {
  /**
   * The seat whose player has said that they are the one who is looking.
   * @type {number | null}
   */
  #looker = null;
  /**
   * The marks that wait for their player. The room has empty ones meanwhile, so nothing can show them.
   * @type {Marks | null}
   */
  #covered = null;

  /** The seat whose player must take the device before their hand is shown. */
  get seat() {
    return this.#covered?.viewer ?? null;
  }

  /**
   * Hides the position if it is for another seat than was last looked at.
   * @param {Room} room
   */
  cover({ seats, position }) {
    const { viewer = null } = position.marks;
    if (seats.length > 1 && viewer === this.#looker) return;
    // What was said to the last player may name their cards.
    if (this.#looker !== null) forgetSaid();
    this.#looker = null;
    if (seats.length > 1 && viewer !== null) [this.#covered, position.marks] = [position.marks, {}];
  }

  /** @param {Room} room */
  uncover({ position }) {
    position.marks = this.#covered ?? position.marks;
    this.#covered = null;
  }

  /** @param {Room} room */
  takeOver(room) {
    this.#looker = this.seat;
    this.uncover(room);
  }

  /** @param {Room} room */
  draw(room) {
    const curtain = byId("curtain");
    const [wasDown, isDown] = [!curtain.hidden, this.seat !== null];
    const hadFocus = document.activeElement?.closest("#board, #tray, #curtain");
    curtain.hidden = !isDown;
    byId("board").hidden = isDown;
    byId("curtain-title").textContent = t("Pass the device to {name}", { name: who(room, this.seat ?? 0) });
    byId("curtain-news").textContent =
      isDown && room.stepFrom(-1, 1) < room.standing.ply ? moveAt(room, room.standing.ply) : "";
    if (hadFocus && isDown !== wasDown) byId(isDown ? "take-over" : "board").focus({ preventScroll: true });
  }
}
