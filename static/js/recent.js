// The front page's lists of this browser's own rooms: the unfinished games at the top, and the rest below.

import { RequestError, findRoom, roomUrl } from "./api.js";
import { askFirst } from "./dialog.js";
import { button, byId, make, refill } from "./dom.js";
import { amend, forget, hasPart, inRematch, remember, setTabTicket, visits } from "./memory.js";
import { ago, awaitedIn, count, list, occupant, spacedCode } from "./words.js";

/** @import { Found } from "../protocol.js" */
/** @import { Visit } from "./memory.js" */

const REFRESH_MS = 15_000;
/** How many rooms are asked about, and how many of each list are shown until the player asks for all. */
const ASKED = 30;
const SHOWN = { unfinished: 5, rooms: 12 };
/** A finished game may yet be undone, or get a rematch. */
const AFTERMATH_MS = 7 * 24 * 3600 * 1000;

/** @type {Map<string, Found>} What the server last said of each room. */
const rooms = new Map();
/** @type {Set<string>} */
const expanded = new Set();

/** @param {Visit} visit */
const isUnfinished = (visit) => hasPart(visit) && !visit.finished && !visit.isGone;

/**
 * Whether the visit's seat has gone to a bot or to someone of another name, or has been freed.
 * @param {Visit} visit
 */
const hasLostSeat = ({ code, seats, name }) =>
  seats.length === 1 && rooms.has(code) && rooms.get(code)?.players[seats[0]]?.name !== name;

/** @param {Visit} visit */
function isMyTurn(visit) {
  const room = rooms.get(visit.code);
  return room !== undefined && awaitedIn(room).some((seat) => visit.seats.includes(seat)) && !hasLostSeat(visit);
}

/**
 * @param {Visit} visit
 * @param {Found} room
 */
function opponents({ seats }, { players }) {
  const names = players.flatMap((player, seat) => (seats.includes(seat) ? [] : (occupant(player, seat) ?? [])));
  if (!names.length || !seats.length) return "";
  return `against ${names.length > 3 ? count(names.length, "player") : list(names)}`;
}

/** @param {Visit} visit */
function state(visit) {
  const room = rooms.get(visit.code);
  if (visit.isGone) return "no longer on the server";
  if (visit.finished) return "finished";
  if (!room || room.turn === null) return "";
  const mover = room.players[room.turn];
  if (hasLostSeat(visit)) return "You were replaced";
  if (isMyTurn(visit)) return "Your turn";
  const name = occupant(mover, room.turn);
  return name ? `${name} to move` : "Waiting for a player";
}

/** @param {Visit} visit */
function row(visit) {
  const room = rooms.get(visit.code);
  const role = visit.seats.length ? visit.name && `as ${visit.name}` : visit.sit ? "as the host" : "watching";
  const facts = [room && opponents(visit, room), role, spacedCode(visit.code), ago(visit.time)].filter(Boolean);
  const link = make(
    "a",
    { href: roomUrl(visit.code).href, onclick: () => void setTabTicket(visit) },
    make("span", {}, make("strong", {}, visit.title), " ", make("span", { className: "soft" }, facts.join(" · "))),
    make("strong", { className: isMyTurn(visit) ? "call" : "soft" }, state(visit)),
  );
  const drop = () => {
    forget(visit);
    draw();
  };
  const loss = visit.seats.length ? "get your seat back" : "be its host again";
  const ask = () => askFirst("Forget this room?", `You would not be able to ${loss}.`, "Forget", drop);
  const remove = button("×", hasPart(visit) ? ask : drop, "quiet");
  remove.ariaLabel = `Forget room ${spacedCode(visit.code)}`;
  return make("li", {}, link, remove);
}

/**
 * @param {"unfinished" | "rooms"} id
 * @param {Visit[]} all
 */
function fill(id, all) {
  const element = byId(id);
  const shown = expanded.has(id) ? all : all.slice(0, SHOWN[id]);
  const expand = () => {
    expanded.add(id);
    draw();
  };
  const more = all.length > shown.length ? [make("li", {}, button(`Show all ${all.length}`, expand, "quiet"))] : [];
  const items = [...shown.map(row), ...more];
  element.closest("section")?.toggleAttribute("hidden", !all.length);
  refill(element, [shown, items.map((item) => item.textContent)], () => items);
}

function draw() {
  const unfinished = visits().filter(isUnfinished);
  fill("unfinished", [...unfinished.filter(isMyTurn), ...unfinished.filter((visit) => !isMyTurn(visit))]);
  fill(
    "rooms",
    visits().filter((visit) => !isUnfinished(visit)),
  );
}

/** @param {Visit} visit */
async function ask(visit) {
  try {
    const room = await findRoom(visit.code);
    rooms.set(visit.code, room);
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

/** @param {boolean} [isRoutine] Whether to leave the finished games alone. */
async function refresh(isRoutine = false) {
  draw();
  const mayGoOn = (/** @type {Visit} */ visit) =>
    !isRoutine && !visit.isGone && !visit.isFollowed && Date.now() - visit.time < AFTERMATH_MS;
  const own = visits().filter(hasPart);
  const live = [...own.filter(isUnfinished), ...own.filter((visit) => visit.finished && mayGoOn(visit))];
  await Promise.all(live.slice(0, ASKED).map(ask));
  draw();
}

export function showRecent() {
  // Going back to this page may bring it out of the browser's cache, with an old list.
  addEventListener("pageshow", ({ persisted }) => persisted && refresh());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  setInterval(() => document.hidden || refresh(true), REFRESH_MS);
  refresh();
}
