// The server's HTTP routes.

import { t } from "../text/translate.js";
import { account, askForInvitation, forgetAccount } from "./account.js";
import { ROOT } from "./site.js";

/** @import { Created, Found, Listing, Save } from "../../protocol.js" */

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
 * @typedef {object} Asking
 * @property {string} [method]
 * @property {string | Blob} [body]
 * @property {string} [token] The account's, unless another is given.
 * @property {AbortSignal} [cancel]
 * @property {boolean} [keepalive] Whether it is to be sent even if the page is closing.
 * @property {number} [size] Of the expected answer.
 * @property {number} [wait] How many milliseconds the server may hold it for.
 * @property {boolean} [isFile] Whether the answer is wanted as a `Blob`.
 */

/**
 * Asks for an invitation if the server wants one, and forgets an account that has been signed out.
 * @param {string} path
 * @param {Asking} [asking]
 * @returns {Promise<unknown>}
 */
export async function request(path, asking = {}) {
  const {
    body,
    method = body ? "POST" : "GET",
    token = account()?.token,
    cancel,
    keepalive,
    size = 0,
    wait = 0,
    isFile,
  } = asking;
  const bytes = size + (body instanceof Blob ? body.size : (body?.length ?? 0));
  const timeout = AbortSignal.timeout(PATIENCE_MS + wait + Math.round(bytes / BYTES_A_MS));
  const signal = cancel ? AbortSignal.any([timeout, cancel]) : timeout;
  const unreachable = () => {
    const message = timeout.aborted
      ? t("the server is not answering; check your connection and try again")
      : t("the server cannot be reached; check your connection and try again");
    throw new RequestError("unreachable", message);
  };
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(new URL(path, ROOT), { method, headers, body, signal, keepalive }).catch(unreachable);
  if (response.status === 204) return;
  if (response.ok && isFile) return response.blob().catch(unreachable);
  const answer = await response.json().catch(() => (signal.aborted ? unreachable() : undefined));
  if (response.ok && answer) return answer;
  if (answer?.code === "needs_invitation") await loaded(askForInvitation());
  if (answer?.code === "signed_out" && token && token === account()?.token) {
    forgetAccount();
    // Most of what can be read, a guest can read too.
    if (method === "GET" && !asking.token) return request(path, { ...asking, token: "" });
  }
  if (answer?.code && answer.message) throw new RequestError(answer.code, answer.message);
  if (response.status === 413) throw new RequestError("too_large", t("it is larger than this server's proxy allows"));
  throw new RequestError(
    "unreachable",
    t("the server is not working now ({status}); try again in a moment", { status: response.status }),
  );
}

/** @param {number} milliseconds */
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Asks until there is an answer, or a refusal that waiting will not mend.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(error: RequestError) => void} failed Called at each failure that will be tried again. It may throw.
 */
export async function persistently(ask, failed) {
  for (let delay = FIRST_RETRY_MS; ; delay = Math.min(2 * delay, LONGEST_RETRY_MS)) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof RequestError && error.isPassing)) throw error;
      failed(error);
    }
    await sleep(delay);
  }
}

/**
 * Waits for code or a style sheet that the page did not come with. A browser that has failed to fetch a module does not
 * try again until the page is reloaded.
 * @template T
 * @param {Promise<T>} part
 */
export async function loaded(part) {
  try {
    return await part;
  } catch (error) {
    console.warn(error);
    throw new RequestError(
      "not_loaded",
      t("a part of this page could not be loaded; check your connection and reload"),
    );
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

/** @param {string} code */
export const roomUrl = (code) => new URL(`r/${encodeURIComponent(code)}`, ROOT);

/** @param {string} name */
export const profileUrl = (name) => new URL(`players/${encodeURIComponent(name)}`, ROOT);

/** @param {string} code */
export const declineChallenge = (code) => request(`api/me/challenges/${code}`, { method: "DELETE" });

/** @param {string} link One that holds no secret. */
export const qrUrl = (link) => new URL(`api/qr?${new URLSearchParams({ link })}`, ROOT).href;
