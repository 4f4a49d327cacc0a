// The clocks. The server keeps the time; these only count down from its latest word.

import { make, setText } from "../dom.js";
import { t } from "../translate.js";
import { DAY_SECONDS, duration } from "../words.js";

/** @import { TimeControl } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

export const URGENT_MS = 10_000;

/** @param {number} milliseconds */
export function face(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds >= DAY_SECONDS) {
    const days = duration(Math.floor(seconds / DAY_SECONDS), "day", "narrow");
    return `${days} ${duration(Math.floor(seconds / 3600) % 24, "hour", "narrow")}`;
  }
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * How a clock with so much left in all is read: the time to show, and the periods of byo-yomi if it is in them.
 * @param {TimeControl | null} control
 * @param {number} left
 * @returns {[number, number | null]}
 */
export function reading(control, left) {
  const [periods, period] = [control?.periods ?? 0, control?.period ?? 0];
  const main = left - 1000 * periods * period;
  if (main > 0 || !periods) return [main, null];
  const begun = Math.ceil(left / (1000 * period));
  return [left - 1000 * period * Math.max(0, begun - 1), begun];
}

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
    const [time, periods] = reading(table.room.seatClocks[seat] ?? table.room.clock, left);
    setText(element, periods === null ? face(time) : `${face(time)} (${periods})`);
    element.classList.toggle("unsure", isItsTurn && !isRunning);
    element.title = isItsTurn && !isRunning ? t("As last heard from the server") : "";
    element.classList.toggle("running", isRunning);
    element.classList.toggle("urgent", isRunning && time < URGENT_MS);
    if (isRunning) timer = setTimeout(draw, left ? (left % 1000) + 1 : 1000);
  }
  return { element, draw };
}
