// Below the graph: each seat's chance in the position on show, and how far the analysis has come.

import { token } from "../board/tokens.js";
import { t } from "../text/translate.js";
import { byId, make, refill, setText } from "../ui/dom.js";
import { perCent } from "./mistakes.js";

/** @import { Room } from "../game/state.js" */
/** @import { Study } from "./study.js" */

const COLOURS = ["blue", "red", "green", "purple", "orange", "teal", "pink", "grey"];

/**
 * The colour of each seat's line, which is that of its pieces if all can be told apart on the page. A very large table
 * has lines only for its first seats.
 * @param {Room} room
 */
export function seatColours(room) {
  const own = room.players.map((_, seat) => room.token(seat)?.colour ?? "");
  const areFit = new Set(own).size === own.length && own.every((colour) => [...COLOURS, "yellow"].includes(colour));
  return (areFit ? own : COLOURS.slice(0, own.length)).map((name) => `var(--${name === "yellow" ? "crown" : name})`);
}

/** @param {Study} study */
export const chancesText = ({ point, record }) =>
  point?.chances.map((chance, seat) => `${record.name(seat)} ${perCent(chance)}`).join(", ") ?? "";

/** @param {Study} study */
function progressText({ review, record, point }) {
  if (review.failure) return review.failure;
  if (review.delay) return `${review.delay} ${t("The analysis will go on by itself.")}`;
  if (review.total === Infinity) return t("Analysing…");
  if (!review.isDone)
    return t("Analysing: {count} of {total} positions.", { count: review.points.length, total: review.total });
  const notes = [
    point?.proved ? t("This is the result of perfect play.") : t("These are estimates."),
    record.room.about.secrets
      ? t("They count every hand, but a move is judged by what its player knew.")
      : t("A draw is shared."),
    review.total < record.stops.length
      ? t("Only {total} positions of this long game were examined.", { total: review.total })
      : "",
  ];
  return notes.join(" ");
}

/** @param {Study} study */
export function chancesPanel(study) {
  const { record, review } = study;
  const colours = seatColours(record.room);
  /** @param {number} seat */
  function entry(seat) {
    const swatch = make("span", { className: "swatch" });
    swatch.style.color = colours[seat] ?? "transparent";
    const piece = record.room.token(seat);
    const chance = study.point ? perCent(study.point.chances[seat]) : "…";
    const name = make("span", { className: "name" }, record.name(seat));
    return make("li", {}, swatch, ...(piece ? [token(piece)] : []), name, " ", make("strong", {}, chance));
  }
  byId("resume").onclick = () => {
    review.run();
    study.draw();
  };
  return () => {
    refill(byId("legend"), study.point?.chances ?? null, () => [...record.room.players.keys()].map(entry));
    setText(byId("progress-text"), progressText(study));
    byId("progress").hidden = review.isDone || Boolean(review.failure);
    byId("resume").hidden = !review.failure;
    byId("progress-line").classList.toggle("unfinished", !review.isDone);
    if (review.points.length) byId("progress").setAttribute("value", String(review.points.length / review.total));
  };
}
