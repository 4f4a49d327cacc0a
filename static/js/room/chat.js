// The room's chat.

import { token } from "../board/tokens.js";
import { byId, inputById, make, onSubmit } from "../dom.js";
import { seatName } from "../words.js";
import { writer } from "./names.js";
import { notify } from "./voice.js";

/** @import { ChatLine } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function chatPanel(table) {
  const list = byId("chat-lines");
  const input = inputById("chat-text");
  onSubmit(byId("chat-form"), () => {
    if (!table.connection.isUp)
      return notify("The connection is lost, so that was not sent. Try again when it is back.");
    if (input.value.trim()) table.connection.send({ type: "chat", text: input.value, id: { unsaid: input.value } });
    input.value = "";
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
    );
  }
  /** @type {ChatLine[] | undefined} */
  let shown;
  return () => {
    if (shown === table.room.chat) return;
    const wasAtEnd = list.scrollHeight - list.scrollTop - list.clientHeight < 20;
    list.replaceChildren(...(shown = table.room.chat).map(row));
    list.hidden = !shown.length;
    if (wasAtEnd) list.scrollTop = list.scrollHeight;
  };
}
