// The room's chat.

import { roomUrl } from "../api.js";
import { token } from "../board/tokens.js";
import { byId, inputById, make, onSubmit } from "../dom.js";
import { seatName } from "../words.js";
import { writer } from "./names.js";

/** @import { ChatLine } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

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

  /** @param {ChatLine} line */
  function row(line) {
    // The role comes from the room, so nobody can pass for a player by taking their name.
    const piece = line.seat === null ? undefined : table.room.token(line.seat);
    const role = piece ? token(piece) : make("small", {}, line.seat === null ? "watching" : seatName(line.seat));
    return make(
      "li",
      {},
      role,
      " ",
      make("strong", {}, make("bdi", {}, writer(line))),
      " ",
      make("bdi", {}, line.text),
      ...(line.room ? [" ", make("a", { href: roomUrl(line.room).href }, "Go there")] : []),
    );
  }

  /** @param {{ text: string }} line */
  const unsaidRow = ({ text }) =>
    make("li", { className: "soft" }, make("small", {}, "sending… "), make("bdi", {}, text));

  /** @type {unknown[]} */
  let shown = [];
  return () => {
    const said = table.room.chat;
    const unsaid = table.unsaid.lines;
    if (shown[0] === said && shown[1] === unsaid) return;
    shown = [said, unsaid];
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 20;
    list.replaceChildren(...said.map(row), ...unsaid.map(unsaidRow));
    list.hidden = !list.children.length;
    if (wasAtEnd) list.scrollTop = list.scrollHeight;
  };
}
