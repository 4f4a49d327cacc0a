// The moves that a view offers to be pointed at.

import { columnName } from "../board/position.js";

/** @import { Pick } from "../../protocol.js" */
/** @import { Position } from "../board/position.js" */

/**
 * What a seat's player calls a square.
 * @param {Position} position
 * @param {string} square
 * @param {number} seat
 */
export function squareName(position, square, seat = 0) {
  const { cells, letters } = position.board;
  const { column, row } = position.place(position.square(square));
  const names = cells?.find((cell) => cell.square === square)?.names ?? [];
  return names[seat] ?? names[0] ?? (letters?.[column] ?? columnName(column)) + (row + 1);
}

/**
 * Those that are listed, and those that are the names of empty squares.
 * @param {Position} position
 * @returns {{ move: string, picks: Pick[] }[]}
 */
export function offers(position) {
  const { choices = [], on_empty, barred = [] } = position.marks;
  const listed = choices
    .map(({ move, picks }) => ({ move, picks: picks ?? [move] }))
    .filter(({ picks }) => picks.length);
  const empty = on_empty
    ? Array.from(position.kinds).flatMap((kind, index) => (kind < 0 ? position.name(index) : []))
    : [];
  const open = empty.filter((square) => !barred.includes(square));
  return [...listed, ...open.map((square) => ({ move: squareName(position, square), picks: [square] }))];
}
