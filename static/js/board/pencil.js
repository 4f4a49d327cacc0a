// Marks made by hand on paper. Each is drawn in a box from -50 to 50.

/** @type {Record<string, string>} */
const STROKES = {
  X: "M-27-30Q-4-5 29 29M28-31Q2-6-29 30",
  O: "M8-31C-16-36-32-17-31 3C-30 23-14 33 2 32C21 31 32 15 30-4C28-22 14-33-7-27",
  0: "M4-31C-14-33-21-14-20 3C-19 22-10 32 1 31C14 30 21 13 20-4C19-21 11-32-4-28",
  1: "M-13-16Q-3-22 4-32Q3 0 1 31",
  2: "M-18-18C-13-37 19-35 18-14C17 1-7 16-20 30Q2 27 22 29",
  3: "M-17-24C-4-37 19-31 16-15Q13-4-4-2C27-4 26 30-1 31Q-13 31-20 23",
  4: "M-2-32Q-10-8-22 11Q1 11 23 9M11-14Q10 10 9 32",
  5: "M19-31Q3-29-12-30L-16-3C4-14 22-2 20 14C17 34-9 35-20 23",
  6: "M13-31C-9-27-21-4-19 14C-16 38 19 36 20 13C20-7-9-9-18 9",
  7: "M-20-28Q1-29 21-31Q4-2-5 32M-9 2 17 0",
  8: "M15-22C10-37-18-33-16-16C-14-1 19 0 19 17C18 36-19 36-19 17C-18 2 11-4 16-18",
  9: "M17-20C8-39-20-31-19-12C-17 7 13 5 18-20Q18 10 8 32",
};

/**
 * Writes a label, if it is one that there are strokes for.
 * @param {CanvasRenderingContext2D} pen
 * @param {string} label
 * @param {string} colour
 */
export function write(pen, label, colour) {
  if (!Object.hasOwn(STROKES, label)) return false;
  const path = new Path2D(STROKES[label]);
  Object.assign(pen, { strokeStyle: colour, lineCap: "round", lineWidth: 5.5, globalAlpha: 0.9 }).stroke(path);
  // A fainter line that strays from the first makes the pressure seem uneven.
  pen.rotate(0.045);
  Object.assign(pen, { lineWidth: 4.5, globalAlpha: 0.45 }).stroke(path);
  return true;
}

/**
 * Draws the lines between the squares, each a little bowed and stopping short of the paper's edge.
 * @param {CanvasRenderingContext2D} pen In the board's own coordinates.
 * @param {{ columns: number, rows: number }} board
 * @param {string} colour
 */
export function ruleByHand(pen, { columns, rows }, colour) {
  const stray = (/** @type {number} */ seed) => 0.03 * Math.sin(seed * 12.9);
  const margin = 0.12;
  pen.beginPath();
  for (let x = 1; x < columns; x++) {
    pen.moveTo(x + stray(x), margin);
    pen.quadraticCurveTo(x - stray(x + 2), rows / 2, x + stray(x + 5), rows - margin);
  }
  for (let y = 1; y < rows; y++) {
    pen.moveTo(margin, y - stray(y + 1));
    pen.quadraticCurveTo(columns / 2, y + stray(y + 3), columns - margin, y - stray(y + 8));
  }
  Object.assign(pen, { strokeStyle: colour, lineWidth: 0.024 }).stroke();
}
