// Keeping a tab's ticket in step with whoever is signed in at this browser.

import { account, forgetAccount, onAccountChange } from "../site/account.js";
import { dropTabTicket, forget, setTabTicket, visits } from "../site/memory.js";
import { stored } from "../site/site.js";
import { t } from "../text/translate.js";
import { notify } from "../ui/voice.js";

/** @import { Message, Welcome } from "../../protocol.js" */
/** @import { Connection } from "./connection.js" */

/** @param {Welcome} welcome */
export const hasNoPart = ({ seats, host, permissions }) => !seats.length && !host && !permissions?.lost.length;

/** Says why the page has gone back to the door, if it has. */
export function explainSignOut() {
  if (stored("sessionStorage", "signed out"))
    notify(t("You have been signed out. Sign in again to get your seats back."));
  stored("sessionStorage", "signed out", null);
}

/**
 * Follows signing in and out.
 * @param {Connection} connection
 * @returns {(message: Message) => boolean} Takes each message, and says whether that has dealt with it.
 */
export function followAccount(connection) {
  const { ticket } = connection;
  let player = account();
  onAccountChange(() => {
    const isSamePlayer = account()?.name === player?.name;
    player = account();
    if (!ticket.token && !isSamePlayer) startAfresh(connection);
    else if (player) connection.rejoin();
  });

  return (message) => {
    if (message.type === "error" && message.code === "signed_out") {
      forgetAccount();
      return true;
    }
    if (!player || !ticket.token) return false;
    // Signing up takes a guest's seats to the account. A new welcome tells that from the other ways to lose them.
    if (message.type === "your_seats" && !message.seats.length) {
      connection.rejoin();
      return true;
    }
    if (message.type !== "welcome" || !hasNoPart(message)) return false;
    const spent = visits().find(({ code, token }) => code === ticket.code && token === ticket.token);
    if (spent) forget(spent);
    setTabTicket(Object.assign(ticket, { token: "", name: player.name, watch: true, sit: undefined }));
    connection.rejoin();
    return true;
  };
}

/**
 * Loads the page again, so that nothing of the last player's stays on it.
 * @param {Connection} connection
 */
function startAfresh(connection) {
  connection.stop();
  dropTabTicket(connection.ticket.code);
  if (!account()) stored("sessionStorage", "signed out", true);
  location.reload();
}
