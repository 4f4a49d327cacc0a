// The pieces as they stand on a board, with their thickness and their shine. The light comes from the top left.

import { write } from "./pencil.js";
import { CROWN, design } from "./tokens.js";

/** @import { Piece } from "../../protocol.js" */
/** @import { Material } from "./material.js" */
/** @import { Palette } from "./palette.js" */
/** @typedef {CanvasRenderingContext2D} Pen */

/** @type {Partial<Record<Material, (pen: Pen, piece: Piece, palette: Palette) => void>>} */
const DISKS = { plastic: mouldedDisk, baize: reversibleDisk, wood: turnedDisk };

/** @type {Record<string, string>} */
const OTHER_SIDE = { black: "white", white: "black" };

/**
 * A piece as a picture, so many device pixels across, for stamping on the board.
 * @param {Piece} piece
 * @param {boolean} hollow
 * @param {number} pixels
 * @param {Palette} palette
 */
export function sprite(piece, hollow, pixels, palette) {
  const { outline, label, low, fontSize } = design(piece);
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = /** @type {Pen} */ (canvas.getContext("2d"));
  const colour = palette.piece(piece.colour);
  pen.setTransform(pixels / 100, 0, 0, pixels / 100, pixels / 2, pixels / 2);
  pen.lineJoin = "round";
  if (palette.material === "paper" && write(pen, label, colour)) return canvas;

  const disk = ["disk", "king"].includes(piece.shape) && !hollow && DISKS[palette.material];
  if (disk) disk(pen, piece, palette);
  else if (outline) counter(pen, new Path2D(outline), piece, hollow, palette);
  if (piece.shape === "king") {
    const crown = new Path2D(CROWN);
    Object.assign(pen, { fillStyle: palette.piece("crown"), strokeStyle: "#4a3000", lineWidth: 1.5 });
    pen.fill(crown);
    pen.stroke(crown);
  }
  if (label) {
    const fillStyle = outline && !hollow ? palette.onPiece : colour;
    Object.assign(pen, { fillStyle, font: `700 ${fontSize}px system-ui, sans-serif`, textAlign: "center" });
    const { actualBoundingBoxAscent: ascent, actualBoundingBoxDescent: descent } = pen.measureText(label);
    pen.fillText(label, 0, low + (ascent - descent) / 2);
  }
  return canvas;
}

/**
 * An enamelled counter of any shape.
 * @param {Pen} pen
 * @param {Path2D} path
 * @param {Piece} piece
 * @param {boolean} hollow
 * @param {Palette} palette
 */
function counter(pen, path, piece, hollow, palette) {
  const colour = palette.piece(piece.colour);
  pen.save();
  castShadow(pen);
  Object.assign(pen, { strokeStyle: palette.rim(piece.colour) || colour, lineWidth: 9 }).stroke(path);
  pen.restore();
  Object.assign(pen, { fillStyle: hollow ? palette.card : colour, strokeStyle: colour, lineWidth: 6 });
  pen.fill(path);
  pen.stroke(path);
  if (hollow) return;
  Object.assign(pen, { fillStyle: slope(pen, "#ffffff50", "#00000030"), lineWidth: 2 }).fill(path);
  Object.assign(pen, { strokeStyle: slope(pen, "#ffffff90", "#00000050") }).stroke(path);
}

/**
 * A disk with a raised rim, which is seen through a hole in a frame.
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Palette} palette
 */
function mouldedDisk(pen, piece, palette) {
  fillCircle(pen, 37, palette.piece(piece.colour));
  fillCircle(pen, 37, slope(pen, "#ffffff40", "#00000028"));
  fillCircle(pen, 26, slope(pen, "#00000022", "#ffffff30"));
  groove(pen, 26);
  groove(pen, 12);
  Object.assign(pen, { strokeStyle: "#0005", lineWidth: 2 }).stroke(circle(36.5));
}

/**
 * A flat disk whose other colour shows at its edge.
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Palette} palette
 */
function reversibleDisk(pen, piece, palette) {
  const colour = palette.piece(piece.colour);
  pen.save();
  castShadow(pen);
  fillCircle(pen, 42, palette.piece(OTHER_SIDE[piece.colour] ?? piece.colour), 2.5);
  pen.restore();
  fillCircle(pen, 42, "#77777755", 2.5);
  fillCircle(pen, 42, colour, -1.5);
  fillCircle(pen, 42, slope(pen, "#ffffff38", "#00000024"), -1.5);
}

/**
 * A wooden man with a milled edge and rings. A king is two of them.
 * @param {Pen} pen
 * @param {Piece} piece
 * @param {Palette} palette
 */
function turnedDisk(pen, piece, palette) {
  const colour = palette.piece(piece.colour);
  const isKing = piece.shape === "king";
  for (const drop of isKing ? [6, 1] : [3]) {
    pen.save();
    castShadow(pen);
    fillCircle(pen, 39, colour, drop);
    pen.restore();
    fillCircle(pen, 39, "#00000048", drop);
  }
  pen.translate(0, isKing ? -5 : -2);
  fillCircle(pen, 39, colour);
  fillCircle(pen, 39, slope(pen, "#ffffff40", "#00000020"));
  pen.save();
  pen.setLineDash([2.2, 3.3]);
  Object.assign(pen, { strokeStyle: "#80706080", lineWidth: 6 }).stroke(circle(35));
  pen.restore();
  for (const radius of isKing ? [30] : [29, 20, 11]) groove(pen, radius);
}

/** @param {number} radius */
function circle(radius, y = 0) {
  const path = new Path2D();
  path.arc(0, y, radius, 0, 2 * Math.PI);
  return path;
}

/**
 * @param {Pen} pen
 * @param {number} radius
 * @param {string | CanvasGradient} fillStyle
 */
function fillCircle(pen, radius, fillStyle, y = 0) {
  Object.assign(pen, { fillStyle }).fill(circle(radius, y));
}

/**
 * @param {Pen} pen
 * @param {number} radius
 */
function groove(pen, radius) {
  Object.assign(pen, { strokeStyle: "#ffffff48", lineWidth: 1.6 }).stroke(circle(radius, 1.2));
  Object.assign(pen, { strokeStyle: "#00000048" }).stroke(circle(radius));
}

/**
 * A shade that runs from the top left to the bottom right, between two colours written as #rrggbbaa.
 * @param {Pen} pen
 * @param {string} from
 * @param {string} to
 */
function slope(pen, from, to) {
  const gradient = pen.createLinearGradient(-25, -35, 25, 35);
  gradient.addColorStop(0, from);
  // Each fades out by the middle, as they would otherwise blend to grey there.
  gradient.addColorStop(0.5, `${from.slice(0, 7)}00`);
  gradient.addColorStop(0.5, `${to.slice(0, 7)}00`);
  gradient.addColorStop(1, to);
  return gradient;
}

/** @param {Pen} pen */
function castShadow(pen) {
  // Shadows are measured in pixels, whatever the pen's scale.
  const unit = pen.canvas.width / 100;
  Object.assign(pen, { shadowColor: "#0007", shadowBlur: 3.5 * unit, shadowOffsetY: 1.5 * unit });
}
