// What happens in a room, put into sentences. The terminal client has the same ones, and the fixtures hold both to them.

import { cardCode, count, list, pieceName, seatName } from "../words.js";
import { NAMED, credited, people, who } from "./names.js";
import { challengeText, minutesInWords, pauseText, planChangeText, ratingsText } from "./terms.js";

/** @import { ChosenMove, Message, Offer, Outcome } from "../../protocol.js" */
/** @import { Room } from "./state.js" */

/** What stands for an undone move while the game has secrets. */
const HIDDEN = "?";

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
      if (message.cause === "seal") return `${who(room, message.by ?? 0)} has chosen.`;
      return message.cause ? null : playSince(room, before);
    case "seated":
      return `${who(room, message.seat)} sat down.`;
    case "vacated":
      if (message.timed_out) {
        return `${seatName(message.seat)} ran out of time. The ${message.kind} bot plays for them until they come back.`;
      }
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
    case "paused":
      return pauseText(room);
    case "unpaused":
      return "The pause is over.";
    case "plans":
      return planChangeText(room, message);
    case "rated":
      return ratingsText(room);
    case "challenge":
      return challengeText(room);
    case "renamed":
      return `${seatName(message.seat)} is now called ${message.name}.`;
    default:
      return null;
  }
}

/**
 * The latest move that a seat had made at a ply.
 * @param {Room} room
 * @param {number} ply
 */
export function moveAt(room, ply) {
  let index = ply - 1;
  while (room.chance.has(index)) index--;
  return index < 0 ? "No move is on the board." : deed(room, room.moves[index], [room.mover(index) ?? 0]);
}

/**
 * Seats that made the same move together share a sentence.
 * @param {Room} room
 * @param {number} before
 */
function playSince(room, before) {
  /** @type {Map<string, number[]>} */
  const movers = new Map();
  room.moves.slice(before, room.standing.ply).forEach((move, offset) => {
    const seat = room.mover(before + offset);
    if (seat !== null) movers.set(move, [...(movers.get(move) ?? []), seat]);
  });
  const deeds = [...movers].map(([move, seats]) => deed(room, move, seats));
  return [...deeds, withNames(room, room.position.marks.news)].filter(Boolean).join(" ");
}

/**
 * @param {Room} room
 * @param {string} move
 * @param {number[]} seats Who made it.
 */
function deed(room, move, seats) {
  const [verb, ...object] = move.split(" ");
  const phrases = new Map(Object.entries(room.about.phrases ?? {}));
  const phrase = phrases.has(verb)
    ? `${phrases.get(verb)} ${call(room, object.join(" "))}`
    : `played ${call(room, move)}`;
  return `${people(room, seats)} ${phrases.get(move) ?? phrase}.`;
}

/**
 * Some of the game's own words, with a name in place of each "Player 2".
 * @param {Room} room
 */
export const withNames = (room, text = "") =>
  text.replace(/Player (\d+)/g, (whole, number) => (room.players[number - 1] ? who(room, number - 1) : whole));

/**
 * Whose secrets someone else may know.
 * @param {Room} room
 */
export function exposure({ players, hasSecrets }) {
  const seen = players.flatMap((player, seat) => (player.seen ? [seatName(seat)] : []));
  if (!hasSecrets || !seen.length) return null;
  if (seen.length === players.length) return "Someone may have seen every hand, as whoever opens a save can.";
  return `An earlier player has seen the hand of ${list(seen)}.`;
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
export function offerText(room, { kind, by, ply, minutes, waiting }) {
  const travel = () => `to ${ply <= room.standing.ply ? "take back" : "replay"} ${span(room, ply, room.standing.ply)}`;
  const isSecondGame = kind === "rematch" && room.pair && !room.pair.first_winners;
  /** @type {Record<string, string>} */
  const wishes = {
    draw: "for a draw",
    rematch: isSecondGame ? "for game 2 of 2" : "for a rematch",
    pause: `for a pause of ${minutesInWords(minutes ?? 0)}`,
    resume: "to end the pause",
  };
  const wish = wishes[kind] ?? travel();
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
  const deed = `${to <= from ? "Took back" : "Replayed"} ${span(room, from, to)}`;
  return `${deed}. On the board: ${to} of ${count(room.moves.length, "move")}.`;
}

/**
 * The moves between two plies: by name, or their number if they are many or hidden.
 * @param {Room} room
 * @param {number} from
 * @param {number} to
 */
function span(room, from, to) {
  if (from === to) return "the sealed moves";
  const low = Math.min(from, to);
  const moves = room.moves.slice(low, Math.max(from, to));
  const made = moves.filter((_, offset) => !room.chance.has(low + offset)).length;
  const isCounted = moves.length > NAMED || moves.includes(HIDDEN);
  return isCounted ? count(made || moves.length, "move") : list(moves.map((move) => call(room, move)));
}

/**
 * A move as a sentence names it. Cards are spelt out.
 * @param {Room} room
 * @param {string} move
 */
export function call({ about, board }, move) {
  const words = move.split(" ");
  const cards = words.flatMap((word) => board.kinds.find((piece) => cardCode(piece) === word) ?? []);
  if (cards.length === words.length) return list(cards.map((card) => `the ${pieceName(card)}`));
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
  return !marks.on_empty && marks.choices?.length && marks.choices.every((choice) => choice.loses)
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
  const hasTimedOut = room.permissions?.timed_out?.includes(seat);
  const cause = hasTimedOut ? "when your time ran out" : "while the game waited for you";
  return `Your seat, ${seatName(seat)}, ${fate} ${cause}.`;
}

/** @param {Room} room */
export function absenceRule({ absent, clocks, timeout }) {
  if (absent === "wait" && timeout === "bot") return "This room waits for absent players until their clock runs out.";
  if (absent === "wait") return "This room waits for absent players.";
  if (absent === "replace_if_untimed" && clocks) return "An absent player keeps their seat until their clock runs out.";
  return "A player who is away for a minute on their turn can be replaced.";
}
