// The one command that the room has yet to deal with. If it is lost, a move is sent again while its position
// stands, and of anything else the player is told.

import { t } from "../text/translate.js";

/** @import { Command, Message } from "../../protocol.js" */
/** @import { Room } from "../game/state.js" */

/** What each command is to the player who gave it. */
const NAMES = new Map([
  ["move", t("Your move")],
  ["resign", t("Your resignation")],
  ["accept", t("Your answer")],
  ["decline", t("Your answer")],
  ["draw", t("Your offer of a draw")],
  ["rematch", t("Your offer of a rematch")],
  ["pause", t("Your offer of a pause")],
  ["plan", t("Your change to your conditional moves")],
  ["undo", t("Your undo")],
  ["redo", t("Your redo")],
]);

export class Awaited {
  /** Whether it has been waiting long enough to say so. */
  isSlow = false;

  /**
   * @param {Command} command
   * @param {number} id
   * @param {Room} room As it is when the command is sent.
   */
  constructor(command, id, room) {
    this.ply = room.standing.ply;
    this.seat = room.myTurn;
    this.isOffer = room.permissions?.needs_consent.some((kind) => kind === command.type) ?? false;
    this.command = command;
    this.id = id;
  }

  /**
   * Whether a message shows that it has been dealt with. Its pong always does, but the player may act on its effect
   * before that comes.
   * @param {Message} message
   * @param {Room} room
   */
  isAnsweredBy(message, room) {
    if (message.type === "pong" || message.type === "error") return message.id === this.id;
    if (this.command.type === "plan") return message.type === "plans";
    if (this.command.type === "move") return message.type === "update" && room.isMovedOnBy(message);
    return (
      this.#hasTakenEffect(room) &&
      ["update", "offer", "offer_closed", "your_seats", "vacated", "clocks"].includes(message.type)
    );
  }

  /**
   * Whether to send it again now that the connection is back. A move names its position, so it cannot be made twice.
   * @param {Room} room
   */
  isStillDue(room) {
    const { command } = this;
    if (command.type !== "move" || !room.isMyTurn || this.#hasTakenEffect(room)) return false;
    // Another seat's sealed move changes the revision, but not the position.
    return room.standing.rev === command.rev || (room.standing.ply === this.ply && Boolean(room.standing.to_move));
  }

  /**
   * What to say once the connection is back, unless it has had its effect.
   * @param {Room} room
   */
  noticeOfLoss(room) {
    if (this.command.type === "explain" || this.#hasTakenEffect(room)) return null;
    const name = NAMES.get(this.command.type) ?? t("That");
    if (this.isOffer)
      return t("{name} is not open. It did not reach the server, or was turned down meanwhile.", { name });
    const advice = this.command.type === "move" ? t("The game has changed since.") : t("Try again.");
    return t("{name} did not reach the server. {advice}", { name, advice });
  }

  /** @param {Room} room */
  #hasTakenEffect(room) {
    const { command } = this;
    const { offer, standing } = room;
    const isOnOffer = offer !== null && offer.kind === command.type && !room.owesAnswer;
    switch (command.type) {
      case "move":
        // Only a sealed move leaves the ply as it was.
        return standing.ply === this.ply
          ? room.awaited.length > 0 && !room.awaited.includes(this.seat ?? -1)
          : standing.ply > this.ply;
      case "undo":
        return isOnOffer || standing.ply < this.ply;
      case "redo":
        return isOnOffer || standing.ply > this.ply;
      case "seek":
        return isOnOffer || standing.ply === command.ply;
      case "draw":
      case "resign":
        return isOnOffer || standing.outcome !== null;
      case "rematch":
        return isOnOffer || room.rematch !== null;
      case "accept":
        return offer?.id !== command.offer || !room.owesAnswer;
      case "decline":
        return offer?.id !== command.offer;
      case "sit":
        return room.seats.includes(command.seat);
      case "stand":
        return !room.seats.includes(command.seat ?? -1);
      case "free":
        return room.players[command.seat].kind === command.to && room.players[command.seat].name === null;
      case "pause":
        return isOnOffer || room.isOnPause;
      case "resume":
        return isOnOffer || (!standing.paused && !room.isOnPause);
      case "plan":
        return String(command.lines) === String(room.plans.map((line) => line.map(({ move }) => move)));
      default:
        return false;
    }
  }
}
