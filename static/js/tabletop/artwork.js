// The drawings of cards and of chessmen. They are large, so a page fetches them only for a board that has such pieces.

/** @import { Board } from "../../protocol.js" */

/** What has been fetched so far. */
export const artwork = /** @type {typeof import("./cards.js") & typeof import("./figures.js")} */ ({});

/** @param {Board} board */
export async function fetchArtwork({ kinds }) {
  const has = (/** @type {string} */ shape) => kinds.some((kind) => kind.shape === shape);
  const modules = await Promise.all([has("card") && import("./cards.js"), has("figure") && import("./figures.js")]);
  Object.assign(artwork, ...modules);
}
