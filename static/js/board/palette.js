// The board's colours, which the style sheet chooses.

export const DARK_MODE = matchMedia("(prefers-color-scheme: dark)");

/** @typedef {ReturnType<typeof readPalette>} Palette */

export function readPalette() {
  const style = getComputedStyle(document.documentElement);
  const read = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`).trim();
  return {
    light: read("light"),
    dark: read("dark"),
    rule: read("rule"),
    trail: read("trail"),
    last: read("last"),
    target: read("target"),
    lit: read("lit"),
    winning: read("winning"),
    accent: read("accent"),
    soft: read("soft"),
    card: read("card"),
    onPiece: read("on-piece"),
    piece: (/** @type {string} */ colour) => read(colour) || read("grey"),
  };
}
