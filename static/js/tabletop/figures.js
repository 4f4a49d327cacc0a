// The chessmen, each drawn in a box of 100 by 100.

import { drawing } from "../board/tokens.js";
import { pieceName } from "../text/words.js";

/** @import { Piece } from "../../protocol.js" */

const BASE = "M24 88h52v-7q0-4-5-5H29q-5 1-5 5z";

/** @param {number[]} centre */
const ball = ([x, y]) => `M${x - 4.5} ${y}a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0z`;

/**
 * For each letter, the shapes above the base, and then the lines on them.
 * @type {Record<string, [string[], string]>}
 */
// prettier-ignore
const FIGURES = {
  K: [
    [
      "M47 8h6v6h6v6h-6v11h-6V20h-6v-6h6z",
      "M50 29q8 0 9 11q7-6 14-3q10 5 7 16q-3 8-10 14l-2 9H32l-2-9q-7-6-10-14q-3-11 7-16q7-3 14 3q1-11 9-11z",
    ],
    "M41 41q6 8 9 21q3-13 9-21M32 67q18-7 36 0",
  ],
  Q: [
    [
      "M32 76 28 62 18 30 35 50 33 21 45 47 50 17 55 47 67 21 65 50 82 30 72 62 68 76z",
      ...[[17, 28], [33, 19], [50, 15], [67, 19], [83, 28]].map(ball),
    ],
    "M30 62q20-6 40 0M33 69h34",
  ],
  R: [["M27 16h10v8h8v-8h10v8h8v-8h10v17l-8 7v27l6 9H29l6-9V40l-8-7z"], "M37 40h26M37 67h26"],
  B: [
    ["M50 17Q69 31 69 45q0 9-9 14l3 7h-5l8 10H34l8-10h-5l3-7q-9-5-9-14q0-14 19-28z", ball([50, 14])],
    "M57 31 48 44M42 59h16M43 66h14",
  ],
  N: [
    ["M30 76q1-13 12-21q6-5 7-11q-6 5-13 6l-6 7q-5 2-9-2q-3-4-1-8l12-19q3-5 8-7l1-10 9 8q26 3 27 37q0 10-3 20z"],
    "M37 33l2-2M26 49l1-1M56 28q13 8 14 32",
  ],
  P: [["M50 20a11 11 0 0 1 7 19.5q7 3 7 8h-7q1 17 13 28.5H30q12-11.5 13-28.5h-7q0-5 7-8A11 11 0 0 1 50 20z"], ""],
};

/** @param {Piece} piece */
export function figure(piece) {
  const [shapes, lines] = FIGURES[piece.label ?? ""] ?? FIGURES.P;
  const look = { class: `figure ${piece.colour}`, viewBox: "0 0 100 100", role: "img", "aria-label": pieceName(piece) };
  const parts = [...shapes, BASE].map((d) => drawing("path", { d }));
  return drawing("svg", look, ...parts, drawing("path", { class: "lines", d: `${lines}M31 76h38` }));
}
