// The buttons for a hint, undo, redo, a draw, a pause, resigning, saving and help. Only those that apply show.

import { ROOT } from "../api.js";
import { showPage } from "../dialog.js";
import { byId, enable, make } from "../dom.js";
import { absenceRule, exposure } from "./events.js";
import { setUpMenu } from "./menu.js";
import { sampleMove } from "./moves.js";
import { who } from "./names.js";
import { clocksText, timeoutRule } from "./terms.js";
import { notify } from "./voice.js";

/** @import { CommandKind } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

const UNDO_RULES = {
  ask: "Undo takes back your last move and all since, once everyone else who is seated agrees.",
  free: "Undo takes back your last move and all since, at once.",
  off: "Moves cannot be undone in this room.",
};
const RATED =
  "This game is rated, once everyone has moved. It has no hints, no undo and no bots. " +
  "A rating with a question mark comes from too few games to mean much.";

/** @param {Table} table */
export function actionsPanel(table) {
  /** @type {[CommandKind, () => void][]} */
  const actions = [
    ["hint", () => table.askForHint()],
    ["undo", () => undo(table)],
    ["redo", () => table.send({ type: "redo", rev: table.room.standing.rev })],
    ["resign", () => resign(table)],
    ["draw", () => draw(table)],
    ["pause", () => pause(table)],
  ];
  for (const [command, action] of actions) byId(command).onclick = () => table.room.allows(command) && action();
  setUpMenu();
  byId("help").onclick = () => showHelp(table);
  byId("download").onclick = (event) => {
    const { record_format } = table.room.about;
    const canSave = table.connection.isUp && !table.room.hasSecrets;
    if (canSave && !record_format) return;
    event.preventDefault();
    if (canSave) return offerFormats(byId("download").getAttribute("href") ?? "", record_format ?? "");
    const why = table.room.hasSecrets
      ? "A save would show every hand, so there is none until the game is over."
      : "Saving needs the connection, which is lost.";
    notify(`${why} The game is safe on the server.`);
  };
  return () => {
    const save = `api/rooms/${table.connection.ticket.code}/save?seats=${table.room.seats.join()}`;
    byId("download").setAttribute("href", new URL(save, ROOT).href);
    enable(byId("download"), !table.room.hasSecrets);
    for (const [command] of actions) {
      // One that may apply later keeps its place, unseen, so that the others stay where they are.
      byId(command).hidden = table.room.rulesOut(command);
      enable(byId(command), table.room.allows(command));
    }
    if (table.room.rated || table.room.tournament) byId("undo").hidden = byId("redo").hidden = true;
  };
}

/**
 * @param {string} href Where the save is.
 * @param {string} format What other programs keep the game in.
 */
function offerFormats(href, format) {
  const onclick = () => dialog.close();
  const link = (/** @type {string} */ href, /** @type {string} */ text) =>
    make("a", { className: "button", href, download: "", onclick }, text);
  const record = link(`${href}&format=${format}`, `As ${format.toUpperCase()}, with names, for other programs`);
  const dialog = showPage("Save this game", [record, link(href, "As a Boardroom save, with undone moves")], "Cancel");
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
async function pause(table) {
  const isOffer = table.room.allows("pause") && !table.room.takesAtOnce("pause");
  // If the choice of a length cannot be fetched, the room has a usual one.
  const form = isOffer && (await import("./pause.js").catch(() => undefined));
  if (form) form.askForPause(table);
  else table.send({ type: "pause", minutes: null });
}

/** @param {Table} table */
function resign(table) {
  const { seats, permissions } = table.room;
  const seat = permissions?.default_seat ?? seats[0];
  const title = seats.length > 1 ? `Resign for ${who(table.room, seat)}?` : "Resign this game?";
  const scope = table.room.about.chance ? "It gives up the whole match, however many games or hands are left. " : "";
  table.askThenSend({ type: "resign", seat }, title, `${scope}This cannot be undone.`, "Resign");
}

/** @param {Table} table */
function showHelp({ room, surface, connection }) {
  const asGuest = room.tournament ? "use your private code for the tournament" : "press ⋯ beside your name";
  const howToMove = connection.ticket.token ? asGuest : "sign in there";
  const sample = sampleMove(room);
  const sections = {
    Rules: [...room.about.rules, room.settings && `This game: ${room.settings}.`, room.about.imbalance, exposure(room)],
    ...(room.rated && { Ratings: [RATED] }),
    ...(room.clock && { Time: [clocksText(room.clock, room.seatClocks), timeoutRule(room)] }),
    Moving: [...surface.help, room.about.notation, sample && `A move that is legal now: ${sample}`],
    "Going back": [UNDO_RULES[room.undo], "Click a move in the list to look at that position. Only you see it."],
    Leaving: [absenceRule(room), room.seats.length > 0 && `To go on from another device, ${howToMove}.`],
  };
  const contents = Object.entries(sections).flatMap(([title, paragraphs]) => [
    make("h3", {}, title),
    ...paragraphs.flatMap((text) => (text ? [make("p", {}, text)] : [])),
  ]);
  showPage(room.about.name, contents);
}
