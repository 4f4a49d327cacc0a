// The clocks. The server keeps the time; these only count down from its latest word.

import { t } from "../text/translate.js";
import { clockFace, clockReading } from "../text/words.js";
import { make, setText } from "../ui/dom.js";

/** @import { Table } from "./table.js" */

export const URGENT_MS = 10_000;

/**
 * One clock, which keeps itself up to date between calls of `draw`.
 * @param {Table} table
 * @param {() => number | null | undefined} whose
 */
export function clock(table, whose) {
  const element = make("span", { className: "clock", role: "timer" });
  let timer = 0;
  function draw() {
    clearTimeout(timer);
    const seat = whose() ?? undefined;
    const left = seat === undefined ? undefined : table.room.timeLeft(seat);
    element.hidden = left === undefined;
    if (seat === undefined || left === undefined) return;
    const isItsTurn = table.room.isClockRunning(seat) && !table.room.onVacation.includes(seat);
    const isRunning = isItsTurn && table.room.isTimeKnown;
    const [time, periods] = clockReading(table.room.seatClocks[seat] ?? table.room.clock, left);
    setText(element, periods === null ? clockFace(time) : `${clockFace(time)} (${periods})`);
    element.classList.toggle("unsure", isItsTurn && !isRunning);
    element.title = isItsTurn && !isRunning ? t("As last heard from the server") : "";
    element.classList.toggle("running", isRunning);
    element.classList.toggle("urgent", isRunning && time < URGENT_MS);
    if (isRunning) timer = setTimeout(tick, left ? (left % 1000) + 1 : 1000);
  }
  // A clock that stops for want of news needs the status line to say why.
  const tick = () => (table.room.isTimeKnown ? draw() : table.draw());
  return { element, draw };
}
