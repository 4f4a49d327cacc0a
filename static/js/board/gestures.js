// Dragging, pinching and the wheel, for a board that can be zoomed.

/** @import { Camera } from "./camera.js" */

/** A press that moves less than this many pixels is a click. */
export const SLOP = 8;

/**
 * @param {HTMLElement} element
 * @param {Camera} camera
 * @param {() => void} moved Called whenever the camera has moved.
 * @param {(event: PointerEvent) => boolean} isOnPiece Whether a press is left to drag a piece.
 */
export function steerWithPointers(element, camera, moved, isOnPiece) {
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  let dragging = false;

  /** @param {MouseEvent} event */
  const pixel = (event) => {
    const { left, top } = element.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  };
  /** The middle of the fingers, and how far apart they are. */
  const grip = () => {
    const [one, other = one] = pointers.values();
    return { x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, spread: Math.hypot(one.x - other.x, one.y - other.y) };
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    if (event.isPrimary) pointers.clear();
    if (!event.isPrimary || !isOnPiece(event)) pointers.set(event.pointerId, pixel(event));
    dragging = pointers.size > 1;
  });
  element.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    const to = pixel(event);
    if (!from || !event.buttons || (!dragging && Math.hypot(to.x - from.x, to.y - from.y) < SLOP)) return;
    dragging = true;
    element.setPointerCapture(event.pointerId);
    const before = grip();
    pointers.set(event.pointerId, to);
    const after = grip();
    const held = camera.point(before.x, before.y);
    const now = camera.point(after.x, after.y);
    camera.lookAt(camera.x + held.x - now.x, camera.y + held.y - now.y);
    if (before.spread && after.spread) camera.zoom(after.spread / before.spread, camera.point(after.x, after.y));
    moved();
  });
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    element.addEventListener(type, (event) => pointers.delete(event.pointerId));
  }
  // The click that ends a drag is no move.
  element.addEventListener("click", (event) => dragging && event.detail && event.stopImmediatePropagation(), {
    capture: true,
  });

  element.addEventListener(
    "wheel",
    (event) => {
      const { x, y } = pixel(event);
      const span = camera.span;
      const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
      camera.zoom(Math.exp(-pixels / (event.ctrlKey ? 100 : 400)), camera.point(x, y));
      // With the whole board on show, the wheel is the page's again.
      if (camera.span !== span || span < camera.widest) event.preventDefault();
      moved();
    },
    { passive: false },
  );
}
