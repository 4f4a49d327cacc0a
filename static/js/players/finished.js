// A finished game, as a profile and the archive list it.

import { roomUrl } from "../api.js";
import { button, make } from "../dom.js";
import { botName, clockName, count, list, seatName } from "../words.js";
import { offerDownload } from "./downloads.js";
import { moment, playerLink, signed } from "./phrases.js";

/** @import { FinishedGame, Listing } from "../../protocol.js" */

/** How many of a game's players are named. */
const NAMED = 8;

/**
 * @param {FinishedGame} game
 * @param {number} seat
 */
function nameOf({ players, seats }, seat) {
  return seats[seat].kind === "human" ? players[seat] || seatName(seat) : botName(seats[seat].kind);
}

/**
 * Only a registered player's name is a link.
 * @param {FinishedGame} game
 * @param {number} seat
 */
function player(game, seat) {
  const name = nameOf(game, seat);
  const who = game.seats[seat].registered ? playerLink(name) : make("bdi", {}, name);
  const change = game.rating_changes.at(seat);
  if (!change) return [who];
  return [who, make("span", { className: "soft" }, ` (${change.before} ${signed(change.after - change.before)})`)];
}

/** @param {FinishedGame} game */
function lineUp(game) {
  const { length } = game.seats;
  const named = [...game.seats.keys()].slice(0, NAMED);
  const between = length === 2 ? " against " : ", ";
  const rest = length > NAMED ? ` and ${length - NAMED} more` : "";
  return [...named.flatMap((seat) => [seat ? between : "", ...player(game, seat)]), rest];
}

/**
 * Unequal times are in the order of the players.
 * @param {FinishedGame} game
 */
function clocks({ clock, seat_clocks = [] }) {
  if (!seat_clocks.length) return clock && clockName(clock);
  if (seat_clocks.length > NAMED) return "unequal times";
  return seat_clocks.map(clockName).join(seat_clocks.length === 2 ? " against " : " / ");
}

/** @param {FinishedGame} game */
function result(game) {
  const { winners, reason } = game.outcome;
  const blamed = game.seats.findIndex((_, seat) => reason.startsWith(`${seatName(seat)} `));
  const why = blamed < 0 ? reason : nameOf(game, blamed) + reason.slice(seatName(blamed).length);
  if (!winners.length) return `A draw: ${why}.`;
  const who = winners.length > 3 ? count(winners.length, "player") : list(winners.map((seat) => nameOf(game, seat)));
  return `${who} won: ${why}.`;
}

/**
 * @param {FinishedGame} game
 * @param {Listing[]} offered The games that the server has.
 */
export function finishedRow(game, offered) {
  const { code, name, settings, ply, ended } = game;
  const page = roomUrl(code).href;
  const facts = [moment(ended), count(ply, "move"), clocks(game), settings, !game.public && "private"];
  const about = make(
    "div",
    {},
    make("p", {}, make("a", { href: page }, make("strong", {}, name)), " · ", ...lineUp(game)),
    make("p", {}, result(game)),
    make("p", { className: "soft" }, facts.filter(Boolean).join(" · ")),
  );
  const record = offered.find(({ id }) => id === game.game)?.record_format;
  const actions = make(
    "div",
    { className: "actions", role: "group", ariaLabel: `${name}, ${moment(ended)}` },
    make("a", { className: "button quiet", href: `${page}/analysis` }, "Analyse"),
    button("Download", () => offerDownload(new URLSearchParams({ code }), record), "quiet"),
  );
  return make("li", {}, about, actions);
}
