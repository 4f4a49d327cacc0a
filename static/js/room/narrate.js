// How the room stands, put into sentences.

import { list, seatName } from "../words.js";
import { eventText, offerText } from "./events.js";
import { people, who, writer } from "./names.js";
import { movesPieces } from "./picker.js";

/** @import { Message, Outcome } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */
/** @import { Room } from "./state.js" */

/**
 * @param {Room} room
 * @param {Outcome} outcome
 */
function result(room, { winners, reason }) {
  const losers = [...room.players.keys()].filter((seat) => !winners.includes(seat));
  if (!winners.length) return `A draw: ${reason}.`;
  if (room.seats.length === 1 && winners.includes(room.seats[0])) return `You win: ${reason}.`;
  if (winners.length === 1) return `${who(room, winners[0])} wins: ${reason}.`;
  return losers.length === 1 ? `${who(room, losers[0])} loses: ${reason}.` : `${people(room, winners)} win: ${reason}.`;
}

/**
 * Whose turn it is, or the result.
 * @param {Room} room
 */
export function status(room) {
  const { turn, outcome, paused } = room.standing;
  if (outcome) return result(room, outcome);
  if (turn === null) return "The game is going on.";
  const [only, other] = room.position.marks.choices ?? [];
  if (room.isMyTurn && !other && only?.picks?.length === 0)
    return `${room.seats.length === 1 ? "You" : who(room, turn)} must ${only.move}.`;
  if (room.isMyTurn && room.seats.length === 1) return "Your turn.";
  if (room.isFree(turn)) return `Waiting for someone to join as ${seatName(turn)}.`;
  return `${who(room, turn)} ${paused ? "is paused" : room.isAway(turn) ? "is to move, but is away" : "is to move"}.`;
}

/**
 * What a screen reader should hear on coming into the room.
 * @param {Room} room
 */
export const situation = (room) => `${status(room)} ${room.offer ? offerText(room, room.offer) : ""}`;

/**
 * What a screen reader should hear of a message that the room has just applied.
 * @param {Room} room
 * @param {Message} message
 * @param {number} before The ply before the message.
 */
export function announcement(room, message, before) {
  if (message.type === "chat") return `${writer(message)} says: ${message.text}`;
  const event = eventText(room, message, before) ?? "";
  return message.type === "update" ? `${event} ${status(room)}` : event;
}

/**
 * Why pointing at a square came to nothing.
 * @param {Position} position
 * @param {string} name
 */
export function whyNot(position, name) {
  const square = position.square(name);
  if (position.board.gravity) return `Column ${position.place(square).column + 1} is full`;
  if (position.kinds[square] >= 0 && !movesPieces(position.marks)) return `${position.title(name)} is taken`;
  const moves = (position.marks.choices ?? []).map(({ move }) => move);
  const only = moves.length > 3 ? "" : `: the rules allow only ${list(moves)}`;
  return `${position.title(name)} cannot be played now${only}`;
}
