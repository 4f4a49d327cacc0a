// Following a tournament, and one person's part in it, through lost connections and a server that restarts.

import { RequestError, sleep } from "../site/api.js";
import { keysOf } from "./keys.js";
import { readPart, readTournament } from "./routes.js";

/** @import { Part, Tournament } from "../../protocol.js" */

const LEAST_PAUSE_MS = 1000;
/** Each entrant makes the answer longer, and is one more to ask for it. */
const PAUSE_MS_AN_ENTRANT = 20;
const RETRY_MS = 2000;

/** Resolves when the tab is on show, which may be at once. */
async function tabShown() {
  while (document.hidden) {
    await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
  }
}

/**
 * Whether a request may be left waiting. A browser has six connections to a server, which the tabs of several guests
 * would use up.
 * @param {string} code
 */
const mayWait = (code) => keysOf(code).guests.length < 2;

/** The spread keeps a server's clients from all returning in the same instant. */
const pauseToRetry = () => sleep(RETRY_MS * (0.5 + Math.random()));

export class Feed {
  /** Whether the server answered the latest request. */
  isUp = true;
  #readAt = performance.now();
  #listener;

  /**
   * @param {Tournament} tournament
   * @param {() => void} listener Called after each change to the tournament or to `isUp`.
   */
  constructor(tournament, listener) {
    this.tournament = tournament;
    this.#listener = listener;
    this.#follow();
  }

  /** The milliseconds until the next round starts by itself, if it will. */
  get untilNextRound() {
    const wait = this.tournament.next_round_in;
    return wait === null ? null : Math.max(0, wait - (performance.now() - this.#readAt));
  }

  /** Reads the tournament now, so that what has just been done to it shows. A failure is left to the next request. */
  async refresh() {
    await this.#read().catch(() => {});
  }

  /**
   * @param {number} [after]
   * @param {AbortSignal} [cancel]
   */
  async #read(after, cancel) {
    const before = this.tournament;
    const answer = await readTournament(before.code, after, cancel);
    const wasOvertaken = this.tournament !== before && this.tournament.rev > answer.rev;
    if (wasOvertaken) return;
    this.tournament = answer;
    this.#readAt = performance.now();
    this.isUp = true;
    this.#listener();
  }

  async #follow() {
    for (;;) {
      await sleep(Math.max(LEAST_PAUSE_MS, PAUSE_MS_AN_ENTRANT * this.tournament.entrants.length));
      await tabShown();
      while (!(await this.#poll())) await pauseToRetry().then(tabShown);
    }
  }

  /** Waits for a change, or for the tab to be hidden. Returns whether that went well. */
  async #poll() {
    const { code, rev } = this.tournament;
    const polling = new AbortController();
    document.addEventListener("visibilitychange", () => polling.abort(), { signal: polling.signal });
    try {
      await this.#read(this.isUp && mayWait(code) ? rev : undefined, polling.signal);
      return true;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (polling.signal.aborted) return true;
      this.isUp = false;
      this.#listener();
      return false;
    } finally {
      polling.abort();
    }
  }
}

/**
 * Tells the listener of each change to an entrant's part, also while the tab is hidden. It stops at a token that is no
 * entrant's, after telling of its part, or of `null` if it has none.
 * @param {string} code
 * @param {string} token
 * @param {(part: Part | null) => void} listener
 * @param {AbortSignal} [cancel]
 */
export async function followPart(code, token, listener, cancel) {
  /** @type {string | undefined} */
  let tag;
  while (!cancel?.aborted) {
    try {
      const part = await readPart(code, token, mayWait(code) ? tag : undefined, cancel);
      if (cancel?.aborted) return;
      if (part.tag === tag) await sleep(LEAST_PAUSE_MS);
      else listener(part);
      if (part.entrant === null) return;
      tag = part.tag;
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      if (["forbidden", "signed_out"].includes(error.code) && !cancel?.aborted) return listener(null);
      await pauseToRetry();
    }
  }
}
