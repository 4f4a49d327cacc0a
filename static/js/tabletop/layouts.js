// The boards that are no grid.

import { Cloth } from "./cloth.js";
import { Places } from "./places.js";
import { Plane } from "./plane.js";
import { Points } from "./points.js";
import "./style.js";

/** @import { Board } from "../../protocol.js" */

/** @param {Board} board */
export function layoutOf(board) {
  if (board.layout === "points") return new Points(board);
  if (board.layout === "free") return new Places(board);
  return board.layout === "cloth" ? new Cloth(board) : new Plane(board);
}
