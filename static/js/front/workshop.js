// For someone who is writing scripts at the server's own machine: their mistakes, and their changes as they come.

import { request, sleep } from "../site/api.js";
import { byId, make, refill } from "../ui/dom.js";

/** @import { Workshop } from "../../protocol.js" */

const PAUSE_MS = 1000;

/** It is empty unless the server has a folder of scripts, and this is the server's own machine. */
const readWorkshop = () => /** @type {Promise<Partial<Workshop>>} */ (request("api/scripts"));

/**
 * Stops at once if the server has no folder of scripts, or keeps it to itself.
 * @param {() => Promise<void>} showGamesAgain
 */
export async function followScripts(showGamesAgain) {
  const first = await readWorkshop().catch(() => undefined);
  if (first?.edition === undefined) return;
  let { faults = [] } = first;
  // The games on show were read before this, and so may be of an earlier edition.
  let edition;
  for (;;) {
    byId("faults").hidden = !faults.length;
    refill(byId("fault-list"), faults, () => faults.map((fault) => make("li", {}, fault)));
    await sleep(PAUSE_MS);
    if (document.hidden) continue;
    try {
      const latest = await readWorkshop();
      if (latest.edition !== edition) await showGamesAgain();
      ({ edition = 0, faults = [] } = latest);
    } catch {
      // The server may be restarting, and the next round will tell.
    }
  }
}
