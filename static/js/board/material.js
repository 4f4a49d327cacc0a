// What a board and its pieces are made of. A game does not say, so it is judged from the board's description.

/** @import { Board } from "../../protocol.js" */

/** @typedef {"plastic" | "baize" | "wood" | "paper" | "plain"} Material */

/**
 * @param {Board} board
 * @returns {Material}
 */
export function materialOf({ pattern, kinds }) {
  if (pattern === "rack") return "plastic";
  if (pattern === "felt") return "baize";
  if (pattern === "grid" && kinds.every(({ shape }) => shape === "text")) return "paper";
  return kinds.some(({ shape }) => shape === "king") ? "wood" : "plain";
}
