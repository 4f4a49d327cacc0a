// What the browser remembers. The browser as a whole knows every seat that it holds, and each tab knows which one it
// is using. That is why a reload goes straight back in while a second tab is asked.

import { ROOT } from "./api.js";

/**
 * One person's way into one room.
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} token
 * @property {string} name
 * @property {boolean} watch Whether to leave the free seats alone on joining.
 * @property {number[]} [sit] The seats still to be taken instead. Only the room's host has this.
 */

/** @typedef {Ticket & { title: string, seats: number[], finished: boolean, time: number }} Visit */

/** How many finished or watched games are remembered. A seat in an unfinished game is never forgotten unasked. */
const SPARE = 12;

/**
 * Storage may be blocked or full. The page then works without it.
 * @param {"localStorage" | "sessionStorage"} area
 * @param {string} name
 * @param {unknown} [value] What to write, if anything.
 */
function stored(area, name, value) {
  // Two servers may share an origin under different paths.
  const key = `boardroom ${ROOT.pathname} ${name}`;
  try {
    if (value !== undefined) window[area].setItem(key, JSON.stringify(value));
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** @returns {string} */
export const usualName = () => stored("localStorage", "name") ?? "";

/** @param {string} name */
export const setUsualName = (name) => stored("localStorage", "name", name);

/** @returns {string} */
export const usualBot = () => stored("localStorage", "bot") ?? "easy";

/** @param {string} bot */
export const setUsualBot = (bot) => stored("localStorage", "bot", bot);

/**
 * @param {string} code
 * @returns {Ticket | null}
 */
export const tabTicket = (code) => stored("sessionStorage", code);

/** @param {Ticket} ticket */
export const setTabTicket = (ticket) => stored("sessionStorage", ticket.code, ticket);

/** @returns {Visit[]} Latest first. */
export const visits = () => stored("localStorage", "visits") ?? [];

/**
 * A rematch has the same token in another room.
 * @param {Ticket} one
 * @param {Ticket} other
 */
const isSame = (one, other) => one.token === other.token && one.code === other.code;

/** @param {Visit} visit */
export function remember(visit) {
  const wasOnlyWatching = (/** @type {Visit} */ other) =>
    other.code === visit.code && !other.seats.length && !other.sit;
  const all = [visit, ...visits().filter((other) => !isSame(other, visit) && !wasOnlyWatching(other))];
  const spare = all.filter((other) => other.finished || !other.seats.length).slice(SPARE);
  stored(
    "localStorage",
    "visits",
    all.filter((other) => !spare.includes(other)),
  );
}

/** @param {Visit} visit */
export function forget(visit) {
  stored(
    "localStorage",
    "visits",
    visits().filter((other) => !isSame(other, visit)),
  );
}

/** A random UUID. `crypto.randomUUID` is missing on plain HTTP. */
export function newToken() {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte % 16);
  digits[12] = 4;
  digits[16] = 8 + (digits[16] % 4);
  return digits.map((digit, index) => ([8, 12, 16, 20].includes(index) ? "-" : "") + digit.toString(16)).join("");
}
