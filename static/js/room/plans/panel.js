// The fold that holds the player's conditional moves. What is in it is fetched when it is first opened.

import { t } from "../../text/translate.js";
import { byId, setText } from "../../ui/dom.js";
import { notify } from "../../ui/voice.js";

/** @import { Table } from "../table.js" */

/** @param {Table} table */
export function plansPanel(table) {
  const details = /** @type {HTMLDetailsElement} */ (byId("plans"));
  /** @type {(() => void) | undefined} */
  let drawList;
  details.ontoggle = async () => {
    if (!details.open) return;
    const list = await import("./list.js").catch(() => notify(t("That could not be loaded. Reload the page.")));
    drawList ??= list?.planList(table);
    drawList?.();
  };
  details.open = table.room.plans.length > 0;
  return () => {
    const { room } = table;
    details.hidden = room.rulesOut("plan") || room.isVacant || room.standing.outcome !== null;
    setText(byId("plan-count"), String(room.plans.length || ""));
    drawList?.();
  };
}
