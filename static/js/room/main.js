// A room's page: finds the room, asks who is coming in unless this tab knows, and sits down.

import { account } from "../site/account.js";
import { RequestError, findRoom, loaded, persistently, roomUrl } from "../site/api.js";
import { readInvitation } from "../site/links.js";
import { dropTabTicket, setTabTicket, tabTicket, visits } from "../site/memory.js";
import { fetchSurface } from "../surface/surfaces.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, ignoreDoubleClicks, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { Connection } from "./connection.js";
import { askAtDoor } from "./door.js";
import { explainSignOut, followAccount, hasNoPart } from "./identity.js";

/** @import { Board, Message, Welcome } from "../../protocol.js" */
/** @import { Ticket } from "../site/memory.js" */
/** @import { Table } from "./table.js" */

/** @typedef {(connection: Connection, welcome: Welcome) => Table} Lay */

/** @param {unknown} error */
function showMissing(error) {
  const code = error instanceof RequestError && error.code;
  if (code === "is_tournament") return location.replace(`../t/${location.pathname.split("/").at(-1)}`);
  const isUnknown = code === "no_such_room";
  const advice = isUnknown
    ? t("Ask whoever invited you to send the link again, or start a game of your own.")
    : t("Reload this page to try again.");
  byId("missing-title").textContent = isUnknown ? t("There is no such room") : t("The room cannot be opened");
  byId("missing-text").textContent = code === "not_loaded" ? sentence(error) : `${sentence(error)} ${advice}`;
  byId("connection").textContent = "";
  byId("table").hidden = true;
  byId("missing").hidden = false;
}

/**
 * @param {string} text
 * @param {"opening" | "up" | "down"} state
 */
function showConnection(text, state) {
  setText(byId("connection"), text);
  byId("connection").dataset.state = state;
}

/**
 * Takes the seats that were set up for this screen.
 * @param {Connection} connection
 * @param {Welcome} welcome
 */
function takeSeats(connection, { players }) {
  const { sit = [], names = [] } = connection.ticket;
  sit.forEach((seat, index) => {
    if (players[seat].name === null) connection.send({ type: "sit", seat, name: index ? (names[seat] ?? "") : null });
  });
}

/**
 * Completes a ticket from its first welcome, and says so if that has less than was asked for.
 * @param {Ticket} ticket
 * @param {Welcome} welcome
 * @param {boolean} isFromSeatLink
 */
function arrive(ticket, welcome, isFromSeatLink) {
  const { seats, players, host } = welcome;
  if (hasNoPart(welcome) && !ticket.watch) notify(t("The last seat has just been taken, so you are watching."));
  if (isFromSeatLink) ticket.name = players[seats[0]]?.name ?? "";
  if (host) ticket.sit ??= [];
}

/**
 * Fetches the code that lays a table with this board.
 * @param {Board} board
 * @returns {Promise<Lay>}
 */
async function fetchTable(board) {
  const [{ layTable }, makeSurface] = await Promise.all([loaded(import("./lay.js")), fetchSurface(board)]);
  return (connection, welcome) => {
    const table = layTable(connection, welcome, makeSurface);
    const fixture = welcome.tournament;
    if (fixture) loaded(import("./tournament.js")).then((it) => new it.TournamentRoom(table, fixture), showMissing);
    return table;
  };
}

/** For what is fetched before it is needed. A failure is told of when it is needed. */
const ignore = () => {};

/** @param {Ticket} ticket */
function enter(ticket, isFromSeatLink = false) {
  setTabTicket(ticket);
  showConnection(t("Connecting…"), "opening");
  import("./lay.js").catch(ignore);
  /** @type {Lay} */
  let lay;
  /** @type {Table | undefined} */
  let table;
  /** @type {Message[]} */
  const held = [];
  /** @param {Message} message */
  const message = (message) => {
    if (message.type === "welcome" && isFromSeatLink && !table && hasNoPart(message)) {
      connection.stop();
      dropTabTicket(ticket.code);
      notify(t("That link holds no seat in this room. It may have been cut short."));
      return void main().catch(showMissing);
    }
    if (isForAccount(message)) return;
    if (message.type === "error" && !connection.isUp) {
      if (["unavailable", "rate_limited", "full"].includes(message.code)) return notify(sentence(message.message));
      connection.stop();
      return showMissing(new RequestError(message.code, message.message));
    }
    const sequel =
      message.type === "rematch"
        ? message.code
        : message.type === "welcome" && table?.room.rematch === null && message.rematch;
    if (sequel) {
      setTabTicket({ ...ticket, code: sequel, sit: ticket.sit && [] });
      location.assign(roomUrl(sequel));
    }
    // From now on the token gets back any seats, and coming back must not take one that has been given up.
    if (message.type === "your_seats" && ticket.sit) setTabTicket(Object.assign(ticket, { sit: [] }));
    if (message.type === "welcome") {
      if (!table) arrive(ticket, message, isFromSeatLink);
      setTabTicket(Object.assign(ticket, { watch: true }));
      showConnection(t("Connected"), "up");
      takeSeats(connection, message);
      if (!table) return void (table = lay(connection, message));
    }
    table?.hear(message);
  };
  /**
   * Holds the first welcome back, and whatever follows it, until the code for its table has come.
   * @param {Message} arrived
   */
  const onceDrawable = async (arrived) => {
    if (held.length) return void held.push(arrived);
    if (table || arrived.type !== "welcome") return message(arrived);
    held.push(arrived);
    try {
      lay = await fetchTable(arrived.board);
    } catch (error) {
      connection.stop();
      return showMissing(error);
    }
    held.splice(0).forEach(message);
  };
  const lost = () => {
    showConnection(t("Reconnecting…"), "down");
    table?.loseTouch();
  };
  const isTimed = () => (table?.room.clocks?.running ?? null) !== null && !table?.room.isSlow;
  const connection = new Connection(ticket, { message: onceDrawable, lost, isTimed });
  const isForAccount = followAccount(connection);
}

async function main() {
  const { code, token } = readInvitation(`/r/${location.pathname.split("/").at(-1)}${location.hash}`);
  // The address bar is where people copy an invitation from.
  if (token) history.replaceState(null, "", roomUrl(code));
  // An account's token is not kept as a seat's, which would put it into further links.
  if (token && !token.startsWith("session-")) return enter({ code, token, name: "", watch: true }, true);
  const ticket = tabTicket(code);
  if (ticket && (ticket.token || account())) return enter(ticket);
  const seated = visits().find((visit) => visit.code === code && visit.seats.length);
  /** @param {RequestError} error */
  const failed = (error) => {
    // After too many wrong codes from this address, the room answers only to a token that it knows.
    if (error.code === "rate_limited") throw error;
    showConnection(t("Trying again…"), "down");
    notify(sentence(error));
  };
  showConnection(t("Connecting…"), "opening");
  try {
    const room = await persistently(() => findRoom(code), failed);
    showConnection("", "opening");
    enter(await askAtDoor(room, (board) => fetchTable(board).catch(ignore)));
  } catch (error) {
    if (!(seated && error instanceof RequestError && error.code === "rate_limited")) throw error;
    enter(seated);
  }
}

ignoreDoubleClicks();
explainSignOut();
// Opening a seat's link in a tab that has its room changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
main().catch(showMissing);
