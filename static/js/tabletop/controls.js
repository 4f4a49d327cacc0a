// What stands below the table: the news, the moves that are buttons, Take back and Confirm, and what is shown on request.

import { button, byId, enable, make, refill, setText } from "../dom.js";
import { withNames } from "../room/events.js";
import { capitalised } from "../words.js";
import { showAside, showSheet } from "./asides.js";

/** @import { Tabletop } from "./tabletop.js" */

/** @param {Tabletop} tabletop */
export function controlsPanel(tabletop) {
  const { table } = tabletop;
  const [board, tray] = [byId("board"), byId("tray")];
  const news = make("p", { className: "news" });
  const moves = make("div", { className: "answers" });
  const requests = make("div", { className: "answers" });
  const takeBack = button("Take back", () => tabletop.takeBack(), "repeats");
  const confirm = button("Confirm", () => tabletop.confirm(), "primary");
  tray.replaceChildren(news, make("div", { className: "buttons" }, requests, moves));
  tray.classList.add("controls");
  tray.ariaLabel = "Your move";
  for (const element of [board, tray]) element.addEventListener("keydown", (event) => press(tabletop, event));

  /** @type {Element | null} */
  let lastWanted = null;
  return () => {
    const { room } = table;
    const { marks, canMove, drafting } = tabletop;
    setText(news, withNames(room, marks.news));

    const hasSteps = canMove && room.position.marks.steps !== undefined && !room.standing.forced;
    const words =
      canMove && !room.standing.forced ? (marks.choices ?? []).filter(({ picks }) => picks?.length === 0) : [];
    const wordButtons = () =>
      words.map(({ move }, index) => button(capitalised(move), () => table.play(move), index ? "" : "primary"));
    refill(moves, [hasSteps, words], () => (hasSteps ? [takeBack, confirm] : wordButtons()), board);
    enable(takeBack, drafting.draft.taken.length + drafting.draft.held.length > 0);
    enable(confirm, drafting.whole !== null);

    const asides = (marks.zones ?? []).filter(({ role }) => role === "aside").map(({ name }) => name);
    const requestButtons = () => [
      ...asides.map((name) => button(name, () => showAside(room, tabletop.marks, name), "quiet")),
      ...(marks.sheet ? [button("Scores", () => showSheet(room, tabletop.marks), "quiet")] : []),
    ];
    refill(requests, [asides, Boolean(marks.sheet)], requestButtons, board);

    // The keyboard goes to the button that the move is waiting for.
    const wanted = hasSteps ? (drafting.whole === null ? null : confirm) : moves.firstElementChild;
    const isByKeyboard = board.querySelector(":focus-visible") !== null;
    if (wanted !== lastWanted && wanted instanceof HTMLElement && isByKeyboard) wanted.focus({ preventScroll: true });
    lastWanted = wanted;
  };
}

/**
 * @param {Tabletop} tabletop
 * @param {KeyboardEvent} event
 */
function press(tabletop, event) {
  const { key, target, repeat } = event;
  // A key that is held down must not go on to press whatever gets the focus next.
  if (repeat && (key === "Enter" || key === " ")) event.preventDefault();
  if (key === "Backspace" || key === "Escape") {
    byId("board").focus({ preventScroll: true });
    tabletop.takeBack();
  } else if (target instanceof HTMLButtonElement) {
    const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }
}
