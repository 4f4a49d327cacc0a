// The routes about a tournament, and its addresses.

import { request } from "../site/api.js";
import { ROOT, isLocal } from "../site/site.js";

/** @import { Part, Tournament } from "../../protocol.js" */

/** The server holds a request with `after` for 25 seconds. */
const HELD_MS = 25_000;
/** About how many bytes the largest tournament has. */
const LARGEST = 1_000_000;

/**
 * @param {string} code
 * @param {string} [path]
 */
export const route = (code, path = "") => `api/tournaments/${encodeURIComponent(code)}${path}`;

/** @param {string} code */
export const tournamentUrl = (code) => new URL(`t/${encodeURIComponent(code)}`, ROOT);

/**
 * The address to give to others. The one that reached this page is best, unless only this machine has it.
 * @param {Tournament} tournament
 */
export function invitation({ code, link }) {
  const own = tournamentUrl(code);
  return isLocal(own) && !isLocal(new URL(link)) ? link : own.href;
}

/** @param {string | number | undefined} after */
const query = (after) => (after === undefined ? "" : `?${new URLSearchParams({ after: String(after) })}`);

/**
 * @param {string} code
 * @param {number} [after] The revision to wait for a change from.
 * @param {AbortSignal} [cancel]
 */
export function readTournament(code, after, cancel) {
  const asking = { token: "", cancel, size: LARGEST, wait: after === undefined ? 0 : HELD_MS };
  return /** @type {Promise<Tournament>} */ (request(route(code, query(after)), asking));
}

/**
 * @param {string} code
 * @param {string} token
 * @param {string} [after] The tag to wait for a change from.
 * @param {AbortSignal} [cancel]
 */
export function readPart(code, token, after, cancel) {
  const asking = { token, cancel, wait: after === undefined ? 0 : HELD_MS };
  return /** @type {Promise<Part>} */ (request(route(code, `/me${query(after)}`), asking));
}
