// The two kinds of surface. A page fetches the code of only the one that its game is played on.

import { loaded } from "../api.js";
import { fetchLayout } from "../tabletop/layouts.js";

/** @import { Board } from "../../protocol.js" */
/** @import { Surface } from "./surface.js" */
/** @import { Table } from "./table.js" */

/** @typedef {(table: Table) => Surface} MakeSurface */

/**
 * @param {Board} board
 * @returns {Promise<MakeSurface>}
 */
export async function fetchSurface(board) {
  if (!board.layout) {
    const { Grid } = await loaded(import("./grid.js"));
    return (table) => new Grid(table);
  }
  const [{ Tabletop }, Layout] = await loaded(Promise.all([import("../tabletop/tabletop.js"), fetchLayout(board)]));
  return (table) => new Tabletop(table, new Layout(table.room.board));
}
