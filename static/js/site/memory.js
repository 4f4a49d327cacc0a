// What the browser remembers. The browser as a whole knows every seat that it holds, and each tab knows which one it
// is using. That is why a reload goes straight back in while a second tab is asked.

import { stored, storedNames } from "./site.js";

/**
 * One person's way into one room.
 * @typedef {object} Ticket
 * @property {string} code
 * @property {string} token It is empty for whoever is signed in, so that the account's token is kept in one place.
 * @property {string} name
 * @property {boolean} watch Whether to leave the free seats alone on joining.
 * @property {number[]} [sit] The seats still to be taken instead. Only the room's host has this.
 * @property {string[]} [names] For each of those but the first, who sits there.
 */

/**
 * What is known of the room that a ticket is for.
 * @typedef {object} Facts
 * @property {string} title
 * @property {number[]} seats Those that the ticket holds, or that were taken from it.
 * @property {boolean} finished
 * @property {boolean} [isGone] Whether the server has said that it no longer has the room.
 * @property {boolean} [isFollowed] Whether its rematch has been noted.
 * @property {string} [claimedFrom] The guest's token that it had until an account took it over.
 * @property {boolean} [isUnclaimable] Whether the server has refused to give it to an account.
 * @property {number} time
 */

/** @typedef {Ticket & Facts} Visit */

/** How many watched games are remembered. A seat, or a host's part, is never forgotten unasked. */
const SPARE = 12;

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
export function tabTicket(code) {
  const ticket = stored("sessionStorage", code);
  // Another tab may have given the seat to an account.
  return ticket && (visits().find((visit) => visit.code === code && visit.claimedFrom === ticket.token) ?? ticket);
}

/** @param {Ticket} ticket */
export const setTabTicket = (ticket) => stored("sessionStorage", ticket.code, ticket);

/** @param {string} code */
export const dropTabTicket = (code) => stored("sessionStorage", code, null);

/** @returns {Visit[]} Latest first. */
export const visits = () => stored("localStorage", "visits") ?? [];

/**
 * A rematch has the same token in another room.
 * @param {Ticket} one
 * @param {Ticket} other
 */
const isSame = (one, other) => one.token === other.token && one.code === other.code;

/**
 * Whether forgetting a visit would lose something.
 * @param {Visit} visit
 */
export const hasPart = (visit) => visit.seats.length > 0 || visit.sit !== undefined;

/** @param {Visit[]} all */
const setVisits = (all) => stored("localStorage", "visits", all);

/** @param {Visit} visit */
export function remember(visit) {
  if (!visit.token && !stored("localStorage", "account")) return;
  const wasOnlyWatching = (/** @type {Visit} */ other) => other.code === visit.code && !hasPart(other);
  const all = [visit, ...visits().filter((other) => !isSame(other, visit) && !wasOnlyWatching(other))];
  const watched = all.filter((other) => !other.seats.length && !other.sit);
  const spare = watched.slice(SPARE);
  setVisits(all.filter((other) => !spare.includes(other)));
}

/**
 * Corrects what is known of a visit, which keeps its place.
 * @param {Visit} visit
 * @param {Partial<Visit>} facts
 */
export function amend(visit, facts) {
  setVisits(visits().map((other) => (isSame(other, visit) ? { ...other, ...facts } : other)));
}

/**
 * The same person's visit to the rematch of a room, in which everyone has moved up a seat.
 * @param {Visit} visit
 * @param {string} code
 * @param {number} length The number of seats.
 * @returns {Visit}
 */
export function inRematch(visit, code, length) {
  const seats = visit.seats.map((seat) => (seat + length - 1) % length);
  return { ...visit, code, seats, sit: visit.sit && [], watch: true, finished: false, isFollowed: false };
}

/** @param {Visit} visit */
export function forget(visit) {
  setVisits(visits().filter((other) => !isSame(other, visit)));
}

export function forgetAccountTickets() {
  for (const code of storedNames("sessionStorage")) if (tabTicket(code)?.token === "") dropTabTicket(code);
  setVisits(visits().filter(({ token }) => token));
}

/** A random UUID. `crypto.randomUUID` is missing on plain HTTP. */
export function newToken() {
  const digits = [...crypto.getRandomValues(new Uint8Array(32))].map((byte) => byte % 16);
  digits[12] = 4;
  digits[16] = 8 + (digits[16] % 4);
  return digits.map((digit, index) => ([8, 12, 16, 20].includes(index) ? "-" : "") + digit.toString(16)).join("");
}
