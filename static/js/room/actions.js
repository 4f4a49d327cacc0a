// The buttons for a hint, undo, redo, a draw, a pause, resigning, saving and help. Only those that apply show.

import { absenceRule, exposure } from "../game/events.js";
import { who } from "../game/names.js";
import { clocksText, timeoutRule } from "../game/terms.js";
import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";
import { showPage } from "../ui/dialog.js";
import { byId, enable, make } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { setUpMenu } from "./menu.js";
import { sampleMove } from "./moves.js";

/** @import { CommandKind } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

const UNDO_RULES = {
  ask: t("Undo takes back your last move and all since, once everyone else who is seated agrees."),
  free: t("Undo takes back your last move and all since, at once."),
  off: t("Moves cannot be undone in this room."),
};
const RATED = t(
  "This game is rated, once everyone has moved. It has no hints, no undo and no bots. A rating with a question mark comes from too few games to mean much.",
);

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
      ? t("A save would show every hand, so there is none until the game is over.")
      : t("Saving needs the connection, which is lost.");
    notify(`${why} ${t("The game is safe on the server.")}`);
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
  const record = link(
    `${href}&format=${format}`,
    t("As {format}, with names, for other programs", { format: format.toUpperCase() }),
  );
  const dialog = showPage(
    t("Save this game"),
    [record, link(href, t("As a Boardroom save, with undone moves"))],
    t("Cancel"),
  );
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
  if (room.takesAtOnce("draw"))
    table.askThenSend(command, t("End the game as a draw?"), t("This cannot be undone."), t("Draw"));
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
  const title = seats.length > 1 ? t("Resign for {name}?", { name: who(table.room, seat) }) : t("Resign this game?");
  const scope = table.room.about.chance ? t("It gives up the whole match, however many games or hands are left.") : "";
  table.askThenSend({ type: "resign", seat }, title, `${scope} ${t("This cannot be undone.")}`.trim(), t("Resign"));
}

/** @param {Table} table */
function showHelp({ room, surface, connection }) {
  const asGuest = room.tournament
    ? t("To go on from another device, use your private code for the tournament.")
    : t("To go on from another device, press ⋯ beside your name.");
  const howToMove = connection.ticket.token ? asGuest : t("To go on from another device, sign in there.");
  const sample = sampleMove(room);
  const sections = {
    [t("Rules")]: [
      ...room.about.rules,
      room.settings && t("This game: {settings}.", { settings: room.settings }),
      room.about.imbalance,
      exposure(room),
    ],
    ...(room.rated && { [t("Ratings")]: [RATED] }),
    ...(room.clock && { [t("Time")]: [clocksText(room.clock, room.seatClocks), timeoutRule(room)] }),
    [t("Moving")]: [
      ...surface.help,
      room.about.notation,
      sample && t("A move that is legal now: {sample}", { sample }),
    ],
    [t("Going back")]: [
      UNDO_RULES[room.undo],
      t("Click a move in the list to look at that position. Only you see it."),
    ],
    [t("Leaving")]: [absenceRule(room), room.seats.length > 0 && howToMove],
  };
  const gamesOwn = [...room.about.rules, room.about.imbalance, room.about.notation];
  const contents = Object.entries(sections).flatMap(([title, paragraphs]) => [
    make("h3", {}, title),
    ...paragraphs.flatMap((text) => (text ? [make("p", gamesOwn.includes(text) ? { lang: "en" } : {}, text)] : [])),
  ]);
  showPage(room.about.name, contents);
}
