// How the room stands, put into sentences.

import { list, seatName } from "../words.js";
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
  if (room.tournament?.void) return `Called off: ${reason}.`;
  if (!winners.length) return `A draw: ${reason}.`;
  const deed = winners.length > 1 && losers.length > 1 ? "share the win" : "win";
  if (another === undefined && winners.includes(own) && !room.players[own].shared) return `You ${deed}: ${reason}.`;
  if (winners.length === 1) return `${credited(room, winners[0])} wins: ${reason}.`;
  if (losers.length === 1) return `${credited(room, losers[0])} loses: ${reason}.`;
  return `${people(room, winners, credited)} win: ${reason}.`;
}

/**
 * Whose turn it is, or the result.
 * @param {Room} room
 */
export function status(room) {
  const { outcome, paused, forced } = room.standing;
  const turn = room.inFocus;
  if (outcome) return result(room, outcome);
  if (room.isOnPause) return "The game is paused.";
  if (turn === null) return "The game is going on.";
  const [only, other] = room.position.marks.choices ?? [];
  const hasOthers = other || room.position.marks.ready || room.position.marks.on_empty;
  if (room.isMyTurn && !forced && !hasOthers && only?.picks?.length === 0)
    return `${room.seats.length === 1 ? "You" : who(room, turn)} must ${only.move}.`;
  if (room.isMyTurn) {
    const call = room.seats.length === 1 ? "Your turn." : `${who(room, turn)} is to move.`;
    return `${call} ${forced ? "There is no choice, so it plays itself." : (advice(room) ?? "")}`.trim();
  }
  if (room.isFree(turn) && room.keptFor.length) return `Waiting for ${list(room.keptFor)} to accept.`;
  if (room.isFree(turn)) return `Waiting for someone to join as ${seatName(turn)}.`;
  if (room.awaited.length > 1 && !paused && !room.isAway(turn)) return `Waiting for ${people(room, room.awaited)}.`;
  return `${who(room, turn)} ${paused ? "is paused" : room.isAway(turn) ? "is to move, but is away" : "is to move"}.`;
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
  if (message.type === "chat") return `${writer(message)} says: ${message.text}`;
  if (message.type === "your_seats") return status(room);
  const event = eventText(room, message, before) ?? "";
  return message.type === "update" && room.isMovedOnBy(message) ? `${event} ${status(room)}` : event;
}
