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
  const list = byId("moves");
  const typed = inputById("typed-move");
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
  let submittedAt = Infinity;
  onSubmit(byId("typed"), () => {
    table.play(typed.value);
    // It stays until the game moves on, so that a refused one can be corrected.
    if (!table.lookback.isActive) submittedAt = table.room.standing.rev;
    typed.select();
  });

  /** @type {Map<string, HTMLElement>} The items on the page, by all that decides their look. */
  let items = new Map();
  let drawn = "";
  return () => {
    const { room, lookback } = table;
    const { ply } = lookback.shown;
    const sample = sampleMove(room);
    for (const [id, to] of Object.entries(steps)) enable(byId(id), to() !== ply);
    byId("steps").hidden = !room.moves.length;
    if (room.standing.outcome && byId("typed").contains(document.activeElement)) byId("board").focus();
    byId("typed").hidden = !room.seats.length || room.standing.outcome !== null;
    if (room.standing.rev > submittedAt) [typed.value, submittedAt] = ["", Infinity];
    typed.placeholder = sample && room.isMyTurn ? `Type a move, like ${sample}` : "Type a move";

    const facts = `${room.standing.rev} ${ply}`;
    if (facts === drawn) return;
    drawn = facts;
    // An even start keeps the two columns from swapping as the list slides.
    const first = Math.max(0, ply - REACH) & ~1;
    const old = items;
    const hadFocus = list.contains(document.activeElement);
    items = new Map();
    room.moves.slice(first, ply + REACH).forEach((move, offset) => {
      const index = first + offset;
      const look = [index, move, room.mover(index), index + 1 === ply, index < room.standing.ply].join();
      items.set(look, old.get(look) ?? item(table, index, ply));
    });
    // Only the items that differ are touched, so that the browser need not lay out the rest again.
    for (const [look, element] of old) if (!items.has(look)) element.remove();
    const wanted = [...items.values()];
    wanted.forEach((element, at) => element.isConnected || list.insertBefore(element, list.children[at] ?? null));
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
    reveal(list, wanted[Math.max(0, ply - 1 - first)]);
  };
}

/**
 * @param {Table} table
 * @param {number} index
 * @param {number} shown The ply on show.
 */
function item(table, index, shown) {
  const { room } = table;
  const piece = room.token(room.mover(index));
  const isUndone = index >= room.standing.ply;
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
