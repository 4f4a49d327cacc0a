// What happens in a room, put into sentences. The terminal client has the same ones, and the fixtures hold both to them.

import { count, list, seatName } from "../words.js";
import { NAMED, people, who } from "./names.js";

/** @import { ChosenMove, Message, Offer } from "../../protocol.js" */
/** @import { Room } from "./state.js" */

/**
 * What a message that the room has just applied tells of, unless it needs no words or each client has its own.
 * @param {Room} room
 * @param {Message} message
 * @param {number} before The ply before the message.
 * @returns {string | null}
 */
export function eventText(room, message, before) {
  switch (message.type) {
    case "update":
      if (message.cause === "seek") return seekText(room, before);
      return message.cause ? null : moveAt(room, message.ply);
    case "seated":
      return `${who(room, message.seat)} sat down.`;
    case "vacated":
      if (message.kind === "human") return `The seat of ${seatName(message.seat)} is now free.`;
      return `The ${message.kind} bot now plays for ${seatName(message.seat)}.`;
    case "offer":
      return offerText(room, message);
    case "offer_waiting":
      return `The offer is waiting for ${people(room, message.waiting)}.`;
    case "offer_closed":
      return message.result === "lapsed" ? "The offer has lapsed." : `The offer was ${message.result}.`;
    case "hint":
      return hintText(message);
    default:
      return null;
  }
}

/**
 * The move that led to the position at a ply.
 * @param {Room} room
 * @param {number} ply
 */
export function moveAt(room, ply) {
  if (!ply) return "No move is on the board.";
  const move = room.moves[ply - 1];
  const phrases = new Map(Object.entries(room.about.phrases ?? {}));
  return `${who(room, room.mover(ply - 1))} ${phrases.get(move) ?? `played ${move}`}.`;
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
export function offerText(room, { kind, by, ply, waiting }) {
  const travel = () => `to ${ply < room.standing.ply ? "take back" : "replay"} ${span(room, ply, room.standing.ply)}`;
  const wish = kind === "draw" || kind === "rematch" ? `for a ${kind}` : travel();
  const request = room.seats.includes(by) ? `You asked ${wish}.` : `${who(room, by)} asks ${wish}.`;
  return room.owesAnswer ? request : `${request} Waiting for ${people(room, waiting)} to accept.`;
}

/** @param {ChosenMove} chosen */
export function hintText({ move, value }) {
  const proofs = {
    win: "It is a proved win.",
    draw: "With best play it is a proved draw.",
    loss: "Against best play every move is a proved loss.",
  };
  return `Hint: ${move}. ${value ? proofs[value] : "It looks best, but the result is not proved."}`;
}

/**
 * @param {Room} room
 * @param {number} from
 */
function seekText(room, from) {
  const to = room.standing.ply;
  const deed = `${to < from ? "Took back" : "Replayed"} ${span(room, from, to)}`;
  return `${deed}. On the board: ${to} of ${count(room.moves.length, "move")}.`;
}

/**
 * The moves between two plies: by name, or the number of a long run.
 * @param {Room} room
 * @param {number} from
 * @param {number} to
 */
function span({ moves }, from, to) {
  const low = Math.min(from, to);
  const high = Math.max(from, to);
  return high - low > NAMED ? count(high - low, "move") : list(moves.slice(low, high));
}
