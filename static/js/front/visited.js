// The rooms that this browser has tickets for: what the server says of them, and how the front page lists them.

import { RequestError, findRoom } from "../site/api.js";
import { amend, hasPart, inRematch, remember, visits } from "../site/memory.js";
import { t } from "../text/translate.js";
import { ago, awaitedIn, spacedCode } from "../text/words.js";
import { opponents, turnText } from "./own-game.js";

/** @import { Found } from "../../protocol.js" */
/** @import { Visit } from "../site/memory.js" */
/** @import { OwnGame } from "./own-game.js" */

/** How many rooms are asked about. */
const ASKED = 30;
/** A finished game may yet be undone, or get a rematch. */
const AFTERMATH_MS = 7 * 24 * 3600 * 1000;

/** @type {Map<string, Found & { readAt: number }>} What the server last said of each room. */
const rooms = new Map();

/** @param {Visit} visit */
export const isUnfinished = (visit) => hasPart(visit) && !visit.finished && !visit.isGone;

/**
 * Whether the visit's seat has gone to a bot or to someone of another name, or has been freed.
 * @param {Visit} visit
 */
const hasLostSeat = ({ code, seats, name }) =>
  seats.length === 1 && rooms.has(code) && rooms.get(code)?.players[seats[0]]?.name !== name;

/**
 * @param {Visit} visit
 * @param {boolean} isMyTurn
 */
function state(visit, isMyTurn) {
  const room = rooms.get(visit.code);
  if (visit.isGone) return t("no longer on the server");
  if (visit.finished) return t("finished");
  if (!room || room.turn === null) return "";
  if (hasLostSeat(visit)) return t("You were replaced");
  return turnText(isMyTurn, room.players, room.turn);
}

/**
 * When the running clock runs out: the visit's own, if that is running.
 * @param {Visit} visit
 */
function deadline({ code, seats }) {
  const room = rooms.get(code);
  if (!room?.clocks || room.clocks.running === null) return null;
  const { left, running, also_running = [], delay = 0, delays } = room.clocks;
  const seat = [running, ...also_running].find((each) => seats.includes(each)) ?? running;
  return room.readAt + (delays?.[seat] ?? delay) + left[seat];
}

/**
 * @param {Visit} visit
 * @returns {OwnGame}
 */
export function fromVisit(visit) {
  const { code, seats, name, title, time } = visit;
  const room = rooms.get(code);
  const isAwaited = room !== undefined && awaitedIn(room).some((seat) => seats.includes(seat));
  const isMyTurn = isAwaited && isUnfinished(visit) && !hasLostSeat(visit);
  const role = seats.length ? name && t("as {name}", { name }) : visit.sit ? t("as the host") : t("watching");
  return {
    ticket: visit,
    visit,
    title,
    facts: [room && opponents(room.players, seats), role, room?.rated && t("rated"), spacedCode(code), ago(time)],
    state: state(visit, isMyTurn),
    isMyTurn,
    deadline: isUnfinished(visit) ? deadline(visit) : null,
  };
}

/** @param {Visit} visit */
async function ask(visit) {
  try {
    const room = await findRoom(visit.code);
    rooms.set(visit.code, { ...room, readAt: Date.now() });
    amend(visit, { finished: room.outcome !== null });
    const isKnown = visits().some(({ code, token }) => code === room.rematch && token === visit.token);
    if (room.rematch && !visit.isFollowed && !isKnown) {
      const next = inRematch(visit, room.rematch, room.players.length);
      remember(next);
      await ask(next);
    }
    if (room.rematch) amend(visit, { isFollowed: true });
  } catch (error) {
    if (error instanceof RequestError && error.code === "no_such_room") amend(visit, { isGone: true });
  }
}

/**
 * @param {Visit[]} all
 * @param {boolean} isRoutine Whether to leave the finished games alone.
 */
export async function askAfter(all, isRoutine) {
  const mayGoOn = (/** @type {Visit} */ visit) =>
    !isRoutine && !visit.isGone && !visit.isFollowed && Date.now() - visit.time < AFTERMATH_MS;
  const own = all.filter(hasPart);
  const live = [...own.filter(isUnfinished), ...own.filter((visit) => visit.finished && mayGoOn(visit))];
  await Promise.all(live.slice(0, ASKED).map(ask));
}
