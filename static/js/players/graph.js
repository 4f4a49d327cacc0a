// A rating over time: a line with a step for each game, and the same in words and as a table.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { cells, day, moment } from "./phrases.js";

/** @import { RatingPoint } from "../../protocol.js" */

/** The scale begins and ends at multiples of this. */
const ROUNDING = 50;

/**
 * @param {string} tag
 * @param {Record<string, string>} attributes
 * @param {Element[]} children
 */
function shape(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/**
 * @param {string} className
 * @param {(string | number)[]} texts
 */
const axis = (className, ...texts) => make("div", { className }, ...texts.map((text) => make("span", {}, `${text}`)));

/** @param {RatingPoint[]} points At least two, oldest first. */
function graph(points) {
  const ratings = points.map(({ rating }) => rating);
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const bottom = ROUNDING * Math.floor(lowest / ROUNDING);
  const top = ROUNDING * (Math.floor(highest / ROUNDING) + 1);
  const corners = ratings.map((rating, index) => `${index},${top - rating}`);
  const last = points.length - 1;
  const drawing = shape(
    "svg",
    { viewBox: `0 0 ${last} ${top - bottom}`, preserveAspectRatio: "none" },
    shape("polyline", { points: corners.join(" ") }),
    // A line of no length stays a round dot however the drawing is stretched.
    shape("polyline", { points: `${corners[last]} ${corners[last]}`, class: "latest" }),
  );
  const [from, to] = [day(points[0].time), day(points[last].time)];
  const ariaLabel = t(
    "From {first} on {from} to {latest} on {to}, over {n, plural, one {# game} other {# games}}. The lowest was {lowest}, and the highest {highest}.",
    { first: ratings[0], from, latest: ratings[last], to, n: points.length, lowest, highest },
  );
  const parts = [axis("scale", top, bottom), drawing, axis("dates", from, to)];
  return make("div", { className: "graph", role: "img", ariaLabel }, ...parts);
}

/**
 * @param {RatingPoint[]} points
 * @param {string} game Its name.
 */
function table(points, game) {
  const head = make("tr", {}, ...[t("Game ended"), t("Rating")].map((text) => make("th", { scope: "col" }, text)));
  const rows = points.map(({ time, rating }) =>
    make("tr", {}, make("th", { scope: "row" }, moment(time)), ...cells(rating)),
  );
  const whole = make("table", {}, make("thead", {}, head), make("tbody", {}, ...rows.reverse()));
  const box = make(
    "div",
    { className: "scrolls", tabIndex: 0, role: "group", ariaLabel: t("Ratings at {game}", { game }) },
    whole,
  );
  return make("details", {}, make("summary", {}, t("As a table")), box);
}

/**
 * @param {RatingPoint[]} points Oldest first.
 * @param {string} game Its name.
 */
export function ratingHistory(points, game) {
  if (points.length < 2) return [make("p", { className: "soft" }, t("A graph begins with the second game."))];
  return [graph(points), table(points, game)];
}
