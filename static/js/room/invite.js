// The invitation: its link, a button that copies it, and its QR code.

import { findRoom, qrUrl, roomUrl } from "../site/api.js";
import { isLocal } from "../site/site.js";
import { t } from "../text/translate.js";
import { spacedCode } from "../text/words.js";
import { byId, copyLink, inputById, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function invitePanel(table) {
  const details = /** @type {HTMLDetailsElement} */ (byId("invite"));
  const { code } = table.connection.ticket;
  byId("code").textContent = spacedCode(code);
  byId("copy").onclick = () => copyLink(inputById("link"), notify);
  inputById("link").onfocus = () => inputById("link").select();
  chooseLink(code).then(show);

  let vacant = false;
  byId("share").onclick = () => {
    Object.assign(details, { hidden: false, open: true });
    byId("copy").focus();
  };
  details.ontoggle = () => {
    if (!details.open && !vacant && details.contains(document.activeElement)) byId("more").focus();
    table.draw();
  };
  return () => {
    const { room } = table;
    const now = room.isVacant && !room.keptFor.length;
    setText(byId("invite-title"), now ? t("Invite a friend") : t("Share this room"));
    // It opens and closes by itself only when the need for it changes, so the player's own choice stands meanwhile.
    if (vacant !== now) details.open = vacant = now;
    byId("share").hidden = Boolean(room.tournament);
    details.hidden = Boolean(room.tournament) || !(now || details.open);
  };
}

/**
 * The address that reached this page is the best bet, unless it is one that only this machine has.
 * @param {string} code
 */
export async function chooseLink(code) {
  const own = roomUrl(code);
  if (!isLocal(own)) return own;
  const offered = await findRoom(code).then(
    ({ link }) => new URL(link),
    () => own,
  );
  return isLocal(offered) ? own : offered;
}

/** @param {URL} link */
function show(link) {
  inputById("link").value = link.href;
  byId("qr").setAttribute("src", qrUrl(link.href));
  byId("invite-note").textContent = isLocal(link)
    ? t("This link works only on this machine, as the server gives no other address.")
    : t("Scan this with a phone, or send the link. It also works with boardroom join in a terminal.");
}
