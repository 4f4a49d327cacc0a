// Asking for a pause. It is fetched when someone does.

import { t } from "../text/translate.js";
import { minutesInWords } from "../text/words.js";
import { showDialog } from "../ui/dialog.js";
import { button, make, onSubmit } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";

/** @import { Table } from "./table.js" */

const HOUR = 60;
const DAY = 24 * HOUR;
const LENGTHS = [5, 15, HOUR, 3 * HOUR, DAY, 7 * DAY];
const LENGTHS_IF_SLOW = [DAY, 3 * DAY, 7 * DAY, 14 * DAY, 30 * DAY];

/** @param {Table} table */
export function askForPause(table) {
  const [lengths, usual] = table.room.isSlow ? [LENGTHS_IF_SLOW, 7 * DAY] : [LENGTHS, HOUR];
  const length = select(Object.fromEntries(lengths.map((each) => [each, minutesInWords(each)])), String(usual));
  const rule = t(
    "If everyone agrees, the clocks stop. Until this time is up the game resumes only if everyone wants it to, and after that any player can resume it.",
  );
  const ask = make("button", { className: "primary" }, t("Ask"));
  const contents = [make("p", {}, rule), field(t("For|how long"), length)];
  const { dialog, form } = showDialog(t("Ask for a pause"), contents, (close) => [button(t("Cancel"), close), ask]);
  onSubmit(form, () => {
    dialog.close();
    table.send({ type: "pause", minutes: Number(length.value) });
  });
}
