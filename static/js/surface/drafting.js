// A move in the making, and the questions that it puts to the room. Those that may come next are asked ahead, and
// a step whose answer has not come is shown from its picks.

import { sketch } from "../board/sketch.js";
import { Draft, isSame } from "./draft.js";

/** @import { Message, Pick } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */

/**
 * Something that the player does to a draft. It returns the steps to put to the room, if it makes any.
 * @typedef {(draft: Draft, offered: Pick[][]) => Pick[][] | null} Act
 */

/** With more steps on offer than this, too few of the answers would be used to ask ahead for them. */
const MOST_AHEAD = 60;

const keyOf = (/** @type {Pick[]} */ picks) => JSON.stringify(picks);

export class Drafting {
  draft = new Draft();
  /** @type {string | null} */
  #whole = null;
  /**
   * The steps that have been put to the room, while its answer is on the way.
   * @type {Pick[][] | null}
   */
  asked = null;
  /**
   * What the player has done meanwhile.
   * @type {Act[]}
   */
  #waiting = [];
  /** @type {Position | null} */
  #preview = null;
  /**
   * The room's answers by their picks, with null for one that has been asked for ahead and is on its way.
   * @type {Map<string, (Message & { type: "drafted" }) | null>}
   */
  #answers = new Map();

  /**
   * @param {() => Position} start The position before any step.
   * @param {(picks: Pick[]) => void} ask
   */
  constructor(start, ask) {
    this.start = start;
    this.ask = ask;
  }

  /** How the board looks after the steps that the room has accepted. */
  get #accepted() {
    return this.#preview ?? this.start();
  }

  /** How it looks after those that are on their way too. */
  get position() {
    const { unanswered } = this;
    if (!unanswered.length) return this.#accepted;
    const position = this.#accepted.copy();
    for (const step of unanswered) position.apply(sketch(position, step));
    return position;
  }

  /** The move that the steps make, once it is whole. It may be before any. */
  get whole() {
    const { ready, example = null } = this.start().marks;
    return this.#whole ?? (ready ? example : null);
  }

  get steps() {
    return this.#accepted.marks.steps ?? [];
  }

  /** The draft as it will be if the room goes on offering the same steps. */
  get expected() {
    if (!this.asked || !this.#isLikely(this.asked)) return this.draft;
    const draft = Object.assign(new Draft(), { taken: this.asked });
    for (const act of this.#waiting) {
      const steps = act(draft, this.steps);
      if (steps && !this.#isLikely(steps)) break;
      draft.taken = steps ?? draft.taken;
    }
    return draft;
  }

  /** The steps of that which the room has yet to accept. */
  get unanswered() {
    return this.expected.taken.filter((step) => !this.draft.taken.includes(step));
  }

  /** @param {Pick} pick */
  pick(pick) {
    this.#inTurn((draft, offered) => draft.pick(offered, pick));
  }

  /**
   * Holds the beginning of a step, in place of whatever was held.
   * @param {Pick} pick
   */
  lift(pick) {
    this.#inTurn((draft) => {
      draft.held = [pick];
      return null;
    });
  }

  /**
   * Ends the step that was lifted, or with nothing to end it on, gives it up.
   * @param {Pick | undefined} pick
   */
  drop(pick) {
    this.#inTurn((draft) => {
      const held = draft.held.splice(0);
      return pick !== undefined && held.length && !held.includes(pick) ? [...draft.taken, [...held, pick]] : null;
    });
  }

  takeBack() {
    this.#inTurn((draft) => draft.takeBack());
  }

  /**
   * Asks about what the player has done while waiting, or else about each step that they could take next.
   * @param {(picks: Pick[]) => boolean} ask Returns whether it could.
   */
  askAhead(ask) {
    const { taken } = this.expected;
    const next = this.steps.length > MOST_AHEAD ? [] : this.steps.map((step) => [...taken, step]);
    for (const steps of this.asked ? [taken] : next) {
      const picks = steps.flat();
      const isKnown = !picks.length || this.#answers.has(keyOf(picks)) || steps === this.asked;
      if (!isKnown && ask(picks)) this.#answers.set(keyOf(picks), null);
    }
  }

  /**
   * Takes the room's answer or refusal, and goes on with what was done meanwhile.
   * @param {Message} message
   * @returns {boolean} Whether the steps have changed.
   */
  hear(message) {
    const { asked } = this;
    if (message.type === "drafted") this.#answers.set(keyOf(message.picks), message);
    if (!asked) return false;
    const isAccepted = this.#accept(asked);
    if (isAccepted || (message.type === "error" && message.id === "draft")) this.asked = null;
    for (const act of this.asked ? [] : this.#waiting.splice(0)) this.#inTurn(act);
    return isAccepted;
  }

  /**
   * Whether each of these steps has been accepted or is on offer.
   * @param {Pick[][]} steps
   */
  #isLikely(steps) {
    const known = [...this.draft.taken, ...this.steps];
    return steps.every((step) => known.some((other) => isSame(other, step)));
  }

  /** @param {Act} act */
  #inTurn(act) {
    if (this.asked) return void this.#waiting.push(act);
    const steps = act(this.draft, this.steps);
    if (!steps || this.#accept(steps)) return;
    this.asked = steps;
    this.ask(steps.flat());
  }

  /**
   * Makes these the steps taken, if it is known what they lead to.
   * @param {Pick[][]} steps
   */
  #accept(steps) {
    const answer = this.#answers.get(keyOf(steps.flat()));
    if (steps.length && !answer) return false;
    this.draft.taken = steps;
    this.#whole = answer?.move ?? null;
    this.#preview = answer ? this.start().copy() : null;
    if (answer) this.#preview?.apply(answer.view);
    return true;
  }
}
