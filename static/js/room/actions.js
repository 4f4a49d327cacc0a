// The buttons for a hint, undo, redo, a draw, resigning, saving and help.

import { ROOT } from "../api.js";
import { showPage } from "../dialog.js";
import { byId, enable, make } from "../dom.js";
import { absenceRule } from "./events.js";
import { sampleMove } from "./moves.js";
import { who } from "./names.js";
import { choosesPieces, movesPieces } from "./picker.js";
import { notify } from "./voice.js";

/** @import { CommandKind } from "../../protocol.js" */
/** @import { Room } from "./state.js" */
/** @import { Table } from "./table.js" */

const UNDO_RULES = {
  ask: "Undo takes back your last move and all since, once everyone else who is seated agrees.",
  free: "Undo takes back your last move and all since, at once.",
  off: "Moves cannot be undone in this room.",
};

/** @param {Table} table */
export function actionsPanel(table) {
  /** @type {[CommandKind, () => void][]} */
  const actions = [
    ["hint", () => table.askForHint()],
    ["undo", () => undo(table)],
    ["redo", () => table.send({ type: "redo", rev: table.room.standing.rev })],
    ["resign", () => resign(table)],
    ["draw", () => draw(table)],
  ];
  for (const [command, action] of actions) {
    byId(command).onclick = () => {
      // The room knows best why it would refuse.
      if (table.room.allows(command) || command !== "resign") action();
      else table.send({ type: "resign", seat: null });
    };
  }
  byId("help").onclick = () => showHelp(table);
  byId("download").onclick = (event) => {
    if (table.connection.isUp) return;
    event.preventDefault();
    notify("Saving needs the connection, which is lost. The game is safe on the server.");
  };
  return () => {
    const save = `api/rooms/${table.connection.ticket.code}/save?seats=${table.room.seats.join()}`;
    byId("download").setAttribute("href", new URL(save, ROOT).href);
    byId("draw").hidden = table.room.rulesOut("draw");
    byId("hint").hidden = table.room.rulesOut("hint");
    for (const [command] of actions) enable(byId(command), table.room.allows(command));
  };
}

/** @param {Table} table */
function undo(table) {
  const { rev, ply } = table.room.standing;
  // The host of a room of bots has made no move, so an undo would go all the way back.
  table.send(table.room.seats.length || !ply ? { type: "undo", rev } : { type: "seek", ply: ply - 1, rev });
}

/** @param {Table} table */
function draw(table) {
  const { room } = table;
  const command = /** @type {const} */ ({ type: "draw", rev: room.standing.rev });
  if (room.takesAtOnce("draw")) table.askThenSend(command, "End the game as a draw?", "This cannot be undone.", "Draw");
  else table.send(command);
}

/** @param {Table} table */
function resign(table) {
  const { seats, permissions } = table.room;
  const seat = permissions?.default_seat ?? seats[0];
  const title = seats.length > 1 ? `Resign for ${who(table.room, seat)}?` : "Resign this game?";
  table.askThenSend({ type: "resign", seat }, title, "This cannot be undone.", "Resign");
}

/** @param {Table} table */
function showHelp({ room, board }) {
  const sample = sampleMove(room);
  const sections = {
    Rules: [...room.about.rules, room.settings && `This game: ${room.settings}.`, room.about.imbalance],
    Moving: [
      howToPoint(room),
      "On the board, the arrow keys move and Enter plays.",
      choosesPieces(room.position.marks) && "A piece's own letter or digit plays it where the cursor is.",
      board.zoomable && "Drag to pan. Pinch, scroll, or press + and − to zoom. Shift and an arrow cross ten squares.",
      room.about.notation,
      sample && `A move that is legal now: ${sample}`,
    ],
    "Going back": [UNDO_RULES[room.undo], "Click a move in the list to look at that position. Only you see it."],
    Leaving: [absenceRule(room), room.seats.length > 0 && "To go on from another device, press ⋯ beside your name."],
  };
  const contents = Object.entries(sections).flatMap(([title, paragraphs]) => [
    make("h3", {}, title),
    ...paragraphs.flatMap((text) => (text ? [make("p", {}, text)] : [])),
  ]);
  showPage(room.about.name, contents);
}

/** @param {Room} room */
function howToPoint({ board, position }) {
  if (board.gravity) return "Click or tap a column.";
  if (movesPieces(position.marks)) return "Click or tap a piece, and then each square that it lands on.";
  if (choosesPieces(position.marks))
    return "Click or tap a square, and choose a piece below the board, before or after.";
  return "Click or tap a square.";
}
