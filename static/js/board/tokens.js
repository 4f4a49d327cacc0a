// The shapes of pieces, and how they look beside the board. Each is drawn in a box from -50 to 50.

import { pieceName } from "../text/words.js";

/** @import { Piece } from "../../protocol.js" */

const DISK = "M-33 0a33 33 0 1 0 66 0a33 33 0 1 0-66 0z";

export const CROWN = "M-18 14-22-13-10-2 0-18 10-2 22-13 18 14z";

/** @type {Record<string, string>} */
const OUTLINES = {
  triangle: "M0-36 38 29H-38z",
  square: "M-29-29h58v58h-58z",
  diamond: "M0-39 39 0 0 39-39 0z",
  text: "",
};

/** @param {Piece} piece */
export function design({ shape, label = "" }) {
  const outline = OUTLINES[shape] ?? DISK;
  const [low, sizes] = shape === "triangle" ? [9, [36, 30, 22]] : [0, outline ? [44, 36, 27] : [72, 58, 44]];
  return { outline, label, low, fontSize: sizes[Math.min(label.length, 3) - 1] };
}

/**
 * An SVG element.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function drawing(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * A piece for the page's text.
 * @param {Piece} piece
 */
export function token(piece) {
  const { outline, label, low, fontSize } = design(piece);
  const svg = drawing("svg", { class: "token", viewBox: "-42 -42 84 84", role: "img", "aria-label": pieceName(piece) });
  svg.style.color = `var(--${piece.colour}, var(--grey))`;
  svg.style.setProperty("--rim", `var(--${piece.colour}-rim, transparent)`);
  if (outline) svg.append(drawing("path", { d: outline }));
  if (piece.shape === "king") svg.append(drawing("path", { d: CROWN, class: "crown" }));
  if (label) svg.append(drawing("text", { y: low, "font-size": fontSize }, label));
  return svg;
}

/**
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {number} [width] What to squeeze it into.
 */
export function lettering(text, x, y, size, width) {
  const squeeze = width ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : undefined;
  return drawing("text", { x, y, "font-size": size, ...squeeze }, text);
}
