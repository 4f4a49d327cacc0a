// The marks of moves that the room does not have yet. Each is dark on light, so that it shows on any ground.

/** @import { Painter, Standouts } from "./painter.js" */

const DARK = "#1d1b19";
const BLUE = "#1146c9";
const TINT = "#1146c933";

/**
 * A move that is being sent has a dashed ring, and a premove a dotted frame.
 * @param {Painter} painter
 * @param {Standouts} standouts
 */
export function paintPromises({ pen, position, camera }, { unsent = [], queued = [] }) {
  // On a board that is zoomed far out, a mark is larger than its square.
  const radius = Math.max(0.45, 8 / camera.cell);
  const width = Math.min(4 / camera.cell, radius / 5);
  const [rings, frames] = [new Path2D(), new Path2D()];
  for (const { x, y } of unsent.map((square) => position.middle(square))) {
    rings.moveTo(x + radius, y);
    rings.arc(x, y, radius, 0, 2 * Math.PI);
  }
  for (const { x, y } of queued.map((square) => position.middle(square)))
    frames.rect(x - radius, y - radius, 2 * radius, 2 * radius);

  /** @type {(path: Path2D, colour: string, dash: number) => void} */
  const outline = (path, colour, dash) => {
    pen.setLineDash([]);
    Object.assign(pen, { strokeStyle: "#fff" }).stroke(path);
    pen.setLineDash([dash, dash]);
    Object.assign(pen, { strokeStyle: colour }).stroke(path);
  };
  pen.save();
  Object.assign(pen, { lineWidth: width, lineCap: "butt", fillStyle: TINT }).fill(frames);
  outline(frames, BLUE, width);
  outline(rings, DARK, (Math.PI * radius) / 12);
  pen.restore();
}
