// The boards that are no grid. A page fetches the code and the style sheets of only those that it shows.

import { make } from "../ui/dom.js";
import { fetchArtwork } from "./artwork.js";

/** @import { Board } from "../../protocol.js" */

/** @typedef {InstanceType<Awaited<ReturnType<typeof fetchLayout>>>} Layout */

/** @type {Map<string, { link: HTMLLinkElement, arrival: Promise<unknown> }>} */
const sheets = new Map();

/**
 * The class that lays out a board, once it can be drawn in its style.
 * @param {Board} board
 */
export async function fetchLayout(board) {
  const [Layout] = await Promise.all([fetchClass(board), fetchArtwork(board)]);
  return Layout;
}

/** @param {Board} board */
async function fetchClass({ layout }) {
  if (layout === "points") return (await styled(import("./points.js"), ["points"])).Points;
  if (layout === "free") return (await styled(import("./places.js"), ["plane", "places"])).Places;
  if (layout === "cloth") return (await styled(import("./cloth.js"), ["cloth"])).Cloth;
  return (await styled(import("./plane.js"), ["plane"])).Plane;
}

/**
 * @template T
 * @param {Promise<T>} code
 * @param {string[]} names Of its own style sheets.
 */
async function styled(code, names) {
  await Promise.all([code, ...["tabletop", ...names].map(fetchSheet)]);
  return code;
}

/** @param {string} name */
function fetchSheet(name) {
  const sheet = sheets.get(name) ?? addSheet(name);
  sheets.set(name, sheet);
  return sheet.arrival;
}

/** @param {string} name */
function addSheet(name) {
  const link = make("link", { rel: "stylesheet", href: new URL(`../../css/${name}.css`, import.meta.url).href });
  const arrival = new Promise((onload, onerror) => Object.assign(link, { onload, onerror }));
  // The sheet that all layouts share has the last word.
  document.head.insertBefore(link, sheets.get("tabletop")?.link ?? null);
  return { link, arrival };
}
