// A line of conditional moves, put into a sentence.

import { list } from "../../words.js";
import { call } from "../events.js";

/** @import { Entry } from "../../../protocol.js" */
/** @import { Room } from "../state.js" */

/**
 * Such as "If e5, then Nf3; if Nc6, then Bb5."
 * @param {Room} room
 * @param {Entry[]} line
 */
export function planText(room, line) {
  /** @type {{ isOwn: boolean, moves: string[] }[]} */
  const runs = [];
  for (const { move, by } of line) {
    const isOwn = room.seats.includes(by ?? -1);
    if (runs.at(-1)?.isOwn !== isOwn) runs.push({ isOwn, moves: [] });
    runs.at(-1)?.moves.push(call(room, move));
  }
  const clauses = runs.map(({ isOwn, moves }, index) => {
    const [first, later] = isOwn ? ["Now", ", then"] : ["If", "; if"];
    return `${index ? later : first} ${list(moves)}`;
  });
  return `${clauses.join("")}.`;
}
