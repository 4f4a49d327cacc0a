// A still picture of a board that is no grid.

import { Position } from "../board/position.js";
import { layoutOf } from "./layouts.js";

/** @import { Board, View } from "../../protocol.js" */

/**
 * @param {Board} board
 * @param {View} view
 */
export function still(board, view) {
  const layout = layoutOf(board);
  const position = Position.of(board, { ...view, last: [] });
  const nothing = { names: [], awaited: [], targets: [], loose: [], held: [], chosen: [], pending: [], hinted: [] };
  layout.draw({ position, seat: 0, isOnePick: false, ...nothing });
  layout.element.classList.add("still");
  Object.assign(layout.element, { inert: true, ariaHidden: "true" });
  return layout.element;
}
