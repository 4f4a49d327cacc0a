// The server's route for analysis.

import { persistently, request } from "../site/api.js";

/** @import { Question, Source } from "../../protocol.js" */
/** @import { RequestError } from "../site/api.js" */

/** A question may wait for its turn, so it gets the half minute that an answer of this many bytes would. */
const AS_IF_BYTES = 2_500_000;
/** How often in a row a server may be too busy for one search, before it is no longer asked. */
const MOST_TRIES = 3;

/**
 * @param {Source} game
 * @param {Question} ask
 * @param {AbortSignal} [cancel]
 */
export const askAnalysis = (game, ask, cancel) =>
  request("api/analysis", { body: JSON.stringify({ game, ask }), cancel, size: AS_IF_BYTES });

/**
 * Asks until there is an answer. A search that the server has no time for starts afresh at each try, so that is given up.
 * @template T
 * @param {() => Promise<T>} ask
 * @param {(error: RequestError) => void} failed Called at each failure that will be tried again. It may throw.
 */
export function searchPersistently(ask, failed) {
  let tries = 0;
  return persistently(ask, (error) => {
    if (error.code === "full" && ++tries === MOST_TRIES) throw error;
    failed(error);
  });
}
