// What this page calls the people in a room.

import { t } from "../text/translate.js";
import { botName, list, playerCount, seatName } from "../text/words.js";

/** @import { ChatLine } from "../../protocol.js" */
/** @import { Room } from "./state.js" */

/** The most moves or players that a sentence names one by one. */
export const NAMED = 6;

/**
 * @param {Room} room
 * @param {number} seat
 */
export function plainName({ players }, seat) {
  const { kind, name } = players[seat];
  return kind === "human" ? name || seatName(seat) : botName(kind);
}

/**
 * @param {Room} room
 * @param {number} seat
 */
const hasNamesake = (room, seat) =>
  room.players.some((_, other) => other !== seat && plainName(room, other) === plainName(room, seat));

/**
 * A seat's name, with its number if another seat has the same one.
 * @param {Room} room
 * @param {number} seat
 */
export const who = (room, seat) => plainName(room, seat) + (hasNamesake(room, seat) ? ` (${seatName(seat)})` : "");

/**
 * What tells a seat from its namesakes where there is little room, if it has any.
 * @param {Room} room
 * @param {number} seat
 */
export const nameSuffix = (room, seat) => (hasNamesake(room, seat) ? ` ${seat + 1}` : "");

/**
 * A seat's name where there is little room.
 * @param {Room} room
 * @param {number} seat
 */
export const shortName = (room, seat) => plainName(room, seat) + nameSuffix(room, seat);

/**
 * Whom a result names for a seat. One that changed hands has only its number.
 * @param {Room} room
 * @param {number} seat
 */
export const credited = (room, seat) => (room.players[seat].shared ? seatName(seat) : who(room, seat));

/**
 * @param {Room} room
 * @param {number[]} seats
 */
export const people = (room, seats, name = who) =>
  seats.length > NAMED ? playerCount(seats.length) : list(seats.map((seat) => name(room, seat)));

/** @param {ChatLine} line */
export const writer = ({ name, seat }) => name || (seat === null ? t("A watcher") : seatName(seat));
