// A still picture of a board that is no grid.

import { Position } from "../board/position.js";
import { fetchLayout } from "./layouts.js";

/** @import { Board, View } from "../../protocol.js" */

/**
 * @param {Board} board
 * @param {View} view
 */
export async function still(board, view) {
  const Layout = await fetchLayout(board);
  const layout = new Layout(board);
  const position = Position.of(board, { ...view, last: [] });
  const nothing = { names: [], awaited: [], targets: [], loose: [], held: [], chosen: [], hinted: [] };
  const noMove = { unsent: [], queued: [], movable: [], finishing: [], isOnePick: false, isEarly: false };
  layout.draw({ position, seat: 0, ...nothing, ...noMove });
  layout.element.classList.add("still");
  Object.assign(layout.element, { inert: true, ariaHidden: "true" });
  return layout.element;
}
