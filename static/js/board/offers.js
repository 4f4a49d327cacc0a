// The moves that a view offers to be pointed at.

import { columnName } from "./position.js";

/** @import { Pick } from "../../protocol.js" */
/** @import { Position } from "./position.js" */

/** @typedef {{ move: string, picks: Pick[], loses?: boolean }} Offer */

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
 * @returns {Offer[]}
 */
export function offers(position) {
  const { choices = [], on_empty, barred = [] } = position.marks;
  const listed = choices
    .map(({ move, picks, loses }) => ({ move, picks: picks ?? [move], loses }))
    .filter(({ picks }) => picks.length);
  const empty = on_empty
    ? Array.from(position.kinds).flatMap((kind, index) => (kind < 0 ? position.name(index) : []))
    : [];
  const open = empty.filter((square) => !barred.includes(square));
  return [...listed, ...open.map((square) => ({ move: squareName(position, square), picks: [square] }))];
}

/**
 * The offer of a move that is spelt as the view spells it, also if it has nothing to point at.
 * @param {Position} position
 * @param {string} move
 * @returns {Offer | undefined}
 */
export function offerOf(position, move) {
  const { anywhere, choices = [] } = position.marks;
  const square = anywhere && /^[a-z]+\d+$/.test(move) ? position.square(move) : -1;
  if (square in position.kinds && position.name(square) === move) return { move, picks: [move] };
  if (choices.some((choice) => choice.move === move && choice.picks?.length === 0)) return { move, picks: [] };
  return offers(position).find((offer) => offer.move === move);
}
