// The invitation page: who is coming in?

import { findGame } from "../api.js";
import { picture } from "../board/picture.js";
import { button, byId, inputById, onSubmit } from "../dom.js";
import { hasPart, inRematch, newToken, setUsualName, usualName, visits } from "../memory.js";
import { clockName, count, list, seatName } from "../words.js";

/** @import { Found } from "../../protocol.js" */
/** @import { Ticket } from "../memory.js" */

/**
 * Asks, and resolves once the visitor has chosen.
 * @param {Found} room
 * @returns {Promise<Ticket>}
 */
export async function askAtDoor(room) {
  const game = await findGame(room.game).catch(() => undefined);
  const known = ownVisits(room);
  byId("title").textContent = "An invitation";
  byId("door-title").textContent = game?.name ?? room.game;
  byId("door-text").textContent = `${whoIsInside(room)}${room.clock ? ` The clock is ${clockName(room.clock)}.` : ""}`;
  byId("door-picture").replaceChildren(...(game ? [picture(game)] : []));
  const canPlay = !room.outcome && freeSeats(room) > 0;
  byId("name-label").textContent = !known.length
    ? "Your name"
    : canPlay
      ? "Or be another player, named"
      : "Or watch, named";
  byId("watch").hidden = !canPlay;
  byId("enter").className = known.length ? "" : "primary";
  const name = inputById("name");
  name.value = known.length ? "" : usualName();
  byId("door").hidden = false;

  /** @type {Ticket} */
  const ticket = await new Promise((resolve) => {
    const label = (/** @type {(typeof known)[0]} */ visit) =>
      `Carry on as ${visit.name || (visit.seats.length ? seatName(visit.seats[0]) : "the host")}`;
    byId("returning").replaceChildren(...known.map((visit) => button(label(visit), () => resolve(visit), "primary")));
    const enter = (/** @type {boolean} */ watch) => () => {
      // A second player at this browser is a guest, whose name is not the owner's.
      if (!known.length) setUsualName(name.value.trim());
      resolve({ code: room.code, token: newToken(), name: name.value.trim(), watch });
    };
    onSubmit(byId("door-form"), enter(!canPlay));
    byId("watch").onclick = enter(true);
    (byId("returning").querySelector("button") ?? name).focus();
  });
  byId("door").hidden = true;
  byId("door-picture").replaceChildren();
  return ticket;
}

/**
 * This browser's ways into a room, including those into the room whose rematch it is.
 * @param {Found} room
 */
function ownVisits({ code, follows, players }) {
  const here = visits().filter((visit) => visit.code === code && (visit.seats.length || visit.sit));
  const earlier = visits().filter((visit) => visit.code === follows && hasPart(visit));
  const inherited = earlier.filter(({ token }) => !here.some((visit) => visit.token === token));
  return [...here, ...inherited.map((visit) => inRematch(visit, code, players.length))];
}

/** @param {Found} room */
function freeSeats({ players }) {
  return players.filter(({ kind, name }) => kind === "human" && name === null).length;
}

/** @param {Found} room */
function whoIsInside(room) {
  const { players, outcome } = room;
  const free = freeSeats(room);
  const names = players.flatMap(({ name }, seat) => (name === null ? [] : [name || seatName(seat)]));
  const seated = names.length > 4 ? count(names.length, "player") : list(names);
  const inside = names.length ? `${seated} ${names.length === 1 ? "is" : "are"} at the table. ` : "";
  if (outcome) return `${inside}The game is over.`;
  return (
    inside +
    (free ? `${count(free, "seat")} ${free === 1 ? "is" : "are"} free.` : "No seat is free, so newcomers watch.")
  );
}
