// How the room stands, put into sentences.

import { t } from "../text/translate.js";
import { list, seatName } from "../text/words.js";
import { advice, eventText, offerText, reasonText, withNames } from "./events.js";
import { credited, people, who, writer } from "./names.js";

/** @import { Message, Outcome } from "../../protocol.js" */
/** @import { Room } from "./state.js" */

/**
 * @param {Room} room
 * @param {Outcome} outcome
 */
function result(room, outcome) {
  const { winners } = outcome;
  const losers = [...room.players.keys()].filter((seat) => !winners.includes(seat));
  const reason = reasonText(room, outcome);
  const [own, another] = room.seats;
  if (room.tournament?.void) return t("Called off: {reason}.", { reason });
  if (!winners.length) return t("A draw: {reason}.", { reason });
  if (another === undefined && winners.includes(own) && !room.players[own].shared) {
    return winners.length > 1 && losers.length > 1
      ? t("You share the win: {reason}.", { reason })
      : t("You win: {reason}.", { reason });
  }
  if (winners.length === 1) return t("{name} wins: {reason}.", { name: credited(room, winners[0]), reason });
  if (losers.length === 1) return t("{name} loses: {reason}.", { name: credited(room, losers[0]), reason });
  return t("{names} win: {reason}.", { names: people(room, winners, credited), reason });
}

/**
 * Whose turn it is, or the result.
 * @param {Room} room
 */
export function status(room) {
  const { outcome, paused, forced } = room.standing;
  const turn = room.inFocus;
  if (outcome) return result(room, outcome);
  if (room.isOnPause) return t("The game is paused.");
  if (turn === null) return t("The game is going on.");
  const [only, other] = room.position.marks.choices ?? [];
  const hasOthers = other || room.position.marks.ready || room.position.marks.on_empty;
  const name = who(room, turn);
  if (room.isMyTurn && !forced && !hasOthers && only?.picks?.length === 0) {
    const { move } = only;
    return room.seats.length === 1 ? t("You must {move}.", { move }) : t("{name} must {move}.", { name, move });
  }
  if (room.isMyTurn) {
    const call = room.seats.length === 1 ? t("Your turn.") : t("{name} is to move.", { name });
    return `${call} ${forced ? t("There is no choice, so it plays itself.") : (advice(room) ?? "")}`.trim();
  }
  if (room.isFree(turn) && room.keptFor.length)
    return t("Waiting for {names} to accept.", { names: list(room.keptFor) });
  if (room.isFree(turn)) return t("Waiting for someone to join as {name}.", { name: seatName(turn) });
  if (room.awaited.length > 1 && !paused && !room.isAway(turn))
    return t("Waiting for {names}.", { names: people(room, room.awaited) });
  if (paused) return t("{name} is paused.", { name });
  return room.isAway(turn) ? t("{name} is to move, but is away.", { name }) : t("{name} is to move.", { name });
}

/**
 * That the game may have gone on unseen, if it may. A running clock shows this before the connection is given up.
 * @param {Room} room
 */
export function outOfTouchText(room) {
  const isOverdue = typeof room.clocks?.running === "number" && !room.isTimeKnown;
  if (room.standing.outcome || (room.isInTouch && !isOverdue)) return "";
  const fault = room.isInTouch ? t("No answer from the server.") : t("Connection lost.");
  return room.clock && room.seats.length ? `${fault} ${t("Your clock may still be running.")}` : fault;
}

/**
 * What a screen reader should hear on coming into the room.
 * @param {Room} room
 */
export function situation(room) {
  const news = withNames(room, room.position.marks.news);
  return [news, status(room), room.offer && offerText(room, room.offer)].filter(Boolean).join(" ");
}

/**
 * What a screen reader should hear of a message that the room has just applied.
 * @param {Room} room
 * @param {Message} message
 * @param {number} before The ply before the message.
 */
export function announcement(room, message, before) {
  if (message.type === "chat") return t("{writer} says: {text}", { writer: writer(message), text: message.text });
  if (message.type === "your_seats") return status(room);
  const event = eventText(room, message, before) ?? "";
  return message.type === "update" && room.isMovedOnBy(message) ? `${event} ${status(room)}` : event;
}
