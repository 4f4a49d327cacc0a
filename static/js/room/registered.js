// What a room shows of registered players: their names, their ratings, and challenges between them.

import { account } from "../account.js";
import { ROOT, request } from "../api.js";
import { make } from "../dom.js";
import { list } from "../words.js";
import { who } from "./names.js";

/** @import { Challenge, Profile, RatingChange } from "../../protocol.js" */
/** @import { Room } from "./state.js" */

const FIRST_RATING = 1500;

/**
 * A name. That of an account is a link with a badge, which no typed name can be.
 * @param {string} name
 */
export function nameTag(name, isRegistered = false) {
  const text = make("bdi", {}, name);
  if (!isRegistered) return text;
  const { href } = new URL(`players/${encodeURIComponent(name)}`, ROOT);
  // Another tab, since a clock may be running in this one.
  return make("a", { className: "registered", href, target: "_blank", title: "Registered player" }, text);
}

/**
 * A player's rating at a game, with a question mark while it is provisional. It is empty if it cannot be had.
 * @param {string} name
 * @param {string} game
 */
export async function fetchRating(name, game) {
  try {
    const { ratings } = /** @type {Profile} */ (await request(`api/players/${encodeURIComponent(name)}`));
    const { rating = FIRST_RATING, provisional = true } = ratings[game] ?? {};
    return `${Math.round(rating)}${provisional ? "?" : ""}`;
  } catch {
    return "";
  }
}

/** @param {RatingChange} change */
export const changeText = ({ before, after }) => `${after} (${after < before ? "−" : "+"}${Math.abs(after - before)})`;

/**
 * What a rated game that is over has done to the ratings.
 * @param {Room} room
 */
export function ratingText(room) {
  const { rated, ratingChanges, seats, players, moves, standing } = room;
  if (!rated || !standing.outcome) return null;
  if (ratingChanges[seats[0]]) return `Your rating is now ${changeText(ratingChanges[seats[0]])}.`;
  if (ratingChanges.length) return null;
  const movers = new Set(moves.slice(0, standing.ply).map((_, index) => room.mover(index)));
  const idle = players.findIndex((_, seat) => !movers.has(seat));
  if (idle < 0) return null;
  return `The game was not rated, as ${seats.includes(idle) ? "you" : who(room, idle)} had not moved.`;
}

/**
 * Whether a room waits for the answer of whoever is signed in.
 * @param {{ challenge?: Challenge | null }} room
 */
export const isChallenged = ({ challenge }) => challenge?.waiting.includes(account()?.name ?? "") ?? false;

/** @param {string} code */
export const declineChallenge = (code) => request(`api/me/challenges/${code}`, { method: "DELETE" });

/**
 * Who has declined a challenge, and whom it waits for.
 * @param {Challenge} challenge
 */
export function challengeText({ by, waiting, declined }) {
  const own = account()?.name;
  const names = (/** @type {string[]} */ people) => list(people.map((name) => (name === own ? "you" : name)));
  const challenge = by === own ? "Your challenge" : `${by}’s challenge`;
  const states = [
    ...(declined.length ? [`was declined by ${names(declined)}`] : []),
    ...(waiting.length ? [`is waiting for ${names(waiting)}`] : []),
  ];
  return states.length ? `${challenge} ${states.join(", and ")}.` : null;
}
