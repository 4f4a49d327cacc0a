// Dragging the top piece of a pile or a cell to another.

/** @import { Pick } from "../../protocol.js" */
/** @import { Hands } from "./scene.js" */

/** A pointer that moves fewer pixels than this is clicking. */
const SLACK = 8;

/** @param {Element | null | undefined} piece */
export const isDragged = (piece) => piece?.classList.contains("dragged") ?? false;

/**
 * @template {{ square: Pick, top: Element | null }} Pile
 * @param {HTMLElement} board
 * @param {(target: EventTarget | null) => Pile | undefined} pileAt
 * @param {(pile: Pile) => boolean} canLift
 * @param {{ lift: Hands["lift"], drop: Hands["drop"] }} hands
 */
export function dragPieces(board, pileAt, canLift, hands) {
  /** @type {{ pile: Pile, start: PointerEvent, checker?: HTMLElement, home?: DOMRect } | undefined} */
  let drag;

  board.addEventListener("pointerdown", (start) => {
    const pile = pileAt(start.target);
    if (start.isPrimary) drag = pile && start.button === 0 && canLift(pile) ? { pile, start } : undefined;
  });

  // A quick pointer may have left the board by its first move.
  document.addEventListener("pointermove", ({ clientX, clientY, pointerId, buttons }) => {
    if (pointerId !== drag?.start.pointerId || !buttons) return;
    const { pile, start } = drag;
    if (!drag.checker && Math.hypot(clientX - start.clientX, clientY - start.clientY) > SLACK) {
      if (!(pile.top instanceof HTMLElement)) return;
      Object.assign(drag, { checker: pile.top, home: pile.top.getBoundingClientRect() });
      // The click that ends a drag then goes to the board, and not to a pile.
      board.setPointerCapture(pointerId);
      pile.top.classList.add("dragged");
      hands.lift(pile.square);
    }
    const { checker, home } = drag;
    if (!checker || !home) return;
    checker.style.translate = `${clientX - home.x - home.width / 2}px ${clientY - home.y - home.height / 2}px`;
  });

  /** @param {PointerEvent} event */
  const release = ({ type, clientX, clientY, pointerId }) => {
    if (pointerId !== drag?.start.pointerId) return;
    const { checker, pile } = drag;
    drag = undefined;
    if (!checker) return;
    const landing = type === "pointerup" ? pileAt(document.elementFromPoint(clientX, clientY)) : undefined;
    // One that is let go where it was stays picked, as after a click that slipped.
    if (landing?.square !== pile.square) hands.drop(landing?.square);
    checker.classList.remove("dragged");
    checker.style.translate = "";
  };
  document.addEventListener("pointerup", release);
  document.addEventListener("pointercancel", release);
}
