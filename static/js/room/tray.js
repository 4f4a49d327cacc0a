// The tray of pieces below the board, and their keys.

import { token } from "../board/tokens.js";
import { button, byId, make, refill } from "../dom.js";
import { capitalised, pieceName } from "../words.js";
import { announce } from "./voice.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function trayPanel(table) {
  const tray = byId("tray");
  const board = byId("board");
  for (const element of [tray, board]) element.addEventListener("keydown", (event) => press(table, event));

  /** @param {number} kind */
  const pieceButton = (kind) => {
    const piece = table.room.board.kinds[kind];
    const onclick = () => {
      board.focus({ preventScroll: true });
      table.pickPiece(kind);
    };
    return make("button", { type: "button", value: String(kind), ariaLabel: pieceName(piece), onclick }, token(piece));
  };
  let asked = "";
  let isUsed = false;
  return () => {
    const { pieces, buttons, piece, needsPiece, squares } = table.picker;
    const children = () => [
      ...pieces.map(pieceButton),
      ...buttons.map(({ move }) => button(capitalised(move), () => table.play(move), "primary")),
    ];
    refill(tray, [pieces, buttons], children, board);
    for (const each of tray.querySelectorAll("button"))
      each.ariaPressed = each.value ? String(each.value === String(piece)) : null;
    // Once a game has needed the tray it keeps the room for it, so that the page does not jump at every move.
    isUsed ||= tray.children.length > 0;
    tray.classList.toggle("reserved", isUsed && !table.room.standing.outcome);
    tray.classList.toggle("asking", needsPiece);

    const asking = needsPiece ? String(squares.at(-1)) : "";
    if (asking && asking !== asked) {
      announce(`What goes on ${asking}?`);
      tray.querySelector("button")?.focus();
    }
    asked = asking;
  };
}

/**
 * @param {Table} table
 * @param {KeyboardEvent} event
 */
function press(table, { key, target, ctrlKey, metaKey, altKey }) {
  if (ctrlKey || metaKey || altKey) return;
  const kind = table.picker.pieces.find(
    (kind) => table.room.board.kinds[kind].label?.toLowerCase() === key.toLowerCase(),
  );
  if (kind !== undefined || key === "Escape") {
    byId("board").focus({ preventScroll: true });
    table.cancelPick();
    if (kind !== undefined) table.place(kind, table.board.position.name(table.board.cursor));
  } else if (target instanceof HTMLButtonElement) {
    const next = { ArrowLeft: target.previousElementSibling, ArrowRight: target.nextElementSibling }[key];
    if (next instanceof HTMLElement) next.focus();
  }
}
