// One line of the front page's lists of the player's own games, whether it comes from the account or from a ticket.

import { t } from "../text/translate.js";
import { list, occupant, playerCount } from "../text/words.js";

/** @import { Player } from "../../protocol.js" */
/** @import { Ticket, Visit } from "../site/memory.js" */

/**
 * @typedef {object} OwnGame
 * @property {Ticket} ticket The way in.
 * @property {Visit} [visit] What there is to forget, if only this browser lists it.
 * @property {string} title
 * @property {unknown[]} facts Those that are empty are left out.
 * @property {string} state
 * @property {boolean} isMyTurn
 * @property {number | null} deadline When the running clock runs out.
 * @property {string} [challenger] Who is waiting for the player to accept it.
 */

/**
 * @param {Player[]} players
 * @param {number[]} seats The player's own.
 */
export function opponents(players, seats) {
  const names = players.flatMap((player, seat) => (seats.includes(seat) ? [] : (occupant(player, seat) ?? [])));
  if (!names.length || !seats.length) return "";
  return t("against {names}", { names: names.length > 3 ? playerCount(names.length) : list(names) });
}

/**
 * @param {boolean} isMyTurn
 * @param {Player[]} players
 * @param {number} turn
 */
export function turnText(isMyTurn, players, turn) {
  if (isMyTurn) return t("Your turn");
  const name = occupant(players[turn], turn);
  return name ? t("{name} to move", { name }) : t("Waiting for a player");
}

/**
 * Those that wait for the player come first, and among them those with the least time left.
 * @param {OwnGame} one
 * @param {OwnGame} other
 */
export function byUrgency(one, other) {
  if (!one.isMyTurn || !other.isMyTurn) return Number(other.isMyTurn) - Number(one.isMyTurn);
  const due = (/** @type {OwnGame} */ { deadline, challenger }) =>
    challenger ? 0 : (deadline ?? Number.MAX_SAFE_INTEGER);
  return due(one) - due(other);
}

/** @param {number} deadline */
export function timeLeft(deadline) {
  const seconds = Math.max(0, Math.floor((deadline - Date.now()) / 1000));
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24)
    return t("{days, plural, one {# day} other {# days}} {hours} h left", {
      days: Math.floor(hours / 24),
      hours: hours % 24,
    });
  if (hours >= 1) return t("{hours} h {minutes} min left", { hours, minutes: minutes % 60 });
  return t("{time} left", { time: `${minutes}:${String(seconds % 60).padStart(2, "0")}` });
}
