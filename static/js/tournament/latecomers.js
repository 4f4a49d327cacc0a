// Who has yet to come to their board. Only the small boards say, so they are read for as long as that can change.

import { request } from "../site/api.js";
import { isInView } from "../ui/dom.js";
import { isLive } from "./phrases.js";
import { route } from "./routes.js";

/** @import { Glimpses, Pairing } from "../../protocol.js" */
/** @import { Feed } from "./feed.js" */

const REFRESH_MS = 2000;

export class Latecomers {
  /** @type {Map<string | null, number[]>} The seats that are awaited, by room. */
  #awaited = new Map();
  #feed;
  #list;
  #listener;

  /**
   * @param {Feed} feed
   * @param {HTMLElement} list The pairings. Nothing is asked while they are out of sight.
   * @param {() => void} listener Called after each answer.
   */
  constructor(feed, list, listener) {
    this.#feed = feed;
    this.#list = list;
    this.#listener = listener;
    setTimeout(() => this.#follow());
  }

  /** @param {Pairing} pairing */
  seatsOf(pairing) {
    return isLive(pairing) ? (this.#awaited.get(pairing.room) ?? []) : [];
  }

  get #isWorthAsking() {
    if (document.hidden || !this.#list.isConnected || !isInView(this.#list)) return false;
    const live = this.#feed.tournament.rounds.at(-1)?.filter(isLive) ?? [];
    return live.some(({ room }) => this.#awaited.get(room)?.length !== 0);
  }

  async #follow() {
    // The feed tells of a lost connection, and the next turn tries again.
    if (this.#isWorthAsking) await this.#read().then(this.#listener, () => {});
    setTimeout(() => this.#follow(), REFRESH_MS);
  }

  async #read() {
    /** @type {number | null} */
    let page = 1;
    while (page !== null) {
      const path = route(this.#feed.tournament.code, `/boards?page=${page}`);
      const { boards, next } = /** @type {Glimpses} */ (await request(path, { token: "" }));
      for (const { room, awaited } of boards) this.#awaited.set(room, awaited);
      page = next;
    }
  }
}
