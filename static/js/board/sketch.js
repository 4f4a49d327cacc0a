// What a move or a step looks like from its picks alone. It knows no rules, so the room's answer may show more.

/** @import { Change, Pick } from "../../protocol.js" */
/** @import { Position } from "./position.js" */

/**
 * The piece on the first square goes to the last. If the first is empty, a piece is put on it.
 * @param {Position} position
 * @param {Pick[]} picks
 * @param {number} [usual] The kind of piece to put down if none was picked.
 * @returns {Change}
 */
export function sketch(position, picks, usual) {
  const kindOn = (/** @type {string} */ square) => position.kinds[position.square(square)];
  const [first, ...rest] = picks.filter((pick) => typeof pick === "string");
  const picked = picks.find((pick) => typeof pick === "number");
  const { marks } = position;
  if (first === undefined) return marks;
  if (kindOn(first) < 0) return { ...marks, pieces: [[first, [picked ?? usual ?? null]]] };

  // A move may go on from where its piece lands, to point at one that it takes.
  const end = rest.findLast((square) => kindOn(square) < 0) ?? rest.at(-1);
  if (end === undefined || end === first) return marks;
  const kind = kindOn(first);
  const stacks = new Map(marks.stacks);
  const leftBehind = (stacks.get(first) ?? 1) - 1;
  stacks.set(first, leftBehind);
  stacks.set(end, kindOn(end) === kind ? (stacks.get(end) ?? 1) + 1 : 1);
  return {
    ...marks,
    pieces: [
      [first, [leftBehind ? kind : null]],
      [end, [picked ?? kind]],
    ],
    stacks: [...stacks].filter(([, count]) => count > 1),
  };
}
