// What happens in a room, put into sentences. The terminal client has the same ones, and the fixtures hold both to them.

import { count, list, seatName } from "../words.js";
import { NAMED, credited, people, who } from "./names.js";

/** @import { ChosenMove, Message, Offer, Outcome } from "../../protocol.js" */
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
      return hintText(room, message);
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
  return `${who(room, room.mover(ply - 1))} ${phrases.get(move) ?? `played ${call(room, move)}`}.`;
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
export function offerText(room, { kind, by, ply, waiting }) {
  const travel = () => `to ${ply < room.standing.ply ? "take back" : "replay"} ${span(room, ply, room.standing.ply)}`;
  const isSecondGame = kind === "rematch" && room.pair && !room.pair.first_winners;
  const thing = isSecondGame ? "game 2 of 2" : `a ${kind}`;
  const wish = kind === "draw" || kind === "rematch" ? `for ${thing}` : travel();
  const request = room.seats.includes(by) ? `You asked ${wish}.` : `${who(room, by)} asks ${wish}.`;
  return room.owesAnswer ? request : `${request} Waiting for ${people(room, waiting)} to accept.`;
}

/**
 * @param {Room} room
 * @param {ChosenMove} chosen
 */
export function hintText(room, { move, value }) {
  const proofs = {
    win: "It is a proved win.",
    draw: "With best play it is a proved draw.",
    loss: "Against best play every move is a proved loss.",
  };
  return `Hint: ${call(room, move)}. ${value ? proofs[value] : "It looks best, but the result is not proved."}`;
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
function span(room, from, to) {
  const low = Math.min(from, to);
  const high = Math.max(from, to);
  return high - low > NAMED
    ? count(high - low, "move")
    : list(room.moves.slice(low, high).map((move) => call(room, move)));
}

/**
 * A move as a sentence names it.
 * @param {Room} room
 * @param {string} move
 */
function call({ about }, move) {
  const noun = Object.hasOwn(about.phrases ?? {}, move) ? "the" : about.move_noun;
  return noun ? `${noun} ${move}` : move;
}

/**
 * Why the game ended, with a name in place of "Player 2".
 * @param {Room} room
 * @param {Outcome} outcome
 */
export function reasonText(room, { reason }) {
  const seat = room.players.findIndex((_, each) => reason.startsWith(`${seatName(each)} `));
  return seat < 0 ? reason : credited(room, seat) + reason.slice(seatName(seat).length);
}

/**
 * What follows a result: the seats that changed hands, and how a pair of games stands.
 * @param {Room} room
 * @param {Outcome} outcome
 */
export function postscript(room, outcome) {
  const shared = room.players.flatMap((player, seat) => (player.shared ? [seat] : []));
  const seats = shared.length === 1 ? `The seat of ${seatName(shared[0])}` : count(shared.length, "seat");
  return [...(shared.length ? [`${seats} changed hands.`] : []), ...(room.pair ? [pairText(room, outcome)] : [])];
}

/**
 * @param {Room} room
 * @param {Outcome} outcome
 */
function pairText(room, { winners }) {
  const first = room.pair?.first_winners;
  if (!first) return "That was game 1 of 2.";
  const wins = (/** @type {number} */ seat) => [...first, ...winners].filter((winner) => winner === seat).length;
  return wins(0) === wins(1) ? "The pair is level." : `The pair goes to ${credited(room, wins(0) > wins(1) ? 0 : 1)}.`;
}

/**
 * What the player who is to move should know of their choices.
 * @param {Room} room
 */
export function advice({ position: { marks } }) {
  return marks.choices?.length && marks.choices.every((choice) => choice.loses)
    ? "Every move loses."
    : (marks.note ?? null);
}

/**
 * What has become of a seat that was taken from this page's player.
 * @param {Room} room
 */
export function lostSeatText(room) {
  const [seat] = room.lostSeats;
  if (seat === undefined) return null;
  const { kind, name } = room.players[seat];
  const taker = name === null ? `the ${kind} bot` : "someone else";
  const fate = room.isFree(seat) ? "was freed" : `went to ${taker}`;
  return `Your seat, ${seatName(seat)}, ${fate} while the game waited for you.`;
}

/** @param {Room} room */
export function absenceRule({ absent, clocks }) {
  if (absent === "wait") return "This room waits for absent players.";
  if (absent === "replace_if_untimed" && clocks) return "An absent player keeps their seat until their clock runs out.";
  return "A player who is away for a minute on their turn can be replaced.";
}
