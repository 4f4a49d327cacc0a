// The graph of winning chances, which is also a slider through the game.

import { t } from "../text/translate.js";
import { byId, refill } from "../ui/dom.js";
import { chancesText, seatColours } from "./chances.js";
import { kindOf } from "./mistakes.js";

/** @import { Point } from "../../protocol.js" */
/** @import { Study } from "./study.js" */

const SVG = "http://www.w3.org/2000/svg";

/**
 * @param {string} outline
 * @param {string} className
 * @param {string} [colour]
 */
function path(outline, className, colour = "") {
  const element = document.createElementNS(SVG, "path");
  element.setAttribute("d", outline);
  element.setAttribute("class", className);
  element.style.color = colour;
  return element;
}

/** @param {Study} study */
export function graphPanel(study) {
  const { record, review } = study;
  const { stops } = record;
  const graph = byId("graph");
  const colours = seatColours(record.room);
  const places = new Map(stops.map((ply, index) => [ply, (100 * index) / Math.max(1, stops.length - 1)]));
  const at = (/** @type {Point} */ { ply, chances }, /** @type {number} */ seat) =>
    `${places.get(ply)},${100 - chances[seat]}`;

  /** Between two seats, the first has the area below the line and the second that above. */
  function curves() {
    const { points } = review;
    if (!points.length) return [];
    const line = (/** @type {number} */ seat) => `M${points.map((point) => at(point, seat)).join("L")}`;
    if (record.room.players.length !== 2) return colours.map((colour, seat) => path(line(seat), "", colour));
    const areas = [100, 0].map((edge, seat) => path(`${line(0)}V${edge}H0Z`, "area", colours[seat]));
    return [...areas, path(line(0), "", colours[0])];
  }

  /** @param {string} kind */
  function dots(kind) {
    const dot = (/** @type {Point} */ point, /** @type {number} */ seat) =>
      `M${at(point, colours.length === 2 ? 0 : seat)}h0`;
    const outline = review.points.flatMap((point) =>
      point.mistakes.filter((mistake) => kindOf(mistake) === kind).map(({ seat }) => dot(point, seat)),
    );
    return path(outline.join(""), ["dots", kind].join(" "));
  }

  const cursor = path("", "cursor");
  function picture() {
    const svg = document.createElementNS(SVG, "svg");
    svg.setAttribute("viewBox", "0 0 100 100");
    svg.setAttribute("preserveAspectRatio", "none");
    svg.append(path("M0,50H100", "half"), ...curves(), cursor, dots("mistake"), dots("blunder"));
    return [svg];
  }

  /** @param {PointerEvent} event */
  function follow({ clientX }) {
    const { left, width } = graph.getBoundingClientRect();
    const share = Math.min(Math.max((clientX - left) / width, 0), 1);
    const ply = stops[Math.round(share * (stops.length - 1))];
    if (ply !== study.destination.ply || study.destination.turns.length) study.go(ply);
  }
  graph.onpointerdown = (event) => {
    graph.setPointerCapture(event.pointerId);
    // A finger may only be scrolling the page.
    if (event.pointerType === "mouse") follow(event);
  };
  graph.onpointermove = (event) => graph.hasPointerCapture(event.pointerId) && follow(event);
  graph.onpointerup = follow;
  graph.ariaValueMax = String(record.stopAt(Infinity));

  return () => {
    refill(graph, review.points.length, picture);
    cursor.setAttribute("d", `M${places.get(study.place.ply)},0V100`);
    graph.ariaValueNow = String(study.place.ply);
    graph.ariaValueText = t("After move {ply}. {chances}", { ply: study.place.ply, chances: chancesText(study) });
  };
}
