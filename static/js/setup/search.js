// One search for opponents, as the server keeps it. It lasts only while the page keeps asking after it.

import { RequestError, request, sleep } from "../site/api.js";
import { t } from "../text/translate.js";

/** @import { NewSeek, Seeking } from "../../protocol.js" */

const RETRY_MS = 1000;

/**
 * Looks until a game is found or `stop` is signalled. A game that is found in that same instant still counts.
 * @param {NewSeek} wish
 * @param {string} token
 * @param {AbortSignal} stop
 * @param {(trouble: RequestError | null) => void} report Hears whether the server is answering.
 * @returns {Promise<string | null>} The room's code, or nothing if it was stopped.
 */
export async function search(wish, token, stop, report) {
  const ask = (/** @type {import("../site/api.js").Asking} */ asking) =>
    /** @type {Promise<Seeking>} */ (request("api/seek", { token, ...asking }));
  const begin = () => ask({ body: JSON.stringify(wish) });
  // A page that is closing runs nothing after this.
  const abandon = () => ask({ method: "DELETE", keepalive: true }).catch(() => undefined);

  addEventListener("pagehide", abandon);
  try {
    let seeking = await begin();
    let wasCutOff = false;
    while (seeking.state === "waiting" && !stop.aborted) {
      try {
        seeking = await ask({ cancel: stop });
        // The server drops a search that it hears nothing of.
        if (seeking.state === "stopped" && wasCutOff) seeking = await begin();
        wasCutOff = false;
        report(null);
      } catch (error) {
        if (stop.aborted) break;
        if (!(error instanceof RequestError && error.isPassing)) throw error;
        seeking = { state: "waiting" };
        wasCutOff = true;
        report(error);
        await sleep(RETRY_MS);
      }
    }
    if (seeking.state === "waiting") seeking = (await abandon()) ?? { state: "stopped" };
    if (seeking.state === "paired") return seeking.code;
    if (stop.aborted) return null;
    throw new Error(t("the search has stopped, as this page was asleep or another one cancelled it; search again"));
  } finally {
    removeEventListener("pagehide", abandon);
  }
}
