// How the room stands, put into sentences.

import { list, pieceName, seatName } from "../words.js";
import { advice, eventText, offerText, reasonText } from "./events.js";
import { credited, people, who, writer } from "./names.js";

/** @import { Message, Outcome } from "../../protocol.js" */
/** @import { Picker } from "./picker.js" */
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
  if (!winners.length) return `A draw: ${reason}.`;
  if (another === undefined && winners.includes(own) && !room.players[own].shared) return `You win: ${reason}.`;
  if (winners.length === 1) return `${credited(room, winners[0])} wins: ${reason}.`;
  if (losers.length === 1) return `${credited(room, losers[0])} loses: ${reason}.`;
  return `${people(room, winners, credited)} win: ${reason}.`;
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
  if (room.isMyTurn) {
    const call = room.seats.length === 1 ? "Your turn." : `${who(room, turn)} is to move.`;
    return `${call} ${advice(room) ?? ""}`.trim();
  }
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
  if (message.type === "your_seats") return status(room);
  const event = eventText(room, message, before) ?? "";
  return message.type === "update" ? `${event} ${status(room)}` : event;
}

/**
 * What must be picked next, if a move has been begun.
 * @param {Room} room
 * @param {Picker} picker
 */
export function nextPick({ position }, { squares, end, needsPiece }) {
  const last = squares.at(-1);
  if (last === undefined) return "";
  if (needsPiece) return `What goes on ${position.title(last)}?`;
  return `From ${position.title(last)}, ${end === undefined ? "where to" : `which way to ${position.title(end)}`}?`;
}

/**
 * What a screen reader should hear of a pick that makes no move yet.
 * @param {Room} room
 * @param {Picker} picker
 */
export function pickAnnouncement(room, picker) {
  const { squares, piece, targets, needsPiece } = picker;
  const last = squares.at(-1);
  if (needsPiece) return nextPick(room, picker);
  if (last !== undefined) {
    const ways = targets.map((target) => room.position.title(target));
    return `${room.position.title(last)} is picked. It can go to ${list(ways)}.`;
  }
  return piece === undefined
    ? "Nothing is picked."
    : `${pieceName(room.board.kinds[piece])} is picked. Choose a square.`;
}
