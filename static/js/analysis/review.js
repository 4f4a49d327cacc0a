// The analysis of the whole game, which is asked for a part at a time.

import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { announce } from "../ui/voice.js";
import { askAnalysis, searchPersistently } from "./ask.js";

/** @import { Point, Review as Part, Source } from "../../protocol.js" */

export class Review {
  /** @type {Point[]} */
  points = [];
  /** How many points there will be, once that is known. */
  total = Infinity;
  /** Why it is not getting on, if it is not. */
  delay = "";
  /** Why it has stopped before its end, if it has. */
  failure = "";

  /**
   * @param {Source} game
   * @param {() => void} changed
   */
  constructor(game, changed) {
    this.game = game;
    this.changed = changed;
  }

  /** Goes on from the last point that it has. */
  async run() {
    this.failure = "";
    this.delay = "";
    try {
      await this.#fetchRest();
      announce(
        t("The analysis is done. It found {mistakes, plural, one {# mistake} other {# mistakes}}.", {
          mistakes: this.mistakes.length,
        }),
      );
    } catch (error) {
      this.failure = t("The analysis has stopped. {reason}", { reason: sentence(error) });
      announce(this.failure);
      this.changed();
    }
  }

  async #fetchRest() {
    const ask = () =>
      /** @type {Promise<Part>} */ (askAnalysis(this.game, { type: "review", from: this.points.length }));
    while (!this.isDone) {
      const { points, total } = await searchPersistently(ask, (error) => {
        this.delay = sentence(error);
        this.changed();
      });
      this.points.push(...points);
      this.total = total;
      this.delay = "";
      this.changed();
    }
  }

  get isDone() {
    return this.points.length >= this.total;
  }

  /** @param {number} ply */
  at(ply) {
    return this.points.find((point) => point.ply === ply);
  }

  /** Each with the ply at which it was made, the worst first. */
  get mistakes() {
    const all = this.points.flatMap(({ ply, mistakes }) => mistakes.map((mistake) => ({ ...mistake, ply })));
    return all.sort((one, other) => other.with_better - other.with_played - (one.with_better - one.with_played));
  }
}
