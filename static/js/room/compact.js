// Short updates, which the room sends as lists.

/** @import { Choice, Clocks, Change, Marks, Message, Pick } from "../../protocol.js" */

/** @typedef {string | [move: string, picks: Pick[] | null, loses?: boolean]} ShortChoice */

/**
 * @typedef {[rev: number, ply: number, by: number, move: string, turn: number, pieces: Change["pieces"],
 *   trail: [keep: number, add: string] | null, last: string[], choices: ShortChoice[], marks: Marks, clocks?: Clocks
 * ]} ShortUpdate
 */

/**
 * A message as the room would have sent it in full.
 * @param {Message | ShortUpdate} message
 * @returns {Message}
 */
export function expand(message) {
  if (!Array.isArray(message)) return message;
  const [rev, ply, by, move, turn, pieces, trail, last, choices, marks, clocks] = message;
  const view = {
    ...marks,
    ...(pieces?.length && { pieces }),
    ...(trail && { trail: { keep: trail[0], add: trail[1] } }),
    ...(last.length && { last }),
    ...(choices.length && { choices: choices.map(expandChoice) }),
  };
  return { type: "update", rev, ply, undone: 0, turn, outcome: null, move, by, view, ...(clocks && { clocks }) };
}

/**
 * @param {ShortChoice} choice
 * @returns {Choice}
 */
function expandChoice(choice) {
  if (typeof choice === "string") return { move: choice };
  const [move, picks, loses] = choice;
  return { move, ...(picks && { picks }), ...(loses && { loses }) };
}
