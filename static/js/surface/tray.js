// The tray of pieces by the board, and their keys.

import { token } from "../board/tokens.js";
import { t } from "../text/translate.js";
import { capitalised, list, pieceName } from "../text/words.js";
import { button, byId, make, refill } from "../ui/dom.js";
import { announce, notify } from "../ui/voice.js";
import { Picker, choosesPieces } from "./picker.js";

/** @import { Grid } from "./grid.js" */

/** @param {Grid} grid */
export function trayPanel(grid) {
  const { table } = grid;
  const tray = byId("tray");
  const board = byId("board");
  for (const element of [tray, board]) element.addEventListener("keydown", (event) => press(grid, event));

  /** @param {number} kind */
  const pieceButton = (kind) => {
    const piece = table.room.board.kinds[kind];
    const onclick = () => {
      board.focus({ preventScroll: true });
      grid.pickPiece(kind);
    };
    return make("button", { type: "button", value: String(kind), ariaLabel: pieceName(piece), onclick }, token(piece));
  };
  let asked = "";
  // A game that has a word for some move, such as a pass, may need a button for it.
  let isUsed = choosesPieces(table.room.position.marks) || table.room.about.phrases !== undefined;
  return () => {
    const { needsPiece, squares } = grid.picker;
    const { pending, premove, awaited } = table;
    const pieces = piecesOf(grid);
    const piece = grid.picker.piece ?? premove?.kind;
    // A button stays until its move is stored.
    const { buttons } = pending ? new Picker(pending.offered) : grid.picker;
    const children = () => [
      ...pieces.map(pieceButton),
      ...buttons.map(({ move }) => button(capitalised(move), () => table.play(move), "primary")),
    ];
    refill(tray, [pieces, buttons], children, board);
    for (const each of tray.querySelectorAll("button"))
      each.ariaPressed = each.value ? String(each.value === String(piece)) : null;
    buttons.forEach(({ move }, index) =>
      tray.children[pieces.length + index].classList.toggle(
        "unsent",
        move === pending?.move && Boolean(awaited?.isSlow),
      ),
    );
    // Once a game has needed the tray it keeps the room for it, so that the page does not jump at every move.
    isUsed ||= tray.children.length > 0;
    tray.classList.toggle("reserved", isUsed && table.room.seats.length > 0);
    tray.classList.toggle("asking", needsPiece);

    const asking = needsPiece ? String(squares.at(-1)) : "";
    if (asking && asking !== asked) tray.querySelector("button")?.focus({ preventScroll: true });
    asked = asking;
  };
}

/**
 * The pieces to choose from, for a move or a premove.
 * @param {Grid} grid
 */
const piecesOf = ({ table, picker }) => (table.premove?.isOpen ? table.premove.pieces : picker.pieces);

/**
 * @param {Grid} grid
 * @param {KeyboardEvent} event
 */
function press(grid, { key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return;
  const { table, board, picker } = grid;
  const { room } = table;
  const kind = room.board.kinds.findIndex(({ label }) => label?.toLowerCase() === key.toLowerCase());
  const isForPiece = piecesOf(grid).length > 0 && /^[\p{L}\p{N}]$/u.test(key);
  if (isForPiece && kind >= 0) {
    byId("board").focus({ preventScroll: true });
    grid.place(kind, board.position.name(board.cursor));
  } else if (isForPiece) {
    notify(
      t("There is no piece {key}. You have {names}.", {
        key,
        names: list(piecesOf(grid).map((each) => pieceName(room.board.kinds[each]))),
      }),
    );
  } else if (key === "Escape") {
    byId("board").focus({ preventScroll: true });
    if (picker.squares.length || picker.piece !== undefined) announce(t("Nothing is picked."));
    grid.cancelPick();
    table.draw();
  } else if (target instanceof HTMLButtonElement) {
    const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }
}
