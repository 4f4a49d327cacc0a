// What can be done with a seat besides sitting in it: standing up, freeing it, or giving it to a bot.

import { listGames } from "../api.js";
import { showDialog } from "../dialog.js";
import { button, make } from "../dom.js";
import { botName, seatName, sentence } from "../words.js";
import { notify } from "./voice.js";

/** @import { Command } from "../../protocol.js" */
/** @import { Room } from "./state.js" */
/** @import { Table } from "./table.js" */

/**
 * Whether to offer this. The room has the last word, as only it knows how long anyone has been away.
 * @param {Room} room
 * @param {number} seat
 */
export function canChange(room, seat) {
  const couldStandIn = room.seats.length > 0 && room.players[seat].kind === "human";
  return !room.standing.outcome && (room.isHost || couldStandIn);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export async function changeSeat(table, seat) {
  const { room } = table;
  const isMine = room.seats.includes(seat);
  const games = await listGames().catch((error) => notify(sentence(error)));
  if (!games) return;
  /** @type {[string, Command][]} */
  const options = [];
  if (isMine) options.push(["Stand up, and watch", { type: "stand", seat }]);
  else if (!room.isFree(seat)) options.push(["Free the seat", { type: "free", seat, to: "human" }]);
  for (const bot of isMine && !room.isHost ? [] : games[0].bots) {
    if (bot !== room.players[seat].kind)
      options.push([`Give it to the ${botName(bot).toLowerCase()}`, { type: "free", seat, to: bot }]);
  }
  const rule = isMine
    ? "Anyone may then take the seat. A clock that is running goes on."
    : "The host can take a seat once the game has waited for it with no clock: a minute if its player is away, or ten if not. The other players can if it is the host's seat, or the host is away too.";
  const choose = (/** @type {Command} */ command) => () => {
    dialog.close();
    table.send(command);
  };
  const contents = [
    make("p", { className: "soft" }, rule),
    ...options.map(([label, command]) => button(label, choose(command))),
  ];
  Object.assign(contents[0], { tabIndex: -1, autofocus: true });
  const { dialog } = showDialog(`The seat of ${seatName(seat)}`, contents, (close) => [button("Cancel", close)]);
}
