// How the moves of a position are pointed at, which is all that a premove has to go by.

import { squaresOf } from "./picker.js";

/** @import { Position } from "../board/position.js" */

/**
 * @typedef {object} Manner
 * @property {boolean} [carries] From one square to another.
 * @property {boolean} [onEmpty] At an empty square.
 * @property {boolean} [onPiece] At a square that has something on it.
 * @property {number[]} [kinds] The pieces that go with a square.
 */

/**
 * @param {Position} position
 * @returns {Manner | undefined} Nothing if it shows no move on a square.
 */
export function mannerOf(position) {
  const { choices = [], anywhere, on_empty, steps } = position.marks;
  if (steps) return {};
  if (anywhere || on_empty) return { onEmpty: true };
  const isEmpty = (/** @type {string} */ square) => position.kinds[position.square(square)] < 0;
  const routes = choices.flatMap((choice) => (choice.loses ? [] : [squaresOf(choice)])).filter(({ length }) => length);
  if (!routes.length) return undefined;
  const placings = choices.filter((choice) => squaresOf(choice).length === 1);
  return {
    carries: routes.some(([from, to]) => to && !isEmpty(from)),
    onEmpty: routes.some(([from]) => isEmpty(from)),
    onPiece: routes.some(([from, to]) => !to && !isEmpty(from)),
    kinds: [...new Set(placings.flatMap(({ picks }) => picks?.filter((pick) => typeof pick === "number") ?? []))],
  };
}
