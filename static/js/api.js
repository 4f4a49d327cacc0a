// The server's HTTP routes.

/** @import { Contents, Created, Found, Listing, Lobby, Save, Workshop } from "../protocol.js" */

/** The server's root, under whatever address and path this script was reached at. */
export const ROOT = new URL("../../", import.meta.url);

/** How long the server has to answer, and how many bytes of an upload earn it a millisecond more. */
const PATIENCE_MS = 10_000;
const BYTES_A_MS = 100;
const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 10_000;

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

  /** Whether the fault is the server's or the network's, so that the same request may work later. */
  get isPassing() {
    return ["unreachable", "unavailable", "full", "rate_limited"].includes(this.code);
  }
}

/**
 * @param {string} path
 * @param {{ body?: string | Blob, cancel?: AbortSignal, size?: number }} [options] `size` is of the expected answer.
 * @returns {Promise<unknown>}
 */
async function request(path, { body, cancel, size = 0 } = {}) {
  const bytes = size + (body instanceof Blob ? body.size : (body?.length ?? 0));
  const timeout = AbortSignal.timeout(PATIENCE_MS + Math.round(bytes / BYTES_A_MS));
  const signal = cancel ? AbortSignal.any([timeout, cancel]) : timeout;
  const unreachable = () => {
    const what = timeout.aborted ? "the server is not answering" : "the server cannot be reached";
    throw new RequestError("unreachable", `${what}; check your connection and try again`);
  };
  const response = await fetch(new URL(path, ROOT), { method: body ? "POST" : "GET", body, signal }).catch(unreachable);
  const answer = await response.json().catch(() => (signal.aborted ? unreachable() : undefined));
  if (response.ok && answer) return answer;
  if (answer?.code && answer.message) throw new RequestError(answer.code, answer.message);
  if (response.status === 413) throw new RequestError("too_large", "it is larger than this server's proxy allows");
  throw new RequestError("unreachable", `the server is not working now (${response.status}); try again in a moment`);
}

/**
 * Asks until there is an answer, or a refusal that waiting will not mend.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(error: RequestError) => void} failed Called at each failure that will be tried again. It may throw.
 */
export async function persistently(ask, failed) {
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof RequestError && error.isPassing)) throw error;
      failed(error);
    }
    await new Promise((resolve) => setTimeout(resolve, pause));
  }
}

/** Whether the server answers at all. A proxy may keep the route to itself, but gives a 5xx only if the server is down. */
export const isServerUp = () =>
  fetch(new URL("healthz", ROOT), { cache: "no-store", signal: AbortSignal.timeout(PATIENCE_MS / 2) }).then(
    (response) => response.status < 500,
    () => false,
  );

export const listGames = () => /** @type {Promise<Listing[]>} */ (request("api/games"));

/**
 * One game, unless the server no longer offers it.
 * @param {string} game
 */
export async function findGame(game) {
  const found = /** @type {Listing[]} */ (await request(`api/games?${new URLSearchParams({ game })}`));
  return found.at(0);
}

/** @param {string} code */
export const findRoom = (code) => /** @type {Promise<Found>} */ (request(`api/rooms/${encodeURIComponent(code)}`));

/**
 * @param {string} code
 * @param {number} moves About how many the game has.
 */
export const fetchSave = (code, moves) =>
  /** @type {Promise<Save>} */ (request(`api/rooms/${encodeURIComponent(code)}/save`, { size: 8 * moves }));

/**
 * @param {object} settings
 * @param {AbortSignal} [cancel]
 */
export const createRoom = (settings, cancel) =>
  /** @type {Promise<Created>} */ (request("api/rooms", { body: JSON.stringify(settings), cancel }));

/**
 * The QR code of a link that must not appear in a URL.
 * @param {string} link
 */
export async function secretQrCode(link) {
  const response = await fetch(new URL("api/qr", ROOT), { method: "POST", body: link });
  if (!response.ok) throw new RequestError("unreachable", "the QR code could not be made");
  return response.blob();
}

/**
 * Has the server list the games of a save, or of a PGN, SGF or PDN file.
 * @param {Blob} file
 */
export async function listRecords(file) {
  if (file.size > 16 * 2 ** 20) throw new RequestError("too_large", "a save may be 16 MiB at most");
  return /** @type {Promise<Contents>} */ (request("api/records", { body: file }));
}

/**
 * Has it read one of them, in whatever encoding it is, and replay it through the rules.
 * @param {Blob} file
 * @param {number} number
 */
export const readSave = (file, number) =>
  /** @type {Promise<Save>} */ (request(`api/saves?number=${number}`, { body: file }));

/** @param {string} code */
export const roomUrl = (code) => new URL(`r/${encodeURIComponent(code)}`, ROOT);

/**
 * @param {string} game A game's id, or nothing for all.
 * @param {number} page
 */
export const listRooms = (game, page) =>
  /** @type {Promise<Lobby>} */ (request(`api/rooms?${new URLSearchParams({ game, page: String(page) })}`));

/** It is empty unless the server has a folder of scripts, and this is the server's own machine. */
export const readWorkshop = () => /** @type {Promise<Partial<Workshop>>} */ (request("api/scripts"));
