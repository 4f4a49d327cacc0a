// Paints the empty board: its pattern, and the names of its squares.

import { ruleByHand } from "./pencil.js";
import { columnName } from "./position.js";

/** @import { Board } from "../../protocol.js" */
/** @import { Painter } from "./painter.js" */

/** Up to this many squares across, there is room in the squares for their names. */
const ROOMY = 10;

/**
 * Paints in the board's own coordinates.
 * @param {Painter} painter
 */
export function paintPattern(painter) {
  const { pen, position, palette } = painter;
  const { pattern } = position.board;
  if (pattern === "rack") paintHoles(painter);
  else if (pattern === "chessboard") paintDarkSquares(painter);
  else if (palette.material === "paper") paintPaper(painter);
  else paintRules(painter);
  if (palette.material === "wood") paintGrain(painter);
  if (palette.material === "paper") ruleByHand(pen, position.board, palette.trail);
}

/** @param {Painter} painter */
function paintDarkSquares({ pen, camera, palette }) {
  const { left, right, bottom, top } = camera.shown;
  pen.fillStyle = palette.dark;
  for (let row = bottom; row < top; row++) {
    for (let column = left + ((left + row) % 2); column < right; column += 2) pen.fillRect(column, row, 1, 1);
  }
}

/** @param {Painter} painter */
function paintHoles({ pen, camera, palette }) {
  const { left, right, bottom, top } = camera.shown;
  /** @type {(colour: string, radius: number, rise: number) => void} */
  const disks = (colour, radius, rise) => {
    pen.fillStyle = colour;
    for (let row = bottom; row < top; row++) {
      for (let column = left; column < right; column++) {
        pen.beginPath();
        pen.arc(column + 0.5, row + 0.5 + rise, radius, 0, 2 * Math.PI);
        pen.fill();
      }
    }
  };
  // A rib between the columns, and then each hole's lit lip, its shaded wall, and what is seen through it.
  pen.fillStyle = "#00000020";
  for (let x = left + 1; x < right; x++) pen.fillRect(x - 0.015, bottom, 0.03, top - bottom);
  disks("#ffffff38", 0.43, -0.015);
  disks("#00000055", 0.42, 0.01);
  disks(palette.page, 0.37, -0.015);
}

/** @param {Painter} painter */
function paintRules({ pen, camera, palette, position }) {
  const { left, right, bottom, top } = camera.shown;
  const { pattern, columns, rows } = position.board;
  const half = 1 / camera.cell;
  pen.fillStyle = pattern === "felt" ? palette.feltRule : palette.rule;
  for (let x = left + 1; x < right; x++) pen.fillRect(x - half, bottom, 2 * half, top - bottom);
  for (let y = bottom + 1; y < top; y++) pen.fillRect(left, y - half, right - left, 2 * half);
  if (pattern !== "felt" || Math.min(columns, rows) < 6) return;
  for (const x of [2, columns - 2]) {
    for (const y of [2, rows - 2]) {
      pen.beginPath();
      pen.arc(x, y, 0.07, 0, 2 * Math.PI);
      pen.fill();
    }
  }
}

/**
 * The faint squares of an exercise book.
 * @param {Painter} painter
 */
function paintPaper({ pen, camera, palette }) {
  const { left, right, bottom, top } = camera.shown;
  const step = 1 / Math.ceil(camera.cell / 36);
  const width = 1 / camera.cell;
  pen.fillStyle = palette.rule;
  for (let x = left + step / 2; x < right; x += step) pen.fillRect(x, bottom, width, top - bottom);
  for (let y = bottom + step / 2; y < top; y += step) pen.fillRect(left, y, right - left, width);
}

/** @param {Painter} painter */
function paintGrain({ pen, camera }) {
  const { left, right, bottom, top } = camera.shown;
  const linesPerSquare = 7;
  pen.beginPath();
  for (let line = left * linesPerSquare; line < right * linesPerSquare; line++) {
    const x = (line + 0.4 * Math.sin(line * 7.3)) / linesPerSquare;
    const sway = 0.15 * Math.sin(line * 0.45);
    pen.moveTo(x, bottom);
    pen.bezierCurveTo(x + sway, bottom + 2, x - sway, top - 2, x, top);
  }
  Object.assign(pen, { strokeStyle: "#4020000e", lineWidth: 0.03 }).stroke();
}

/**
 * The pixels that the names of the squares need beside the board.
 * @param {Board} board
 */
export function gutterOf({ columns, rows, gravity }) {
  if (!gravity && Math.max(columns, rows) <= ROOMY) return 0;
  return Math.max(20, 7 * String(rows).length + 8);
}

/**
 * Paints beside the board, whose edges are at these pixels.
 * @param {Painter} painter
 * @param {number} left
 * @param {number} bottom
 */
export function paintCoordinates({ pen, camera, palette, position }, left, bottom) {
  if (position.board.numbered) return;
  const { shown } = camera;
  const { gravity } = position.board;
  const every = (/** @type {number} */ room) =>
    [1, 2, 5, 10, 20, 50, 100].find((step) => step * camera.cell >= room) ?? 200;
  const columns = every(9 * columnName(shown.right - 1).length + 4);
  const rows = every(14);
  Object.assign(pen, {
    fillStyle: palette.soft,
    font: "12px system-ui, sans-serif",
    textBaseline: "middle",
    textAlign: "center",
  });
  for (let column = shown.left; column < shown.right; column++) {
    const x = camera.pixelX(column + 0.5);
    const fits = x > camera.left + 3 && x < camera.left + camera.size - 3;
    if (fits && column % columns === 0) pen.fillText(gravity ? String(column + 1) : columnName(column), x, bottom + 11);
  }
  pen.textAlign = "right";
  for (let row = shown.bottom; row < shown.top && !gravity; row++) {
    const y = camera.pixelY(row + 0.5);
    if (y > camera.top + 4 && y < bottom - 3 && (row + 1) % rows === 0) pen.fillText(String(row + 1), left - 5, y);
  }
}

/**
 * Paints in the squares' corners: their numbers if they have any, or else the coordinates if there is no gutter.
 * @param {Painter} painter
 * @param {number} scale Device pixels to a CSS pixel.
 */
export function paintLabels({ pen, camera, palette, position }, scale) {
  const { numbered, columns, rows } = position.board;
  const inset = camera.cell / 2 - Math.min(5, 0.04 * camera.cell);
  /** @type {(text: string, column: number, row: number, side: number) => void} */
  const label = (text, column, row, side) =>
    pen.fillText(text, camera.pixelX(column + 0.5) + side * inset, camera.pixelY(row + 0.5) + side * inset);
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  const font = `600 ${Math.min(13, Math.max(10, camera.cell / 4.6))}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: palette.label, font, textBaseline: "top", textAlign: "left" });
  position.squares(numbered).forEach((square, index) => {
    const { column, row } = position.place(square);
    label(String(index + 1), column, row, -1);
  });
  if (numbered || camera.left) return;
  const leftmost = camera.rightward > 0 ? 0 : columns - 1;
  const lowest = camera.upward > 0 ? 0 : rows - 1;
  for (let row = 0; row < rows; row++) label(String(row + 1), leftmost, row, -1);
  Object.assign(pen, { textBaseline: "bottom", textAlign: "right" });
  for (let column = 0; column < columns; column++) label(columnName(column), column, lowest, 1);
}

/**
 * Whether a pattern is a frame with a hole for each square, which a piece fills.
 * @param {import("../../protocol.js").Pattern} pattern
 */
export const isFrame = (pattern) => pattern === "rack";
