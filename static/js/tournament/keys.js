// What the browser remembers of tournaments. As with seats, the browser knows every entrant who has used it, and each
// tab knows which one it is. So the organiser's tab stays at the desk while a pupil plays in another.

import { forget, visits } from "../site/memory.js";
import { stored, storedNames } from "../site/site.js";

/** @import { Slip } from "../../protocol.js" */

/**
 * @typedef {object} Keys
 * @property {string} name The tournament's.
 * @property {boolean} finished
 * @property {number} time When its page was last open.
 * @property {string} [organiser] The organiser's token. It is empty for an account, whose token is kept in one place.
 * @property {string} [owner] The name of that account.
 * @property {{ token: string, entrant: number }[]} guests Those who have played from this browser.
 * @property {Slip[]} slips The codes that the organiser was given, which the server cannot show again.
 */

const PREFIX = "tournament ";

/** @type {Map<string, Keys>} Stands in for the browser's storage if that is blocked or full. */
const unsaved = new Map();

/**
 * @param {string} code
 * @returns {Keys}
 */
export function keysOf(code) {
  const none = { name: "", finished: false, time: 0, guests: [], slips: [] };
  return unsaved.get(code) ?? stored("localStorage", PREFIX + code) ?? none;
}

/**
 * Nothing is kept of a tournament in which the browser has no part.
 * @param {string} code
 * @param {Partial<Keys>} change
 */
export function keep(code, change) {
  const keys = { ...keysOf(code), ...change };
  const value = keys.organiser === undefined && !keys.guests.length ? null : keys;
  const saved = stored("localStorage", PREFIX + code, value);
  if (JSON.stringify(saved) === JSON.stringify(value)) unsaved.delete(code);
  else unsaved.set(code, keys);
}

/** Those that the browser holds a token for, latest first. */
export function keptTournaments() {
  const codes = storedNames("localStorage").flatMap((name) =>
    name.startsWith(PREFIX) ? name.slice(PREFIX.length) : [],
  );
  const all = codes.map((code) => ({ code, ...keysOf(code) }));
  return all.filter(({ organiser, guests }) => organiser || guests.length).sort((one, other) => other.time - one.time);
}

/**
 * The private code of the guest whom this tab is, or nothing. A new tab is the browser's only guest, if that is clear.
 * @param {string} code
 * @returns {string}
 */
export function tabGuest(code) {
  const { guests, organiser } = keysOf(code);
  const usual = guests.length === 1 && organiser === undefined ? guests[0].token : "";
  const chosen = stored("sessionStorage", `guest ${code}`) ?? usual;
  return guests.some(({ token }) => token === chosen) ? chosen : "";
}

/**
 * @param {string} code
 * @param {string} token
 */
export const setTabGuest = (code, token) => void stored("sessionStorage", `guest ${code}`, token);

/**
 * Remembers a guest, and makes this tab theirs.
 * @param {string} code
 * @param {string} token
 * @param {number} entrant
 */
export function keepGuest(code, token, entrant) {
  keep(code, { guests: [...keysOf(code).guests.filter((guest) => guest.entrant !== entrant), { token, entrant }] });
  setTabGuest(code, token);
}

/**
 * Leaves a guest's code nowhere in this browser, not even as the way into one of their rooms.
 * @param {string} code
 * @param {string} token
 */
export function forgetGuest(code, token) {
  keep(code, { guests: keysOf(code).guests.filter((guest) => guest.token !== token) });
  setTabGuest(code, "");
  for (const visit of visits()) if (visit.token === token) forget(visit);
  for (const name of storedNames("sessionStorage")) {
    const value = stored("sessionStorage", name);
    if (value === token || value?.token === token) stored("sessionStorage", name, null);
  }
}

/**
 * @param {string} code
 * @param {Slip[]} slips They replace any that the same entrants had.
 */
export function keepSlips(code, slips) {
  const others = keysOf(code).slips.filter((old) => !slips.some(({ entrant }) => entrant === old.entrant));
  keep(code, { slips: [...others, ...slips] });
}
