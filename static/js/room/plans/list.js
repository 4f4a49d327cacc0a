// The player's lines of conditional moves, and the buttons that add and remove one.

import { t } from "../../text/translate.js";
import { button, byId, enable, make, refill, setText } from "../../ui/dom.js";
import { notify } from "../../ui/voice.js";
import { Planner, leave } from "./planner.js";
import { planText } from "./words.js";

/** @import { Table } from "../table.js" */

const PURPOSE = t("Leave an answer to a move that you expect. It is played at once, and nobody else sees it before.");
const NOT_NOW = t("It is your turn. You can leave conditional moves while you wait.");

/** @param {Table} table */
export function planList(table) {
  const list = make("ul");
  const note = make("p", { className: "soft" });
  const add = button(t("Add a line"), () => {
    if (!table.connection.isUp) return notify(t("That needs the connection, which is lost."));
    if (!table.room.allows("plan")) return notify(NOT_NOW);
    table.lookback.stop();
    table.planner ??= new Planner(table);
    byId("status").scrollIntoView({ block: "nearest" });
    byId("board").focus({ preventScroll: true });
    table.draw();
  });
  byId("plans").append(list, note, add);

  /**
   * @param {string} text
   * @param {number} index
   */
  function row(text, index) {
    const remove = button("✕", () => leave(table, table.room.plans.toSpliced(index, 1)), "quiet");
    remove.ariaLabel = t("Remove: {text}", { text });
    return make("li", {}, make("span", {}, text), remove);
  }

  return () => {
    const { room } = table;
    const texts = room.plans.map((line) => planText(room, line));
    refill(list, texts, () => texts.map(row), add);
    setText(note, room.allows("plan") ? PURPOSE : NOT_NOW);
    note.hidden = texts.length > 0;
    enable(add, room.allows("plan") && !table.planner);
  };
}
