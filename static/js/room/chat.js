// The room's chat, less what the player has chosen not to hear.

import { token } from "../board/tokens.js";
import { writer } from "../game/names.js";
import { account } from "../site/account.js";
import { roomUrl } from "../site/api.js";
import { stored } from "../site/site.js";
import { t } from "../text/translate.js";
import { seatName } from "../text/words.js";
import { byId, inputById, make, onSubmit, setText } from "../ui/dom.js";
import { nameTag } from "./registered.js";

/** @import { ChatLine } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

let isMuted = stored("localStorage", "muted") === true;

/** @param {ChatLine} line */
export const isBlocked = ({ name, registered }) => Boolean(registered && account()?.blocked.includes(name));

/** @param {ChatLine} line */
export const isSilenced = (line) => isMuted || isBlocked(line);

/** @param {Table} table */
export function chatPanel(table) {
  const list = byId("chat-lines");
  const input = inputById("chat-text");
  onSubmit(byId("chat-form"), () => {
    if (input.value.trim()) table.unsaid.say(input.value);
    input.value = "";
    table.draw();
    list.scrollTop = list.scrollHeight;
  });
  byId("mute").onclick = () => {
    isMuted = !isMuted;
    stored("localStorage", "muted", isMuted);
    draw();
  };
  // Another tab may have blocked someone.
  addEventListener("storage", draw);
  // So may another device. If that cannot be found out, the browser's own list will do.
  if (account()) import("../site/me.js").then(({ readMe }) => readMe()).catch(() => {});

  /** @param {ChatLine} line */
  function row(line) {
    // The role comes from the room, so nobody can pass for a player by taking their name.
    const piece = line.seat === null ? undefined : table.room.token(line.seat);
    const role = piece ? token(piece) : make("small", {}, line.seat === null ? t("watching") : seatName(line.seat));
    return make(
      "li",
      {},
      role,
      " ",
      make("strong", {}, nameTag(writer(line), line.registered)),
      " ",
      make("bdi", {}, line.text),
      ...(line.room ? [" ", make("a", { href: roomUrl(line.room).href }, t("Go there"))] : []),
    );
  }

  /** @param {{ text: string }} line */
  const unsaidRow = ({ text }) =>
    make("li", { className: "soft" }, make("small", {}, "sending… "), make("bdi", {}, text));

  /** @type {unknown[]} */
  let shown = [];
  function draw() {
    const said = table.room.chat;
    const unsaid = table.unsaid.lines;
    const facts = [said, unsaid, isMuted, account()?.blocked.join()];
    if (facts.every((fact, index) => fact === shown[index])) return;
    shown = facts;
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 20;
    list.replaceChildren(...said.filter((line) => !isSilenced(line)).map(row), ...unsaid.map(unsaidRow));
    list.hidden = !list.children.length;
    if (wasAtEnd) list.scrollTop = list.scrollHeight;
    byId("chat-form").hidden = isMuted;
    byId("muted").hidden = !isMuted;
    byId("mute").hidden = !isMuted && list.hidden;
    setText(byId("mute"), isMuted ? t("Unmute") : t("Mute"));
  }
  return draw;
}
