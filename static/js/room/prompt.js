// The prompt below the board: an offer, the ways on from looking back, a hint, a paused bot, or a new game.

import { fetchSave, listGames } from "../api.js";
import { button, byId, make, refill } from "../dom.js";
import { setUp, sittersFor } from "../setup.js";
import { count, sentence } from "../words.js";
import { hintText, offerText } from "./events.js";
import { notify } from "./voice.js";

/** @import { Save } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

/**
 * The one thing that the player is being asked or offered, if there is any.
 * @param {Table} table
 */
export function promptPanel(table) {
  const element = byId("prompt");
  return () => {
    const [text, actions] = promptFor(table);
    const buttons = () =>
      Object.entries(actions).map(([label, action], index) => button(label, action, index ? "" : "primary"));
    refill(
      element,
      [text, Object.keys(actions), table.room.offer?.id],
      () => [...(text ? [make("p", {}, text)] : []), ...buttons()],
      byId("board"),
    );
    element.hidden = !element.children.length;
  };
}

/**
 * @param {Table} table
 * @returns {[string, Record<string, () => void>]}
 */
function promptFor(table) {
  const { room, lookback, hint } = table;
  const { offer, standing } = room;
  if (offer) {
    const answer = (/** @type {"accept" | "decline"} */ type) => () => table.send({ type, offer: offer.id });
    if (room.owesAnswer) return [offerText(room, offer), { Accept: answer("accept"), Decline: answer("decline") }];
    if (!lookback.isActive)
      return [offerText(room, offer), room.seats.includes(offer.by) ? { Withdraw: answer("decline") } : {}];
  }
  if (lookback.isActive) {
    const seek = () => table.send({ type: "seek", ply: table.lookback.shown.ply, rev: table.room.standing.rev });
    const canSeek = room.allows("seek") && lookback.shown.ply >= room.fixed;
    return [
      "",
      {
        "Back to the game": () => table.look(table.room.standing.ply),
        "New room from here": () => newRoom(table, table.lookback.shown.ply),
        ...(canSeek && { [lookback.shown.ply < standing.ply ? "Undo to here" : "Redo to here"]: seek }),
      },
    ];
  }
  if (hint === "awaited") return ["Looking for a hint…", {}];
  if (hint) return [hintText(hint), { "Play it": () => table.play(hint.move) }];
  if (standing.paused && room.allows("resume")) {
    const text = `The bot waits, as a new move would drop the ${count(standing.undone, "undone move")}.`;
    return [text, { "Let it move": () => table.send({ type: "resume" }) }];
  }
  const rematch = () => table.send({ type: "rematch" });
  if (room.rematch) return ["The players have gone on to a rematch.", { "Go there": rematch }];
  if (!standing.outcome) return ["", {}];
  return ["", { ...(room.allows("rematch") && { Rematch: rematch }), "New game": () => newRoom(table, null) }];
}

/**
 * Offers a room like this one.
 * @param {Table} table
 * @param {number | null} ply The position to go on from, or none for a new game.
 */
async function newRoom({ room, connection }, ply) {
  const sitters = sittersFor(
    room.players.map(({ kind }) => kind),
    room.seats,
  );
  try {
    const save = ply === null ? undefined : cutAt(await fetchSave(connection.ticket.code), ply);
    const from = { options: room.options, sitters, save };
    for (const game of await listGames()) if (game.id === room.about.id) setUp(game, from);
  } catch (error) {
    notify(sentence(error));
  }
}

/**
 * A save as it was at a ply, with nothing after that and nothing fixed.
 * @param {Save} save
 * @param {number} ply
 * @returns {Save}
 */
function cutAt(save, ply) {
  const moves = save.moves.concat(save.undone).slice(0, ply);
  return { ...save, moves, undone: [], fixed: 0, result: undefined };
}
