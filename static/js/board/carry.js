// Dragging a piece across the canvas. A press anywhere else is left to pan the board.

import { SLOP } from "./gestures.js";

/**
 * @typedef {object} Carrier
 * @property {(event: MouseEvent) => number | undefined} liftable The square under a pointer, if its piece can move.
 * @property {(square: number) => void} lift
 * @property {(event: PointerEvent) => void} move
 * @property {(event: PointerEvent | undefined) => void} drop Has no event if the drag was broken off.
 */

/**
 * @param {HTMLElement} element
 * @param {Carrier} carrier
 */
export function carryPieces(element, carrier) {
  /** @type {{ square: number, start: PointerEvent } | undefined} */
  let press;
  let isLifted = false;

  element.addEventListener("pointerdown", (start) => {
    if (!start.isPrimary) return;
    const square = start.button === 0 ? carrier.liftable(start) : undefined;
    press = square === undefined ? undefined : { square, start };
    isLifted = false;
  });
  element.addEventListener("pointermove", (event) => {
    if (event.pointerId !== press?.start.pointerId || !event.buttons) return;
    const { square, start } = press;
    if (!isLifted && Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) >= SLOP) {
      isLifted = true;
      element.setPointerCapture(event.pointerId);
      carrier.lift(square);
    }
    if (isLifted) carrier.move(event);
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => {
      if (event.pointerId !== press?.start.pointerId) return;
      press = undefined;
      if (isLifted) carrier.drop(type === "pointerup" ? event : undefined);
    });
  }
  // A finger on a piece must not scroll the page, as it does on the rest of the board.
  element.addEventListener("touchmove", (event) => press && event.preventDefault(), { passive: false });
  // The click that ends a drag is no pick.
  element.addEventListener("click", (event) => isLifted && event.detail && event.stopImmediatePropagation(), {
    capture: true,
  });
}
