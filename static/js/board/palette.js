// The board's colours, which the style sheet chooses.

import { materialOf } from "./material.js";

export const DARK_MODE = matchMedia("(prefers-color-scheme: dark)");

/** @typedef {ReturnType<typeof readPalette>} Palette */

/** @param {import("../../protocol.js").Board} board */
export function readPalette(board) {
  const style = getComputedStyle(document.documentElement);
  const material = materialOf(board);
  const property = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  // A material may have a colour of its own, such as --wood-dark for --dark.
  const read = (/** @type {string} */ name) => property(`${material}-${name}`) || property(name);
  return {
    material,
    page: read("page"),
    feltRule: read("felt-rule"),
    ground: (/** @type {string} */ pattern) => read(pattern) || read("light"),
    targetOn: (/** @type {string} */ pattern) => read(pattern === "felt" ? "felt-target" : "target"),
    dark: read("dark"),
    rule: read("rule"),
    trail: read("trail"),
    label: property(`${material}-label`) || read("trail"),
    last: read("last"),
    lit: read("lit"),
    winning: read("winning"),
    accent: read("accent"),
    soft: read("soft"),
    card: read("card"),
    onPiece: read("on-piece"),
    /** The outline of a piece that would be lost against some ground without one. */
    rim: (/** @type {string} */ colour) => read(`${colour}-rim`),
    piece: (/** @type {string} */ colour) => read(colour) || read("grey"),
  };
}
