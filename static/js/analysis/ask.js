// The server's route for analysis.

import { request } from "../api.js";

/** @import { Question, Source } from "../../protocol.js" */

/** A question may wait for its turn, so it gets the half minute that an answer of this many bytes would. */
const AS_IF_BYTES = 2_500_000;

/**
 * @param {Source} game
 * @param {Question} ask
 * @param {AbortSignal} [cancel]
 */
export const askAnalysis = (game, ask, cancel) =>
  request("api/analysis", { body: JSON.stringify({ game, ask }), cancel, size: AS_IF_BYTES });
