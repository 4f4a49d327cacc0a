// A room's terms, put into sentences: its clocks, its ratings and its challenge. The fixtures hold these too.

import { t } from "../text/translate.js";
import { clockName, list, minutesInWords, seatName } from "../text/words.js";
import { people, who } from "./names.js";

/** @import { Challenge, Message, RatingChange, TimeControl, TimeoutRule } from "../../protocol.js" */
/** @import { Room } from "./state.js" */

/**
 * That the game is paused, and how that can end.
 * @param {Room} room
 */
export function pauseText({ isOnPause, pauseLeft, players, seats }) {
  if (!isOnPause) return null;
  if (players.every(({ name }, seat) => name === null || seats.includes(seat))) return t("The game is paused.");
  const minutes = Math.ceil(pauseLeft / 60_000);
  if (!minutes) return t("The game is paused. Any player can resume it.");
  return t("The game is paused. For {time} it resumes only if everyone agrees.", { time: minutesInWords(minutes) });
}

/** @param {Room} room */
export function vacationText(room) {
  const away = room.onVacation;
  if (!away.length) return null;
  return t(
    "{names} {n, plural, one {is on vacation, so their clock stands} other {are on vacation, so their clocks stand}} still.",
    { names: people(room, away), n: away.length },
  );
}

/**
 * @param {TimeControl} clock
 * @param {TimeControl[]} seatClocks
 */
export function clocksText(clock, seatClocks = []) {
  if (!seatClocks.length) return t("The clock is {clock}.", { clock: clockName(clock) });
  const each = seatClocks.map((own, seat) =>
    t("{player} has {clock}", { player: seatName(seat), clock: clockName(own) }),
  );
  return `${each.join("; ")}.`;
}

/** @param {{ timeout?: TimeoutRule }} room */
export const timeoutRule = ({ timeout }) => (timeout === "bot" ? t("A bot plays for whoever runs out of time.") : null);

/** @param {RatingChange} change */
export const changeText = ({ before, after }) => `${after} (${after < before ? "" : "+"}${after - before})`;

/**
 * What a rated game that is over did to the ratings, or why it did nothing. There is none while that is worked out.
 * @param {Room} room
 */
export function ratingsText(room) {
  const { rated, ratingChanges, players, moves, standing } = room;
  if (!rated || !standing.outcome) return null;
  const movers = new Set(moves.slice(0, standing.ply).map((_, index) => room.mover(index)));
  if (players.some((_, seat) => !movers.has(seat)))
    return t("The game was not rated, as it ended before everyone had moved.");
  const changes = ratingChanges.map((change, seat) => `${who(room, seat)} ${changeText(change)}`);
  return changes.length ? t("New ratings: {changes}.", { changes: changes.join(", ") }) : null;
}

/**
 * Who has declined a challenge and whom it waits for, while there is a seat to fill.
 * @param {{ challenge?: Challenge | null, isVacant: boolean }} room
 */
export function challengeText({ challenge, isVacant }) {
  if (!challenge || !isVacant) return null;
  const { by, waiting, declined } = challenge;
  const sentences = [
    declined.length > 0 &&
      t("{names} {n, plural, other {declined}} the challenge.", { names: list(declined), n: declined.length }),
    waiting.length > 0 && t("The challenge from {by} is waiting for {names}.", { by, names: list(waiting) }),
  ];
  return sentences.filter(Boolean).join(" ") || null;
}

export const NEEDS_ACCOUNT = t("This game is rated, so only a player who has signed in can take a seat.");

/**
 * Why a watcher cannot take a free seat of a rated room, unless a challenge is the reason.
 * @param {Room} room
 */
export function needsAccount({ rated, isVacant, keptFor, seats, permissions }) {
  const isBarred = !seats.length && permissions?.sit.length === 0;
  return rated && isVacant && !keptFor.length && isBarred ? NEEDS_ACCOUNT : null;
}

/**
 * @param {Room} room
 * @param {Message & { type: "plans" }} message
 */
export function planChangeText({ standing }, { change, lines }) {
  if (change === "set")
    return t("You have {n, plural, =0 {no} one {# line of} other {# lines of}} conditional moves.", {
      n: lines.length,
    });
  if (change === "played") return t("That was your conditional move.");
  return change === "dropped" && !standing.outcome
    ? t("Your conditional moves no longer apply, and were dropped.")
    : null;
}
