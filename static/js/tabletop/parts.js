// What the layouts have in common: name plates, pieces that glide, and one keyboard stop among many elements.

import { REDUCED_MOTION } from "../board/motion.js";
import { token } from "../board/tokens.js";
import { t } from "../text/translate.js";
import { make, refill } from "../ui/dom.js";

/** @import { Scene } from "./scene.js" */

const GLIDE_MS = 220;

/**
 * Lets an element that is in its place arrive from somewhere else.
 * @param {Element} element
 * @param {DOMRect} from
 */
export function glide(element, from) {
  if (REDUCED_MOTION.matches) return;
  const to = element.getBoundingClientRect();
  const right = from.x + from.width / 2 - (to.x + to.width / 2);
  const down = from.y + from.height / 2 - (to.y + to.height / 2);
  const path = { transform: [`translate(${right}px, ${down}px)`, "none"], zIndex: ["3", "3"] };
  element.animate(path, { duration: GLIDE_MS, easing: "ease-out" });
}

/**
 * Shows a piece that has been taken for a moment longer.
 * @param {Element} piece
 * @param {Element} place
 */
export function fade(piece, place) {
  if (REDUCED_MOTION.matches) return;
  piece.classList.add("taken");
  place.append(piece);
  piece.animate({ opacity: 0 }, { duration: GLIDE_MS, easing: "ease-in" }).onfinish = () => piece.remove();
}

/**
 * Writes a seat's name and how it stands.
 * @param {HTMLElement} plate
 * @param {Scene} scene
 * @param {number} seat
 * @param {boolean} hasScore
 */
export function fillPlate(plate, { position: { board, marks }, names, awaited }, seat, hasScore) {
  const piece = board.kinds[board.sides?.[seat]?.token ?? -1];
  const score = hasScore ? marks.scores?.[seat] : undefined;
  const facts = marks.facts?.[seat];
  plate.classList.toggle("awaited", awaited.includes(seat));
  refill(plate, [seat, names[seat], score, facts], () => [
    ...(piece ? [token(piece)] : []),
    make("span", { className: "name" }, names[seat] ?? ""),
    ...(score === undefined
      ? []
      : [make("b", {}, make("span", { className: "unseen" }, `${t("score")} `), String(score))]),
    ...(facts ? [make("small", {}, facts)] : []),
  ]);
}

/**
 * Makes one of some elements their only stop for the Tab key.
 * @param {HTMLElement[]} elements
 * @param {HTMLElement | undefined} stop
 */
export function setTabStop(elements, stop) {
  for (const element of elements) element.tabIndex = element === stop ? 0 : -1;
}

/**
 * Whether a key means "this one".
 * @param {KeyboardEvent} event
 */
export const isPickKey = ({ key }) => key === "Enter" || key === " ";

/** @param {KeyboardEvent} event */
export const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;
