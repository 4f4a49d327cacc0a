// What happens in a room, put into sentences. The terminal client has the same ones, and the fixtures hold both to them.

import { t } from "../text/translate.js";
import {
  cardCode,
  levelName,
  list,
  minutesInWords,
  moveCount,
  namedReason,
  pieceName,
  seatName,
} from "../text/words.js";
import { NAMED, credited, people, who } from "./names.js";
import { challengeText, pauseText, planChangeText, ratingsText } from "./terms.js";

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
      if (message.cause === "seal") return t("{name} has chosen.", { name: who(room, message.by ?? 0) });
      return message.cause ? null : playSince(room, before);
    case "seated":
      return t("{name} sat down.", { name: who(room, message.seat) });
    case "vacated":
      return vacatedText(message);
    case "offer":
      return offerText(room, message);
    case "offer_waiting":
      return t("The offer is waiting for {names}.", { names: people(room, message.waiting) });
    case "offer_closed":
      return t(
        "{result, select, lapsed {The offer has lapsed.} accepted {The offer was accepted.} declined {The offer was declined.} other {The offer was withdrawn.}}",
        { result: message.result },
      );
    case "hint":
      return hintText(room, message);
    case "paused":
      return pauseText(room);
    case "unpaused":
      return t("The pause is over.");
    case "plans":
      return planChangeText(room, message);
    case "rated":
      return ratingsText(room);
    case "challenge":
      return challengeText(room);
    case "renamed":
      return t("{player} is now called {name}.", { player: seatName(message.seat), name: message.name });
    default:
      return null;
  }
}

/** @param {Message & { type: "vacated" }} message */
function vacatedText({ seat, kind, timed_out }) {
  const values = { player: seatName(seat), level: levelName(kind) };
  if (timed_out) return t("{player} ran out of time. The {level} bot plays for them until they come back.", values);
  if (kind === "human") return t("The seat of {player} is now free.", values);
  return t("The {level} bot now plays for {player}.", values);
}

/**
 * The latest move that a seat had made at a ply.
 * @param {Room} room
 * @param {number} ply
 */
export function moveAt(room, ply) {
  let index = ply - 1;
  while (room.chance.has(index)) index--;
  return index < 0 ? t("No move is on the board.") : deed(room, room.moves[index], [room.mover(index) ?? 0]);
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
  const names = people(room, seats);
  // A game's own phrase for a move is English, and so is the whole sentence.
  if (phrases.has(move)) return `${names} ${phrases.get(move)}.`;
  if (phrases.has(verb)) return `${names} ${phrases.get(verb)} ${call(room, object.join(" "))}.`;
  const played = verb === "play" && object.length > 0 ? object.join(" ") : move;
  return t("{names} {n, plural, other {played}} {move}.", { names, n: seats.length, move: call(room, played) });
}

/**
 * Some of the game's own words, with a name in place of each "Player 2".
 * @param {Room} room
 */
export const withNames = (room, text = "", name = who) =>
  text.replace(/Player (\d+)/g, (whole, number) => (room.players[number - 1] ? name(room, number - 1) : whole));

/**
 * Whose secrets someone else may know.
 * @param {Room} room
 */
export function exposure({ players, hasSecrets }) {
  const seen = players.flatMap((player, seat) => (player.seen ? [seatName(seat)] : []));
  if (!hasSecrets || !seen.length) return null;
  if (seen.length === players.length) return t("Someone may have seen every hand, as whoever opens a save can.");
  return t("An earlier player has seen the hand of {names}.", { names: list(seen) });
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
export function offerText(room, offer) {
  const request = requestText(room, offer);
  return room.owesAnswer
    ? request
    : `${request} ${t("Waiting for {names} to accept.", { names: people(room, offer.waiting) })}`;
}

/**
 * @param {Room} room
 * @param {Offer} offer
 */
function requestText(room, { kind, by, ply, minutes }) {
  const asker = { own: room.seats.includes(by), name: who(room, by) };
  if (kind === "draw") return t("{own, select, true {You asked} other {{name} asks}} for a draw.", asker);
  if (kind === "resume") return t("{own, select, true {You asked} other {{name} asks}} to end the pause.", asker);
  if (kind === "pause")
    return t("{own, select, true {You asked} other {{name} asks}} for a pause of {time}.", {
      ...asker,
      time: minutesInWords(minutes ?? 0),
    });
  if (kind === "rematch")
    return room.pair && !room.pair.first_winners
      ? t("{own, select, true {You asked} other {{name} asks}} for game 2 of 2.", asker)
      : t("{own, select, true {You asked} other {{name} asks}} for a rematch.", asker);
  const values = { ...asker, moves: span(room, ply, room.standing.ply) };
  return ply <= room.standing.ply
    ? t("{own, select, true {You asked} other {{name} asks}} to take back {moves}.", values)
    : t("{own, select, true {You asked} other {{name} asks}} to replay {moves}.", values);
}

/**
 * @param {Room} room
 * @param {ChosenMove} chosen
 */
export function hintText(room, { move, value }) {
  const proofs = {
    win: t("It is a proved win."),
    draw: t("With best play it is a proved draw."),
    loss: t("Against best play every move is a proved loss."),
  };
  const verdict = value ? proofs[value] : t("It looks best, but the result is not proved.");
  const hasPhrase = Object.hasOwn(room.about.phrases ?? {}, move);
  return `${t("Hint: {move}.", { move: hasPhrase ? move : call(room, move) })} ${verdict}`;
}

/**
 * @param {Room} room
 * @param {number} from
 */
function seekText(room, from) {
  const to = room.standing.ply;
  const moves = span(room, from, to);
  const deed = to <= from ? t("Took back {moves}.", { moves }) : t("Replayed {moves}.", { moves });
  return `${deed} ${t("On the board: {ply} of {n, plural, one {# move} other {# moves}}.", { ply: to, n: room.moves.length })}`;
}

/**
 * The moves between two plies: by name, or their number if they are many or hidden.
 * @param {Room} room
 * @param {number} from
 * @param {number} to
 */
function span(room, from, to) {
  if (from === to) return t("the sealed moves");
  const low = Math.min(from, to);
  const moves = room.moves.slice(low, Math.max(from, to));
  const made = moves.filter((_, offset) => !room.chance.has(low + offset)).length;
  const isCounted = moves.length > NAMED || moves.includes(HIDDEN);
  return isCounted ? moveCount(made || moves.length) : list(moves.map((move) => call(room, move)));
}

/**
 * A move as a sentence names it. Cards are spelt out.
 * @param {Room} room
 * @param {string} move
 */
export function call({ about, board }, move) {
  const words = move.split(" ");
  const cards = words.flatMap((word) => board.kinds.find((piece) => cardCode(piece) === word) ?? []);
  if (cards.length === words.length) return list(cards.map((card) => t("the {card}", { card: pieceName(card) })));
  if (Object.hasOwn(about.phrases ?? {}, move)) return t("the {move}|such as a pass", { move });
  return about.move_noun ? `${about.move_noun} ${move}` : move;
}

/**
 * Why the game ended, with a name in place of "Player 2".
 * @param {Room} room
 * @param {Outcome} outcome
 */
export const reasonText = (room, { reason }) =>
  namedReason(reason, (seat) => (room.players[seat] ? credited(room, seat) : seatName(seat)));

/**
 * What follows a result: the seats that changed hands, and how a pair of games stands.
 * @param {Room} room
 * @param {Outcome} outcome
 */
export function postscript(room, outcome) {
  const shared = room.players.flatMap((player, seat) => (player.shared ? [seat] : []));
  const change = t("{n, plural, =1 {The seat of {player}} other {# seats}} changed hands.", {
    n: shared.length,
    player: seatName(shared[0]),
  });
  return [...(shared.length ? [change] : []), ...(room.pair ? [pairText(room, outcome)] : [])];
}

/**
 * @param {Room} room
 * @param {Outcome} outcome
 */
function pairText(room, { winners }) {
  const first = room.pair?.first_winners;
  if (!first) return t("That was game 1 of 2.");
  const wins = (/** @type {number} */ seat) => [...first, ...winners].filter((winner) => winner === seat).length;
  if (wins(0) === wins(1)) return t("The pair is level.");
  return t("The pair goes to {name}.", { name: credited(room, wins(0) > wins(1) ? 0 : 1) });
}

/**
 * What the player who is to move should know of their choices.
 * @param {Room} room
 */
export function advice({ position: { marks } }) {
  return !marks.on_empty && marks.choices?.length && marks.choices.every((choice) => choice.loses)
    ? t("Every move loses.")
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
  const fate = room.isFree(seat) ? "free" : name === null ? "bot" : "taken";
  const values = { player: seatName(seat), fate, level: levelName(kind) };
  return room.permissions?.timed_out?.includes(seat)
    ? t(
        "Your seat, {player}, {fate, select, free {was freed} bot {went to the {level} bot} other {went to someone else}} when your time ran out.",
        values,
      )
    : t(
        "Your seat, {player}, {fate, select, free {was freed} bot {went to the {level} bot} other {went to someone else}} while the game waited for you.",
        values,
      );
}

/** @param {Room} room */
export function absenceRule({ absent, clocks, timeout, tournament }) {
  if (tournament) return t("If a player leaves, any clock runs on, and the organiser can type in a result.");
  if (absent === "wait" && timeout === "bot")
    return t("This room waits for absent players until their clock runs out.");
  if (absent === "wait") return t("This room waits for absent players.");
  if (absent === "replace_if_untimed" && clocks)
    return t("An absent player keeps their seat until their clock runs out.");
  return t("A player who is away for a minute on their turn can be replaced.");
}
