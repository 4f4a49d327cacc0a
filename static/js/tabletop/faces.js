// How the pieces on a table look.

import { drawing, lettering, token } from "../board/tokens.js";
import { pieceName } from "../text/words.js";
import { artwork } from "./artwork.js";

/** @import { Piece } from "../../protocol.js" */

/** The places of a die's pips, each with the least face that has it. The middle one is on odd faces. */
// prettier-ignore
const DIE_PIPS = [[2, -24, 24], [2, 24, -24], [4, -24, -24], [4, 24, 24], [6, -24, 0], [6, 24, 0]];

/**
 * A piece that lies on the table.
 * @param {Piece} piece
 */
export function face(piece) {
  const { shape, label = "" } = piece;
  if (shape === "figure") return artwork.figure(piece);
  if (shape !== "card" && shape !== "die" && shape !== "cube") return token(piece);
  const viewBox = shape === "card" ? "-50 -70 100 140" : "-50 -50 100 100";
  const look = `face ${shape}-face ${piece.colour}${label ? "" : " back"}`;
  const parts = { card: artwork.cardParts, die: dieParts, cube: cubeParts }[shape](piece);
  return drawing("svg", { class: look, viewBox, role: "img", "aria-label": pieceName(piece) }, ...parts);
}

/** @param {Piece} piece */
const cubeParts = ({ label = "" }) => [lettering(label, 0, 0, label[2] ? 44 : 58)];

/** @param {Piece} piece */
function dieParts({ label = "" }) {
  const pips = Number(label);
  if (!(pips >= 1 && pips <= 6)) return [lettering(label || "?", 0, 0, 58)];
  const places = [...DIE_PIPS.filter(([least]) => pips >= least), ...(pips % 2 ? [[1, 0, 0]] : [])];
  return places.map(([, cx, cy]) => drawing("circle", { cx, cy, r: 10 }));
}
