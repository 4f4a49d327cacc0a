// Making a room, and going to it.

import { account } from "../site/account.js";
import { createRoom, roomUrl } from "../site/api.js";
import { remember, setTabTicket, usualName } from "../site/memory.js";

/** @import { Listing } from "../../protocol.js" */

/** Who takes a seat, if not a bot. */
export const HERE = "here";
export const FRIEND = "friend";

/**
 * @typedef {object} Start
 * @property {string} title The game's name.
 * @property {object} settings What to ask the server for, less the seats.
 * @property {string[]} sitters For each seat: `HERE`, `FRIEND` or a bot.
 * @property {string[]} [names] For each seat at this screen but the first, who sits there.
 * @property {AbortSignal} [cancel]
 * @property {(code: string) => Promise<void>} [beforeLeaving]
 */

/** @param {string} sitter */
export const isPerson = (sitter) => sitter === HERE || sitter === FRIEND;

/**
 * Who would sit where in a game that had these kinds of seat.
 * @param {string[]} kinds
 * @param {number[]} [mine] The seats at this screen. By default, the first that is a person's.
 */
export function sittersFor(kinds, mine = []) {
  const here = mine.some((seat) => kinds[seat] === "human") ? mine : [kinds.indexOf("human")];
  return kinds.map((kind, seat) => (kind !== "human" ? kind : here.includes(seat) ? HERE : FRIEND));
}

/**
 * Resolves only if it is cancelled, or the player comes back to this page, so that a button can stay busy until then.
 * @param {Start} start
 */
export async function start({ title, settings, sitters, names, cancel, beforeLeaving }) {
  const seats = sitters.map((sitter) => (isPerson(sitter) ? "human" : sitter));
  const host = account();
  const { code, token } = await createRoom({ ...settings, seats }, cancel);
  const sit = sitters.flatMap((sitter, seat) => (sitter === HERE ? [seat] : []));
  const ticket = { code, token: host ? "" : token, name: host?.name ?? usualName(), watch: true, sit, names };
  setTabTicket(ticket);
  remember({ ...ticket, title, seats: [], finished: false, time: Date.now() });
  await beforeLeaving?.(code);
  if (cancel?.aborted) return;
  location.assign(roomUrl(code));
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * @param {Listing} game
 * @param {string} bot
 */
export function startAgainstBots(game, bot) {
  const sitters = Array.from({ length: game.seats }, (_, seat) => (seat ? bot : HERE));
  return start({ title: game.name, settings: { game: game.id, absent: "wait" }, sitters });
}
