// The server's HTTP routes.

/** @import { Created, Found, Listing, Lobby, Save } from "../protocol.js" */

/** The server's root, under whatever address and path this script was reached at. */
export const ROOT = new URL("../../", import.meta.url);

/** A request that failed. The message is a sentence for the player. */
export class RequestError extends Error {
  /**
   * @param {string} code
   * @param {string} message
   */
  constructor(code, message) {
    super(message);
    this.code = code;
  }
}

/**
 * @param {string} path
 * @param {BodyInit} [body]
 * @returns {Promise<unknown>}
 */
async function request(path, body) {
  const response = await fetch(new URL(path, ROOT), { method: body ? "POST" : "GET", body }).catch(() => {
    throw new RequestError("unreachable", "the server cannot be reached; check your connection and try again");
  });
  const answer = await response.json().catch(() => undefined);
  if (response.ok && answer) return answer;
  throw new RequestError(answer?.code ?? "unknown", answer?.message ?? `the server answered ${response.status}`);
}

export const listGames = () => /** @type {Promise<Listing[]>} */ (request("api/games"));

/** @param {string} code */
export const findRoom = (code) => /** @type {Promise<Found>} */ (request(`api/rooms/${encodeURIComponent(code)}`));

/** @param {string} code */
export const fetchSave = (code) => /** @type {Promise<Save>} */ (request(`api/rooms/${encodeURIComponent(code)}/save`));

/** @param {object} settings */
export const createRoom = (settings) =>
  /** @type {Promise<Created>} */ (request("api/rooms", JSON.stringify(settings)));

/**
 * Has the server read a save, in whatever encoding it is, and replay it through the rules.
 * @param {Blob} file
 */
export async function readSave(file) {
  if (file.size > 16 * 2 ** 20) throw new RequestError("too_large", "a save may be 16 MiB at most");
  return /** @type {Promise<Save>} */ (request("api/saves", file));
}

/** @param {string} code */
export const roomUrl = (code) => new URL(`r/${encodeURIComponent(code)}`, ROOT);

/**
 * The canonical spelling of a code that was typed, or that ends a link.
 * @param {string} text
 */
export function readCode(text) {
  const typed = /\/r\/([^/?#]*)/.exec(text)?.[1] ?? text;
  return typed
    .toUpperCase()
    .replace(/[\s.,!)>-]/g, "")
    .replace(/O/g, "0")
    .replace(/[IL]/g, "1");
}

/**
 * @param {string} game A game's id, or nothing for all.
 * @param {number} page
 */
export const listRooms = (game, page) =>
  /** @type {Promise<Lobby>} */ (request(`api/rooms?${new URLSearchParams({ game, page: String(page) })}`));
