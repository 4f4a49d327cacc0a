// A finished game, as a profile and the archive list it.

import { roomUrl } from "../site/api.js";
import { t } from "../text/translate.js";
import { botName, clockName, list, moveCount, namedReason, playerCount, seatName } from "../text/words.js";
import { button, make } from "../ui/dom.js";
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
  const between = length === 2 ? ` ${t("against")} ` : ", ";
  const rest = length > NAMED ? ` ${t("and {n, number} more", { n: length - NAMED })}` : "";
  return [...named.flatMap((seat) => [seat ? between : "", ...player(game, seat)]), rest];
}

/**
 * Unequal times are in the order of the players.
 * @param {FinishedGame} game
 */
function clocks({ clock, seat_clocks = [] }) {
  if (!seat_clocks.length) return clock && clockName(clock);
  if (seat_clocks.length > NAMED) return t("unequal times");
  const times = seat_clocks.map(clockName);
  return times.length === 2 ? t("{first} against {second}", { first: times[0], second: times[1] }) : times.join(" / ");
}

/** @param {FinishedGame} game */
function result(game) {
  const { winners, reason } = game.outcome;
  const why = namedReason(reason, (seat) => nameOf(game, seat));
  if (!winners.length) return t("A draw: {reason}.", { reason: why });
  const names = winners.length > 3 ? playerCount(winners.length) : list(winners.map((seat) => nameOf(game, seat)));
  return t("{n, plural, other {{names} won}}: {reason}.", { n: winners.length, names, reason: why });
}

/**
 * @param {FinishedGame} game
 * @param {Listing[]} offered The games that the server has.
 */
export function finishedRow(game, offered) {
  const { code, name, settings, ply, ended } = game;
  const page = roomUrl(code).href;
  const facts = [moment(ended), moveCount(ply), clocks(game), settings, !game.public && t("private")];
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
    make("a", { className: "button quiet", href: `${page}/analysis` }, t("Analyse")),
    button(t("Download"), () => offerDownload(new URLSearchParams({ code }), record), "quiet"),
  );
  return make("li", {}, about, actions);
}
