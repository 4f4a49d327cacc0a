// Paints the empty board: its pattern, and the names of its squares.

import { columnName } from "./position.js";

/** @import { Painter } from "./painter.js" */

/**
 * Paints in the board's own coordinates.
 * @param {Painter} painter
 */
export function paintPattern({ pen, camera, palette, position }) {
  const { left, right, bottom, top } = camera.shown;
  const { pattern } = position.board;
  if (pattern === "chessboard" || pattern === "rack") {
    pen.fillStyle = pattern === "rack" ? palette.page : palette.dark;
    for (let row = bottom; row < top; row++) {
      for (let column = left; column < right; column++) {
        if (pattern === "rack") {
          pen.beginPath();
          pen.arc(column + 0.5, row + 0.5, 0.38, 0, 2 * Math.PI);
          pen.fill();
        } else if ((column + row) % 2 === 0) pen.fillRect(column, row, 1, 1);
      }
    }
    return;
  }
  const half = 1 / camera.cell;
  pen.fillStyle = pattern === "felt" ? palette.feltRule : palette.rule;
  for (let x = left + 1; x < right; x++) pen.fillRect(x - half, bottom, 2 * half, top - bottom);
  for (let y = bottom + 1; y < top; y++) pen.fillRect(left, y - half, right - left, 2 * half);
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
 * Paints each numbered square's number in its corner.
 * @param {Painter} painter
 * @param {number} scale Device pixels to a CSS pixel.
 */
export function paintNumbers({ pen, camera, palette, position }, scale) {
  pen.setTransform(scale, 0, 0, scale, 0, 0);
  const font = `600 ${Math.min(13, Math.max(11, camera.cell / 4.4))}px system-ui, sans-serif`;
  Object.assign(pen, { fillStyle: palette.trail, font, textBaseline: "top", textAlign: "left" });
  position.squares(position.board.numbered).forEach((square, index) => {
    const { column, row } = position.place(square);
    const inset = 0.47 * camera.cell;
    pen.fillText(String(index + 1), camera.pixelX(column + 0.5) - inset, camera.pixelY(row + 0.5) - inset);
  });
}

/**
 * Whether a pattern is a frame with a hole for each square, which a piece fills.
 * @param {import("../../protocol.js").Pattern} pattern
 */
export const isFrame = (pattern) => pattern === "rack";
