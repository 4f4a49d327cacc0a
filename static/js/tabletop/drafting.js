// A move in the making, and the questions that it puts to the room.

import { Draft, isSame } from "./draft.js";

/** @import { Message, Pick } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */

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
   * @type {(() => void)[]}
   */
  #waiting = [];
  /** @type {Position | null} */
  #preview = null;

  /**
   * @param {() => Position} start The position before any step.
   * @param {(picks: Pick[]) => void} ask
   */
  constructor(start, ask) {
    this.start = start;
    this.ask = ask;
  }

  /** How the board looks after the steps that have been taken. */
  get position() {
    return this.#preview ?? this.start();
  }

  /** The move that the steps make, once it is whole. It may be before any. */
  get whole() {
    const { ready, example = null } = this.start().marks;
    return this.#whole ?? (ready ? example : null);
  }

  get steps() {
    return this.position.marks.steps ?? [];
  }

  /** The step that has been put to the room, if it is one that the room offered and so can be shown at once. */
  get pending() {
    const step = this.asked?.[this.draft.taken.length];
    return step && this.steps.some((offered) => isSame(offered, step)) ? step : [];
  }

  /** @param {Pick} pick */
  pick(pick) {
    this.#inTurn(() => this.#put(this.draft.pick(this.steps, pick)));
  }

  /**
   * Holds the beginning of a step, in place of whatever was held.
   * @param {Pick} pick
   */
  lift(pick) {
    this.#inTurn(() => (this.draft.held = [pick]));
  }

  /**
   * Ends the step that was lifted, or with nothing to end it on, gives it up.
   * @param {Pick | undefined} pick
   */
  drop(pick) {
    this.#inTurn(() => {
      const held = this.draft.held.splice(0);
      if (pick !== undefined && held.length && !held.includes(pick)) this.#put([...this.draft.taken, [...held, pick]]);
    });
  }

  takeBack() {
    this.#inTurn(() => this.#put(this.draft.takeBack()));
  }

  /**
   * Takes the room's answer or refusal, and goes on with what was done meanwhile.
   * @param {Message} message
   * @returns {boolean} Whether the steps have changed.
   */
  hear(message) {
    const { asked } = this;
    if (!asked) return false;
    const isAccepted = message.type === "drafted" && isSame(message.picks, asked.flat());
    if (isAccepted) {
      this.#preview = this.start().copy();
      this.#preview.apply(message.view);
      this.draft.taken = asked;
      this.#whole = message.move;
    }
    if (isAccepted || (message.type === "error" && message.id === "draft")) this.asked = null;
    while (!this.asked && this.#waiting.length) this.#waiting.shift()?.();
    return isAccepted;
  }

  /** @param {() => void} action */
  #inTurn(action) {
    if (this.asked) this.#waiting.push(action);
    else action();
  }

  /** @param {Pick[][] | null} steps */
  #put(steps) {
    if (steps?.length) {
      this.asked = steps;
      this.ask(steps.flat());
    } else if (steps) {
      this.draft.taken = [];
      this.#preview = this.#whole = null;
    }
  }
}
