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
 * Whether anything can be done with a seat, now or once the game has waited for its holder.
 * @param {Room} room
 * @param {number} seat
 */
export function canChange({ permissions, seats, standing }, seat) {
  if (standing.outcome) return false;
  const changeable = permissions ? [permissions.free, permissions.give_to_bot, permissions.free_later].flat() : [];
  return seats.includes(seat) || changeable.includes(seat);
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
  // Asking too soon gets the room's own word on how long to wait.
  const may = (/** @type {"free" | "give_to_bot"} */ change) =>
    room.permissions?.[change].includes(seat) || room.permissions?.free_later.includes(seat);
  if (isMine) options.push(["Stand up, and watch", { type: "stand", seat }]);
  else if (may("free")) options.push(["Free the seat", { type: "free", seat, to: "human" }]);
  for (const bot of may("give_to_bot") ? games[0].bots : []) {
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
