// The small boards of the games in play, which are fetched only while they are in sight.

import { request } from "../site/api.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { button, isInView, make, setText } from "../ui/dom.js";
import { aside } from "./forms.js";
import { isLive } from "./phrases.js";
import { route } from "./routes.js";
import { Tile } from "./tile.js";

/** @import { Glimpse, Glimpses, Tournament } from "../../protocol.js" */
/** @import { Feed } from "./feed.js" */
/** @import { Section } from "./sections.js" */

const REFRESH_MS = 2000;

/** @param {Tournament} tournament */
export const hasLiveGames = ({ rounds }) => rounds.at(-1)?.some(isLive) ?? false;

export class Boards {
  element = make("ul", { className: "small-boards" });
  /** @type {Glimpse[]} */
  glimpses = [];
  page = 1;
  /** @type {number | null} */
  nextPage = null;
  problem = "";
  /** @type {Map<string, Tile>} By room. */
  #tiles = new Map();
  #askedAt = -Infinity;
  #isAsking = false;
  #feed;
  #listener;

  /**
   * @param {Feed} feed
   * @param {() => void} listener Called after each answer.
   */
  constructor(feed, listener) {
    this.#feed = feed;
    this.#listener = listener;
    setInterval(() => this.#refreshIfDue(), REFRESH_MS / 10);
  }

  /** @param {number} page */
  turnTo(page) {
    this.page = page;
    this.#askedAt = -Infinity;
  }

  /** @param {Glimpse[]} shown */
  draw(shown) {
    const { rounds, clock } = this.#feed.tournament;
    const pairings = rounds.at(-1) ?? [];
    const live = shown.flatMap((glimpse) => {
      const index = pairings.findIndex((pairing) => pairing.room === glimpse.room && isLive(pairing));
      return index < 0 ? [] : [{ glimpse, index, tile: this.#tiles.get(glimpse.room) ?? new Tile(glimpse.room) }];
    });
    const before = this.#tiles;
    this.#tiles = new Map(live.map(({ glimpse, tile }) => [glimpse.room, tile]));
    for (const [room, tile] of before) if (!this.#tiles.has(room)) tile.element.remove();
    live.forEach(({ tile }, place) => {
      if (this.element.children[place] !== tile.element)
        this.element.insertBefore(tile.element, this.element.children[place]);
    });
    for (const { glimpse, index, tile } of live) tile.draw(glimpse, pairings[index].players, index + 1, clock);
  }

  async #refreshIfDue() {
    const isDue = !this.#isAsking && performance.now() - this.#askedAt >= REFRESH_MS;
    const isInSight = () => !document.hidden && this.element.isConnected && isInView(this.element);
    if (!isDue || !hasLiveGames(this.#feed.tournament) || !isInSight()) return;
    this.#isAsking = true;
    this.#askedAt = performance.now();
    try {
      const path = route(this.#feed.tournament.code, `/boards?page=${this.page}`);
      const { boards, next } = /** @type {Glimpses} */ (await request(path, { token: "" }));
      Object.assign(this, { glimpses: boards, nextPage: next, problem: "" });
      if (!boards.length && this.page > 1) this.turnTo(1);
    } catch (error) {
      this.problem = sentence(error);
    }
    this.#isAsking = false;
    this.#listener();
  }
}

/** @type {Section} */
export function boardsSection({ feed }) {
  const boards = new Boards(feed, draw);
  const note = aside("");
  const earlier = button(t("Earlier boards"), () => boards.turnTo(Math.max(1, boards.page - 1)), "quiet");
  const later = button(t("Later boards"), () => boards.turnTo(boards.nextPage ?? boards.page), "quiet");
  function draw() {
    boards.draw(boards.glimpses);
    const isOn = hasLiveGames(feed.tournament);
    const loading = boards.element.children.length ? "" : t("Loading…");
    setText(note, isOn ? boards.problem || loading : t("No game is being played on a screen now."));
    earlier.hidden = !isOn || boards.page === 1;
    later.hidden = !isOn || boards.nextPage === null;
  }
  return {
    element: make("div", {}, note, boards.element, make("div", { className: "actions" }, earlier, later)),
    draw,
  };
}
