// The two kinds of surface. A page fetches the code of only the one that its game is played on.

import { loaded } from "../site/api.js";
import { fetchLayout } from "../tabletop/layouts.js";

/** @import { Board } from "../../protocol.js" */
/** @import { AnyTable, Surface } from "./surface.js" */

/** @typedef {(table: AnyTable) => Surface} MakeSurface */

/**
 * @param {Board} board
 * @returns {Promise<MakeSurface>}
 */
export async function fetchSurface(board) {
  if (!board.layout) {
    const { Grid } = await loaded(import("./grid.js"));
    return (table) => new Grid(table);
  }
  const [{ Tabletop }, Layout] = await loaded(Promise.all([import("./tabletop.js"), fetchLayout(board)]));
  return (table) => new Tabletop(table, new Layout(table.room.board));
}
