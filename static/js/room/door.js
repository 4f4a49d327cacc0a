// The invitation page: who is coming in?

import { NEEDS_ACCOUNT, clocksText, timeoutRule } from "../game/terms.js";
import { account, onAccountChange, signInUrl } from "../site/account.js";
import { declineChallenge, findGame, loaded } from "../site/api.js";
import { hasPart, inRematch, newToken, setUsualName, usualName, visits } from "../site/memory.js";
import { tabletopPicture } from "../tabletop/picture.js";
import { rich, t } from "../text/translate.js";
import { list, playerCount, PROSE_LOCALE, seatName, sentence } from "../text/words.js";
import { button, byId, inputById, make, onSubmit } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { isChallenged, nameTag } from "./registered.js";

/** @import { Board, Found, Listing } from "../../protocol.js" */
/** @import { Ticket, Visit } from "../site/memory.js" */

/** @typedef {(ticket: Ticket) => void} Admit */

/**
 * Resolves once the visitor has chosen, or at once if there is nothing to choose.
 * @param {Found} room
 * @param {(board: Board) => void} meanwhile Is told the game's board when the door is shown.
 * @returns {Promise<Ticket>}
 */
export async function askAtDoor(room, meanwhile) {
  const own = ownVisits(room);
  const asGuest = own.filter(({ token }) => token);
  const player = account();
  if (room.tournament) return (await loaded(import("../tournament/doors.js"))).ticketFor(room.code, room.tournament);
  if (player && !asGuest.length && !isOfferedSeat(room, player.name)) return own[0] ?? accountTicket(room, true);
  if (room.outcome && !asGuest.length) return { code: room.code, token: newToken(), name: usualName(), watch: true };

  const game = await findGame(room.game).catch(() => undefined);
  byId("title").textContent = t("An invitation");
  byId("door-title").textContent = game?.name ?? room.game;
  byId("door-text").replaceChildren(...whoIsInside(room), ` ${vacancies(room)} ${terms(room)}`);
  byId("door").hidden = false;
  if (game) {
    // The door is no worse without its picture.
    showPicture(game).catch(() => {});
    meanwhile(game.board);
  }
  onAccountChange(() => byId("door").hidden || location.reload());

  /** @type {Ticket} */
  const ticket = await new Promise((admit) => {
    const label = (/** @type {Visit} */ visit) =>
      visit.name || visit.seats.length
        ? t("Carry on as {name}", { name: visit.name || seatName(visit.seats[0]) })
        : t("Carry on as the host");
    const ways = byId("returning");
    ways.replaceChildren(...asGuest.map((visit) => button(label(visit), () => admit(visit), "primary")));
    if (player) ways.append(...waysForPlayer(room, player.name, admit));
    else askGuest(room, asGuest.length > 0, admit);
    (ways.querySelector("button") ?? byId("name")).focus();
  });
  byId("door").hidden = true;
  byId("door-picture").replaceChildren();
  return ticket;
}

/** @param {Listing} game */
async function showPicture(game) {
  const draw = game.board.layout ? tabletopPicture : (await import("../board/picture.js")).gridPicture;
  if (!byId("door").hidden) byId("door-picture").replaceChildren(draw(game));
}

/**
 * @param {Found} room
 * @param {string} name The account's.
 * @param {Admit} admit
 */
function waysForPlayer(room, name, admit) {
  const play = () => admit(accountTicket(room, false));
  const watch = () => admit(accountTicket(room, true));
  if (!isOfferedSeat(room, name)) return [button(t("Go in as {name}", { name }), watch)];
  const justWatch = button(t("Just watch"), watch, "quiet");
  if (!isChallenged(room)) return [button(t("Join as {name}", { name }), play, "primary"), justWatch];
  const decline = () => declineChallenge(room.code).then(watch, (error) => notify(sentence(error)));
  return [button(t("Accept"), play, "primary"), button(t("Decline"), decline), justWatch];
}

/**
 * @param {Found} room
 * @param {boolean} isKnown Whether this browser has a part in the room already.
 * @param {Admit} admit
 */
function askGuest(room, isKnown, admit) {
  const canPlay = !room.rated && spareSeats(room) > 0;
  const mustSignIn = !canPlay && freeSeats(room) > 0;
  const name = inputById("name");
  name.value = isKnown ? "" : usualName();
  const asAnother = canPlay ? t("Or be another player, named") : t("Or watch, named");
  byId("name-label").textContent = isKnown || mustSignIn ? asAnother : t("Your name");
  byId("watch").hidden = !canPlay;
  byId("enter").className = isKnown || mustSignIn ? "" : "primary";
  byId("door-form").hidden = false;

  const signIn = make("a", { href: signInUrl().href }, mustSignIn ? t("Sign in to play") : t("Sign in"));
  if (mustSignIn) byId("returning").append(Object.assign(signIn, { className: "button primary" }));
  else byId("door").append(make("p", { className: "soft" }, ...rich("Have an account? {signIn}", { signIn })));

  const enter = (/** @type {boolean} */ watch) => () => {
    // A second player at this browser is a guest, whose name is not the owner's.
    if (!isKnown) setUsualName(name.value.trim());
    admit({ code: room.code, token: newToken(), name: name.value.trim(), watch });
  };
  onSubmit(byId("door-form"), enter(!canPlay));
  byId("watch").onclick = enter(true);
}

/**
 * @param {Found} room
 * @param {boolean} watch
 * @returns {Ticket}
 */
const accountTicket = ({ code }, watch) => ({ code, token: "", name: account()?.name ?? "", watch });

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

/**
 * Whether an account has no seat yet, and could take one.
 * @param {Found} room
 * @param {string} name
 */
function isOfferedSeat(room, name) {
  const isSeated = room.players.some((player) => player.registered && player.name === name);
  return !isSeated && (isChallenged(room) ? freeSeats(room) : spareSeats(room)) > 0;
}

/** @param {Found} room */
function freeSeats({ players, outcome }) {
  return outcome ? 0 : players.filter(({ kind, name }) => kind === "human" && name === null).length;
}

/**
 * How many of the free seats are not kept for someone who was challenged.
 * @param {Found} room
 */
const spareSeats = (room) => freeSeats(room) - (room.challenge?.waiting.length ?? 0);

/** @param {Found} room */
function whoIsInside({ players }) {
  const tags = players.flatMap(({ name, registered }, seat) =>
    name === null ? [] : [nameTag(name || seatName(seat), registered)],
  );
  if (!tags.length) return [];
  const n = tags.length;
  const parts = new Intl.ListFormat(PROSE_LOCALE).formatToParts(tags.map((_, index) => String(index)));
  const listed = parts.map(({ type, value }) => (type === "element" ? tags[Number(value)] : value));
  const names = n > 4 ? playerCount(n) : make("span", {}, ...listed);
  return rich("{names} {n, plural, one {is} other {are}} at the table.", { names, n });
}

/** @param {Found} room */
function vacancies(room) {
  const { outcome, challenge } = room;
  const spare = spareSeats(room);
  if (outcome) return t("The game is over.");
  if (isChallenged(room)) return t("{by} challenges you.", { by: challenge?.by });
  if (spare > 0) return t("{spare, plural, one {# seat is} other {# seats are}} free.", { spare });
  if (challenge?.waiting.length)
    return t("{by} has challenged {names}, so others watch.", { by: challenge.by, names: list(challenge.waiting) });
  return t("No seat is free, so newcomers watch.");
}

/** @param {Found} room */
function terms(room) {
  const rating = account() || spareSeats(room) <= 0 ? t("The game is rated.") : NEEDS_ACCOUNT;
  const sentences = [room.clock && clocksText(room.clock, room.seat_clocks), timeoutRule(room), room.rated && rating];
  return sentences.filter(Boolean).join(" ");
}
