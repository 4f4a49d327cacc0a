// A still picture of a board that is no grid.

import { Position } from "../board/position.js";
import "./style.js";

/** @import { Board, View } from "../../protocol.js" */

/**
 * Like `layoutOf`, but fetches the code of this one layout alone.
 * @param {Board} board
 */
async function fetchLayout(board) {
  if (board.layout === "points") return new (await import("./points.js")).Points(board);
  if (board.layout === "free") return new (await import("./places.js")).Places(board);
  if (board.layout === "cloth") return new (await import("./cloth.js")).Cloth(board);
  return new (await import("./plane.js")).Plane(board);
}

/**
 * @param {Board} board
 * @param {View} view
 */
export async function still(board, view) {
  const layout = await fetchLayout(board);
  const position = Position.of(board, { ...view, last: [] });
  const nothing = { names: [], awaited: [], targets: [], loose: [], held: [], chosen: [], hinted: [] };
  const noMove = { unsent: [], queued: [], movable: [], isOnePick: false, isEarly: false };
  layout.draw({ position, seat: 0, ...nothing, ...noMove });
  layout.element.classList.add("still");
  Object.assign(layout.element, { inert: true, ariaHidden: "true" });
  return layout.element;
}
