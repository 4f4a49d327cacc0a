// The room, put into sentences.

import { botName, count, list, seatName } from "../words.js";
import { movesPieces } from "./picker.js";

/** @import { ChosenMove, ChatLine, Message, Offer, Outcome } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */
/** @import { Room } from "./state.js" */

/** The most moves or players that a sentence names one by one. */
const NAMED = 6;

/**
 * @param {Room} room
 * @param {number} seat
 */
export function plainName({ players }, seat) {
  const { kind, name } = players[seat];
  return kind === "human" ? name || seatName(seat) : botName(kind);
}

/**
 * A seat's name, with its number if another seat has the same one.
 * @param {Room} room
 * @param {number} seat
 */
export function who(room, seat) {
  const name = plainName(room, seat);
  return room.players.some((_, other) => other !== seat && plainName(room, other) === name)
    ? `${name} (${seatName(seat)})`
    : name;
}

/**
 * @param {Room} room
 * @param {number[]} seats
 */
const people = (room, seats) =>
  seats.length > NAMED ? count(seats.length, "player") : list(seats.map((seat) => who(room, seat)));

/**
 * The moves between two plies: by name, or the number of a long run.
 * @param {Room} room
 * @param {number} from
 * @param {number} to
 */
function span({ moves }, from, to) {
  const [low, high] = [Math.min(from, to), Math.max(from, to)];
  return high - low > NAMED ? count(high - low, "move") : list(moves.slice(low, high));
}

/**
 * @param {Room} room
 * @param {number} ply
 */
export function moveAt(room, ply) {
  if (!ply) return "No move has been played.";
  const move = room.moves[ply - 1];
  return `${who(room, room.mover(ply - 1))} ${move === "pass" ? "passed" : `played ${move}`}.`;
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
export function offerText(room, { kind, by, ply, waiting }) {
  const travel = () => `to ${ply < room.standing.ply ? "take back" : "replay"} ${span(room, ply, room.standing.ply)}`;
  const wish = kind === "draw" || kind === "rematch" ? `for a ${kind}` : travel();
  const request = room.seats.includes(by) ? `You asked ${wish}.` : `${who(room, by)} asks ${wish}.`;
  return room.owesAnswer ? request : `${request} Waiting for ${people(room, waiting)}.`;
}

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
  if (outcome || turn === null) return outcome ? result(room, outcome) : "The game is over.";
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
export function news(room, message, before) {
  switch (message.type) {
    case "update": {
      const travel = () => `${message.ply < before ? "Took back" : "Replayed"} ${span(room, before, message.ply)}.`;
      return `${!message.cause ? moveAt(room, message.ply) : message.cause === "seek" ? travel() : ""} ${status(room)}`;
    }
    case "hint":
      return hintText(message);
    case "seated":
      return `${who(room, message.seat)} sat down.`;
    case "vacated":
      return `The seat of ${seatName(message.seat)} ${message.kind === "human" ? "is now free" : "has gone to a bot"}.`;
    case "chat":
      return `${writer(message)} says: ${message.text}`;
    case "offer":
      return offerText(room, message);
    case "offer_closed":
      return message.result === "lapsed" ? "The offer has lapsed." : `The offer was ${message.result}.`;
    default:
      return "";
  }
}

/**
 * Why pointing at a square came to nothing.
 * @param {Position} position
 * @param {string} name
 */
export function whyNot(position, name) {
  const square = position.square(name);
  if (position.board.pattern === "rack") return `Column ${position.place(square).column + 1} is full`;
  if (position.kinds[square] >= 0 && !movesPieces(position.marks)) return `${position.title(name)} is taken`;
  const moves = (position.marks.choices ?? []).map(({ move }) => move);
  const only = moves.length > 3 ? "" : `: the rules allow only ${list(moves)}`;
  return `${position.title(name)} cannot be played now${only}`;
}

/** @param {ChosenMove} advice */
export function hintText({ move, value }) {
  const proofs = {
    win: "It is a proved win.",
    draw: "With best play it is a proved draw.",
    loss: "Against best play every move is a proved loss.",
  };
  return `Hint: ${move}. ${value ? proofs[value] : "It looks best, but the result is not proved."}`;
}

/** @param {ChatLine} line */
export const writer = ({ name, seat }) => name || (seat === null ? "A watcher" : seatName(seat));
