// The ways into a tournament's rooms, none of which asks for a name.

import { account } from "../site/account.js";
import { roomUrl } from "../site/api.js";
import { seatLink } from "../site/links.js";
import { newToken, setTabTicket, usualName, visits } from "../site/memory.js";
import { stored } from "../site/site.js";
import { tabGuest } from "./keys.js";

/** @import { Ticket } from "../site/memory.js" */

/** Later ones do not count, or a hidden tab that was quicker to a new board would leave this one behind. */
const visitsAtLoad = visits();

/**
 * Whether an entrant has been to a board already. If they have left it again, that was on purpose.
 * @param {string} room
 * @param {string} guest Their private code, or nothing for the account.
 */
export function hasBeenTo(room, guest) {
  const wasSeated = visitsAtLoad.some(({ code, token, seats }) => code === room && token === guest && seats.length);
  return wasSeated || stored("sessionStorage", `been to ${room}`) === guest;
}

/**
 * @param {string} room
 * @param {string} guest
 */
export const noteBeenTo = (room, guest) => void stored("sessionStorage", `been to ${room}`, guest);

/**
 * @param {string} room
 * @param {string} guest
 */
export function goToBoard(room, guest) {
  noteBeenTo(room, guest);
  const isKept = setTabTicket({ code: room, token: guest, name: "", watch: true }) !== null;
  location.assign(isKept || !guest ? roomUrl(room) : seatLink(roomUrl(room), guest));
}

/**
 * The way in for someone who has only a room's link. It holds their seat if the game is theirs.
 * @param {string} room
 * @param {string} code The tournament's.
 * @returns {Ticket}
 */
export function ticketFor(room, code) {
  const token = tabGuest(code) || (account() ? "" : newToken());
  return { code: room, token, name: token ? usualName() : "", watch: true };
}
