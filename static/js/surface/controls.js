// What stands below the table: the news, the moves that are buttons, Take back and Confirm, and what is shown on request.

import { withNames } from "../game/events.js";
import { shortName } from "../game/names.js";
import { face } from "../tabletop/faces.js";
import { t } from "../text/translate.js";
import { capitalised, scoresOf } from "../text/words.js";
import { button, byId, enable, make, refill, setText } from "../ui/dom.js";
import { showAside, showSheet } from "./asides.js";

/** @import { Choice, Marks } from "../../protocol.js" */
/** @import { AnyTable } from "./surface.js" */
/** @import { Tabletop } from "./tabletop.js" */

/** @param {Tabletop} tabletop */
export function controlsPanel(tabletop) {
  const { table } = tabletop;
  const [board, tray] = [byId("board"), byId("tray")];
  const news = make("p", { className: "news" });
  const moves = make("div", { className: "answers" });
  const requests = make("div", { className: "answers" });
  const takeBack = button(t("Take back"), () => tabletop.takeBack(), "repeats");
  const confirm = button(t("Confirm"), () => tabletop.confirm(), "primary");
  tray.replaceChildren(news, make("div", { className: "buttons" }, requests, moves));
  tray.classList.add("controls");
  tray.ariaLabel = t("Your move");
  for (const element of [board, tray]) element.addEventListener("keydown", (event) => press(tabletop, event));

  /** @type {Element | null} */
  let lastWanted = null;
  return () => {
    const { room, pending, awaited } = table;
    const { marks, canMove, drafting } = tabletop;
    setText(news, tabletop.hasPlates ? withNames(room, marks.news) : standing(table, marks));

    const { targets } = tabletop;
    const aimed = table.lookback.isActive ? undefined : tabletop.aimed;
    const hasSteps = tabletop.hasSteps && !room.standing.forced;
    const choices = canMove && !room.standing.forced ? ((pending?.offered ?? room.position.marks).choices ?? []) : [];
    const words = wordButtons(tabletop, choices);
    const pieces = tabletop.loosePieces;
    const isOnlyWords = !targets.length && !hasSteps && !pending;
    // What is held on the board is put down by pointing at it again.
    const isInMenu = tabletop.opened !== undefined;
    const isRaised = typeof aimed === "number";
    const isHolding =
      isInMenu || isRaised || typeof drafting.draft.held[0] === "number" || drafting.draft.held.length > 1;
    const buttons = () => [
      ...words.map((move, index) =>
        button(capitalised(move), () => table.play(move), isOnlyWords && !index ? "primary" : ""),
      ),
      ...pieces.map((kind) => pieceButton(tabletop, kind)),
      ...(aimed === undefined
        ? []
        : [button(t("Play {name}", { name: tabletop.name(aimed) }), () => tabletop.point(aimed), "primary")]),
      ...(hasSteps ? [takeBack, confirm] : isHolding ? [takeBack] : []),
    ];
    refill(moves, [hasSteps, isHolding, words, pieces, aimed, table.givenHint], buttons, board);
    const { taken, held } = drafting.expected;
    enable(takeBack, !pending && (isInMenu || isRaised || taken.length + held.length > 0));
    enable(confirm, drafting.whole !== null || drafting.asked !== null);
    const unsent = awaited?.isSlow ? pending?.move : undefined;
    words.forEach((move, index) => moves.children[index].classList.toggle("unsent", move === unsent));
    confirm.classList.toggle("unsent", unsent === drafting.whole);

    const asides = (marks.zones ?? []).filter(({ role }) => role === "aside").map(({ name }) => name);
    const requestButtons = () => [
      ...asides.map((name) => button(name, () => showAside(room, tabletop.marks, name), "quiet")),
      ...(marks.sheet ? [button(t("Scores"), () => showSheet(room, tabletop.marks), "quiet")] : []),
    ];
    refill(requests, [asides, Boolean(marks.sheet)], requestButtons, board);

    // The keyboard goes to the button that the move is waiting for.
    const isWhole = hasSteps && drafting.whole !== null && !room.position.marks.ready;
    const firstButton = isOnlyWords || isInMenu ? moves.firstElementChild : moves.querySelector(".piece, .named");
    const wanted = isWhole ? confirm : firstButton;
    // A turn often comes while the window is in the background, where nothing matches `:focus-visible`.
    const focused = document.activeElement;
    const isByKeyboard = board.contains(focused) && (focused?.matches(":focus-visible") || !document.hasFocus());
    if (wanted !== lastWanted && wanted instanceof HTMLElement && isByKeyboard) wanted.focus({ preventScroll: true });
    lastWanted = wanted;
  };
}

/**
 * The moves to show as buttons: those of the open menu, or else those that are in none.
 * @param {Tabletop} tabletop
 * @param {Choice[]} choices
 */
function wordButtons({ menus, opened }, choices) {
  const moves = choices.filter(({ picks }) => picks?.length === 0).map(({ move }) => move);
  const pieceOf = (/** @type {string} */ move) => menus.find((menu) => menu.moves.includes(move))?.piece;
  return moves.filter((move) => pieceOf(move) === opened);
}

/**
 * @param {Tabletop} tabletop
 * @param {number} kind
 */
function pieceButton(tabletop, kind) {
  const onclick = () => tabletop.point(kind);
  const { room, givenHint } = tabletop.table;
  const piece = room.board.kinds[kind];
  const element = piece.name
    ? button(tabletop.name(kind), onclick, "named")
    : make("button", { type: "button", className: "piece", onclick }, face(piece));
  element.classList.toggle("hinted", givenHint?.picks?.includes(kind) ?? false);
  return element;
}

/**
 * The caption, the scores and the news, for a board that has no place for them.
 * @param {AnyTable} table
 * @param {Marks} marks
 */
function standing({ room, listsSeats }, marks) {
  const facts = listsSeats ? [] : (marks.facts ?? []);
  const scores =
    scoresOf(marks)?.map((score, seat) => t("{name} has {score, number}", { name: shortName(room, seat), score })) ??
    facts.flatMap((fact, seat) => (fact ? [`${shortName(room, seat)}: ${fact}`] : []));
  const standing = [marks.caption, scores.join(", ")].filter(Boolean).join(": ");
  return [standing, withNames(room, marks.news)].filter(Boolean).join(". ");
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
