// The move list, the buttons that look back through it, and the box for typing a move.

import { columnName } from "../board/position.js";
import { token } from "../board/tokens.js";
import { byId, enable, inputById, make, onSubmit, reveal } from "../dom.js";

/** @import { Room } from "./state.js" */
/** @import { Table } from "./table.js" */

/** How many moves are listed on each side of the one on show, so that a long game costs no more than a short one. */
const REACH = 60;

/**
 * A move that is legal now, and does not lose if that can be helped.
 * @param {Room} room
 */
export function sampleMove({ board, position: { marks } }) {
  if (marks.anywhere) return columnName(board.columns >> 1) + ((board.rows >> 1) + 1);
  return (marks.choices?.find((choice) => !choice.loses) ?? marks.choices?.[0])?.move;
}

/** @param {Table} table */
export function movesPanel(table) {
  const [list, typed] = [byId("moves"), inputById("typed-move")];
  /** @type {Record<string, () => number>} */
  const steps = {
    first: () => 0,
    previous: () => Math.max(0, table.lookback.wanted - 1),
    next: () => Math.min(table.room.moves.length, table.lookback.wanted + 1),
    live: () => table.room.standing.ply,
  };
  for (const [id, ply] of Object.entries(steps)) byId(id).onclick = () => table.look(ply());
  document.addEventListener("keydown", (event) => {
    const step = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "live" }[event.key];
    const isTaken = event.target instanceof Element && event.target.closest("input, select, dialog, #board, #tray");
    if (!step || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    table.look(steps[step]());
  });
  onSubmit(byId("typed"), () => {
    table.look(table.room.standing.ply);
    if (table.play(typed.value)) typed.value = "";
  });

  let drawn = "";
  return () => {
    const { room, lookback } = table;
    const [{ ply }, sample] = [lookback.shown, sampleMove(room)];
    for (const [id, to] of Object.entries(steps)) enable(byId(id), to() !== ply);
    byId("typed").hidden = !room.seats.length;
    typed.placeholder = sample && room.isMyTurn ? `Type a move, like ${sample}` : "Type a move";

    const facts = `${room.standing.rev} ${ply}`;
    if (facts === drawn) return;
    drawn = facts;
    // An even start keeps the two columns from swapping as the list slides.
    const first = Math.max(0, ply - REACH) & ~1;
    const items = room.moves.slice(first, ply + REACH).map((_, offset) => item(table, first + offset, ply));
    if (list.contains(document.activeElement)) list.focus({ preventScroll: true });
    list.replaceChildren(...items);
    reveal(list, items[Math.max(0, ply - 1 - first)]);
  };
}

/**
 * @param {Table} table
 * @param {number} index
 * @param {number} shown The ply on show.
 */
function item(table, index, shown) {
  const { room } = table;
  const [piece, isUndone] = [room.token(room.mover(index)), index >= room.standing.ply];
  const properties = {
    tabIndex: -1,
    ariaCurrent: index + 1 === shown ? "step" : null,
    onclick: () => table.look(index + 1),
  };
  const text = make("span", { className: isUndone ? "undone" : "" }, room.moves[index]);
  const parts = [make("small", {}, String(index + 1)), " ", ...(piece ? [token(piece)] : []), text];
  if (isUndone) parts.push(make("span", { className: "unseen" }, " (undone)"));
  return make("li", {}, make("button", { type: "button", ...properties }, ...parts));
}
