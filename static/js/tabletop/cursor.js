// Pointing at the cells of a board, by mouse, finger and keyboard.

import { t } from "../text/translate.js";
import { dragPieces } from "./drag.js";
import { isPickKey, isShortcut } from "./parts.js";

/** @import { Hands, Scene } from "./scene.js" */
/** @import { Spot } from "./spot.js" */

/** A finger cannot be sure of a cell that is fewer pixels across than this, so its first tap only aims. */
const FINGER = 32;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export const CURSOR_HELP = t(
  "On the board, the arrow keys move, N goes to the next square that can be picked, and Enter picks it.",
);

export class Cursor {
  /**
   * What is on show.
   * @type {Scene | undefined}
   */
  scene;

  /**
   * @param {Spot[]} spots
   * @param {Spot} first
   * @param {(from: Spot, right: number, down: number) => Spot} neighbour Where an arrow key leads.
   */
  constructor(spots, first, neighbour) {
    this.spots = spots;
    this.spot = first;
    this.neighbour = neighbour;
    first.element.tabIndex = 0;
  }

  focus() {
    this.spot.element.focus({ preventScroll: true });
  }

  /**
   * @param {HTMLElement} grid
   * @param {Hands} hands
   */
  listen(grid, hands) {
    const spotAt = (/** @type {EventTarget | null} */ target) => this.spots.find(({ element }) => element === target);
    const canLift = (/** @type {Spot} */ { square }) => this.scene?.movable.includes(square) ?? false;
    dragPieces(grid, spotAt, canLift, hands);
    let isTouch = false;
    grid.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
    grid.addEventListener("click", ({ target, detail }) => {
      const spot = spotAt(target);
      const { isOnePick, isEarly, targets = [], aimed } = this.scene ?? {};
      if (!spot) return;
      const isUnsure = isTouch && detail > 0 && spot.element.offsetWidth < FINGER;
      this.#moveTo(spot);
      const wouldPlay = isEarly ? !spot.piece : isOnePick && targets.includes(spot.square);
      if (isUnsure && wouldPlay && aimed !== spot.square) hands.aim(spot.square);
      else if (detail < 2 || aimed === spot.square) hands.pick(spot.square);
    });
    grid.addEventListener("focusin", ({ target }) => this.#moveTo(spotAt(target) ?? this.spot));
    grid.addEventListener("keydown", (event) => {
      const next = this.#spotAfter(event.key);
      if (isShortcut(event) || (!next && !isPickKey(event))) return;
      event.preventDefault();
      if (next) this.#moveTo(next);
      else if (!event.repeat) hands.pick(this.spot.square);
    });
  }

  /**
   * Where a key takes the cursor, if it is one that does.
   * @param {string} key
   */
  #spotAfter(key) {
    if (key === "n" || key === "N") {
      const start = this.spots.indexOf(this.spot) + 1;
      const onward = [...this.spots.slice(start), ...this.spots.slice(0, start)];
      return onward.find(({ square }) => this.scene?.targets.includes(square)) ?? this.spot;
    }
    return key in ARROWS ? this.neighbour(this.spot, ...ARROWS[key]) : undefined;
  }

  /** @param {Spot} spot */
  #moveTo(spot) {
    this.spot.element.tabIndex = -1;
    this.spot = spot;
    spot.element.tabIndex = 0;
    this.focus();
  }
}
