// The rules that both Node peers referee. A position is plain JSON, with one bit for each square.

const SIZE = 16;

/** @typedef {{ rows: number[], end: number | null, over: boolean }} Walk */

/** @returns {Walk} */
export const start = () => ({ rows: Array(SIZE).fill(0), end: null, over: false });

/**
 * Extends the walk to a square such as "c3". Returns false, changing nothing, if that is illegal.
 * @param {Walk} walk
 * @param {unknown} square
 */
export function step(walk, square) {
  if (walk.over || typeof square !== "string") return false;
  const file = square.charCodeAt(0) - 97;
  const rank = Number(square.slice(1)) - 1;
  if (!(file >= 0 && file < SIZE && Number.isInteger(rank) && rank >= 0 && rank < SIZE)) return false;
  if (walk.end !== null) {
    const distance = Math.abs(file - (walk.end % SIZE)) + Math.abs(rank - Math.floor(walk.end / SIZE));
    if (distance !== 1) return false;
  }
  walk.over = (walk.rows[rank] & (1 << file)) !== 0;
  walk.rows[rank] |= 1 << file;
  walk.end = rank * SIZE + file;
  return true;
}
