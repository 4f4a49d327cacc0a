// Lays the table, with each of its panels. The door does not wait for this code, which is most of a room's.

import { remember } from "../site/memory.js";
import { t } from "../text/translate.js";
import { byId } from "../ui/dom.js";
import { actionsPanel } from "./actions.js";
import { chatPanel } from "./chat.js";
import { invitePanel } from "./invite.js";
import { movesPanel } from "./moves.js";
import { plansPanel } from "./plans/panel.js";
import { playersPanel } from "./players.js";
import { promptPanel } from "./prompt.js";
import { soundsPanel } from "./sounds.js";
import { statusPanel } from "./status.js";
import { Table } from "./table.js";

/** @import { Welcome } from "../../protocol.js" */
/** @import { MakeSurface } from "../surface/surfaces.js" */
/** @import { Connection } from "./connection.js" */

/**
 * Keeps the front page's list of rooms up to date.
 * @param {Table} table
 */
function memoryPanel(table) {
  let known = "";
  return () => {
    const { about, players, seats, lostSeats, standing } = table.room;
    const name = players[seats[0]]?.name ?? table.connection.ticket.name;
    const facts = { title: about.name, name, seats: [...seats, ...lostSeats], finished: standing.outcome !== null };
    const news = JSON.stringify([facts, table.connection.ticket.token]);
    if (news === known) return;
    known = news;
    remember({ ...table.connection.ticket, ...facts, isGone: false, time: Date.now() });
  };
}

/**
 * @param {Connection} connection
 * @param {Welcome} welcome
 * @param {MakeSurface} makeSurface
 */
export function layTable(connection, welcome, makeSurface) {
  const place = welcome.pair ? `, ${t("game {number} of 2", { number: welcome.pair.first_winners ? 2 : 1 })}` : "";
  byId("title").textContent = welcome.about.name + place;
  byId("rated").hidden = !welcome.rated;
  byId("table").hidden = false;
  const table = new Table(connection, welcome, makeSurface);
  const panels = [
    statusPanel,
    promptPanel,
    playersPanel,
    invitePanel,
    plansPanel,
    movesPanel,
    actionsPanel,
    chatPanel,
    soundsPanel,
    memoryPanel,
  ];
  table.panels = panels.map((panel) => panel(table));
  table.draw();
  return table;
}
