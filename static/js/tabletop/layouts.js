// The boards that are no grid, and their style sheet.

import { make } from "../dom.js";
import { Cloth } from "./cloth.js";
import { Places } from "./places.js";
import { Plane } from "./plane.js";
import { Points } from "./points.js";

/** @import { Board } from "../../protocol.js" */

await new Promise((onload, fail) => {
  const href = new URL("../../css/tabletop.css", import.meta.url).href;
  const onerror = () => fail(new Error("the table's style sheet did not load"));
  document.head.append(make("link", { rel: "stylesheet", href, onload, onerror }));
});

/** @param {Board} board */
export function layoutOf(board) {
  if (board.layout === "points") return new Points(board);
  if (board.layout === "free") return new Places(board);
  return board.layout === "cloth" ? new Cloth(board) : new Plane(board);
}
