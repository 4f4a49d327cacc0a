// The keys that step through the game. The board and the box for typing a move want some of the same ones.

const STEPS = new Map([
  ["Home", "first"],
  ["ArrowLeft", "previous"],
  ["ArrowRight", "next"],
  ["End", "last"],
]);

/** These step while the arrow keys are moving the board's cursor. */
const STEPS_ON_BOARD = new Map([
  ["PageUp", "previous"],
  ["PageDown", "next"],
]);

/** @param {(step: string) => void} take Is given the id of the step's button. */
export function listenForSteps(take) {
  /** A click leaves the focus on the board, but someone who clicks has no use for its cursor. */
  let isPointing = false;

  /** @param {KeyboardEvent} event */
  function stepOf({ key, target }) {
    if (!(target instanceof Element) || target.closest("dialog")) return undefined;
    if (target instanceof HTMLInputElement && target.value) return undefined;
    if (!target.closest("#board, #tray")) return STEPS.get(key);
    return STEPS_ON_BOARD.get(key) ?? (isPointing ? STEPS.get(key) : undefined);
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    const step = stepOf(event);
    if (!step) {
      isPointing = false;
      return;
    }
    event.preventDefault();
    event.stopPropagation();
    take(step);
  }

  // Capturing comes before the board's own listeners.
  document.addEventListener("pointerdown", () => (isPointing = true), { capture: true });
  document.addEventListener("keydown", press, { capture: true });
}
