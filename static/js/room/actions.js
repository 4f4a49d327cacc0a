// The buttons for undo, redo, resigning, saving and help.

import { ROOT } from "../api.js";
import { showDialog } from "../dialog.js";
import { button, byId, enable, make } from "../dom.js";
import { sampleMove } from "./moves.js";

/** @import { Room } from "./state.js" */
/** @import { Table } from "./table.js" */

const UNDO_RULES = {
  ask: "Undo takes back your last move and all since, once everyone else who is seated agrees.",
  free: "Undo takes back your last move and all since, at once.",
  off: "Moves cannot be undone in this room.",
};

/** @param {Table} table */
export function actionsPanel(table) {
  /** @type {Record<string, [allowed: (room: Room) => boolean, action: () => void]>} */
  const actions = {
    undo: [
      (room) => room.canSteer && room.standing.ply > room.fixed,
      () => table.send({ type: "undo", rev: table.room.standing.rev }),
    ],
    redo: [
      (room) => room.canSteer && room.standing.undone > 0,
      () => table.send({ type: "redo", rev: table.room.standing.rev }),
    ],
    resign: [
      (room) => room.seats.length > 0 && !room.standing.outcome,
      () => table.askThenSend({ type: "resign", seat: null }, "Resign this game?", "This cannot be undone.", "Resign"),
    ],
    help: [() => true, () => showHelp(table)],
  };
  for (const [id, [allowed, action]] of Object.entries(actions))
    byId(id).onclick = () => void (allowed(table.room) && action());
  byId("download").setAttribute("href", new URL(`api/rooms/${table.connection.ticket.code}/save`, ROOT).href);
  return () => {
    for (const [id, [allowed]] of Object.entries(actions)) enable(byId(id), allowed(table.room));
  };
}

/** @param {Table} table */
function showHelp({ room, board }) {
  const sample = sampleMove(room);
  const settings = Object.entries(room.options).map(([key, value]) => `${key}=${value}`);
  const sections = {
    Rules: [...room.about.rules, settings.length > 0 && `This game has ${settings.join(", ")}.`],
    Moving: [
      "Click or tap a square. If the move has a piece too, choose it below the board, before or after.",
      "On the board, the arrow keys move and Enter plays. A piece's own key, if it has a letter or digit, plays it there.",
      board.zoomable && "Drag to pan. Pinch, scroll, or press + and − to zoom. Shift and an arrow cross ten squares.",
      room.about.notation,
      sample && `A move that is legal now: ${sample}`,
    ],
    "Going back": [UNDO_RULES[room.undo], "Click a move in the list to look at that position. Only you see it."],
  };
  const contents = Object.entries(sections).flatMap(([title, paragraphs]) => [
    make("h3", {}, title),
    ...paragraphs.flatMap((text) => (text ? [make("p", {}, text)] : [])),
  ]);
  // The focus starts at the top, or a long page would open scrolled to its button.
  Object.assign(contents[0], { tabIndex: -1, autofocus: true });
  showDialog(room.about.name, contents, (close) => [button("Close", close, "primary")]);
}
