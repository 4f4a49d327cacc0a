// Building a move a step at a time. The terminal client does the same, and the fixtures hold both to it.

/** @import { Pick } from "../../protocol.js" */

/**
 * @param {Pick[]} step
 * @param {Pick[]} start
 */
export const startsWith = (step, start) => start.every((pick, index) => step[index] === pick);

/**
 * @param {Pick[]} one
 * @param {Pick[]} other
 */
export const isSame = (one, other) => one.length === other.length && startsWith(one, other);

export class Draft {
  /**
   * The picks of each step that the room has accepted.
   * @type {Pick[][]}
   */
  taken = [];
  /**
   * What has been picked of the next step.
   * @type {Pick[]}
   */
  held = [];

  /**
   * What can be picked next, where the room offers these steps.
   * @param {Pick[][]} steps
   */
  targets(steps) {
    const { held } = this;
    return [...new Set(steps.filter((step) => startsWith(step, held)).flatMap((step) => step[held.length] ?? []))];
  }

  /**
   * Points at something. If that ends a step, takes one back or fits none, it returns the steps to put to the room.
   * @param {Pick[][]} steps
   * @param {Pick} pick
   * @returns {Pick[][] | null}
   */
  pick(steps, pick) {
    const { held, taken } = this;
    const alone = [pick];
    this.held = [];
    if (isSame(held, alone)) return null;
    if (taken.some((step) => isSame(step, alone))) return taken.filter((step) => !isSame(step, alone));
    const beginsStep = (/** @type {Pick[]} */ picks) => steps.some((step) => startsWith(step, picks));
    const onward = [...held, pick];
    const picks = !beginsStep(onward) && beginsStep(alone) ? alone : onward;
    if (!beginsStep(picks) || steps.some((step) => isSame(step, picks))) return [...taken, picks];
    this.held = picks;
    return null;
  }

  /**
   * Puts down what is held. If nothing is, it returns all the steps but the last, to put to the room.
   * @returns {Pick[][] | null}
   */
  takeBack() {
    const wasHolding = this.held.length > 0;
    this.held = [];
    return wasHolding || !this.taken.length ? null : this.taken.slice(0, -1);
  }
}
