// What can be done with a seat. The dialogs for it are fetched when one is wanted.

import { t } from "../text/translate.js";
import { clockFace } from "../text/words.js";
import { byId } from "../ui/dom.js";
import { notify } from "../ui/voice.js";

/** @import { Room } from "../game/state.js" */
/** @import { Table } from "./table.js" */

/**
 * Whether anything can be done with a seat now.
 * @param {Room} room
 * @param {number} seat
 */
export function canChange({ permissions, seats, tournament }, seat) {
  return !tournament && [seats, permissions?.free ?? [], permissions?.give_to_bot ?? []].flat().includes(seat);
}

/**
 * How long it is until this page may replace an absent player, as a sentence, if waiting is enough.
 * @param {Room} room
 * @param {number} seat
 */
export function countdownText(room, seat) {
  const left = room.isAway(seat) ? room.timeToReplace(seat) : undefined;
  return left === undefined ? null : t("You can replace them in {time}.", { time: clockFace(left) });
}

/**
 * Sits down, or if this page has a seat already, asks who else is at the screen.
 * @param {Table} table
 * @param {number} seat
 */
export async function takeSeat(table, seat) {
  const sit = (/** @type {string | null} */ name) => {
    byId("board").focus({ preventScroll: true });
    table.send({ type: "sit", seat, name });
  };
  if (!table.room.seats.length || table.room.lostSeats.includes(seat)) sit(null);
  else (await fetchDialogs(table))?.askWhoSits(seat, sit);
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export async function changeSeat(table, seat) {
  await (await fetchDialogs(table))?.offerChanges(table, seat);
}

/** @param {Table} table */
async function fetchDialogs({ connection }) {
  if (!connection.isUp) return void notify(t("That needs the connection, which is lost."));
  return import("./seat-dialogs.js").catch(() => void notify(t("That could not be loaded. Reload the page.")));
}
