// A line of conditional moves, put into a sentence.

import { call } from "../../game/events.js";
import { t } from "../../text/translate.js";
import { list } from "../../text/words.js";

/** @import { Entry } from "../../../protocol.js" */
/** @import { Room } from "../../game/state.js" */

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
  let text = "";
  for (const run of runs) text = withRun(text, run.isOwn, list(run.moves));
  return `${text}.`;
}

/**
 * @param {string} earlier The sentence so far.
 * @param {boolean} isOwn
 * @param {string} moves
 */
function withRun(earlier, isOwn, moves) {
  if (!earlier) return isOwn ? t("Now {moves}", { moves }) : t("If {moves}", { moves });
  return isOwn ? t("{earlier}, then {moves}", { earlier, moves }) : t("{earlier}; if {moves}", { earlier, moves });
}
