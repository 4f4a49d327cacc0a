// How long a Swiss round of 500 takes to start, and how long another room's moves wait meanwhile.

import { setTimeout } from "node:timers/promises";
import { startServer } from "../tests/web/support/server.js";
import { percentile, timeMoves } from "./support.js";

const ENTRANTS = 500;
const ROUNDS = 11;
/** The other room is under way by then, and the new rooms have been filed. */
const SETTLING_MS = 1500;

const server = await startServer(["--no-rate-limits"], "release");

/**
 * @param {string} method
 * @param {string} path
 * @param {object} body
 * @param {string} [token]
 */
async function ask(method, path, body, token) {
  const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(`${server.url}/api/tournaments${path}`, { method, headers, body: JSON.stringify(body) });
  const text = await response.text();
  if (!response.ok) throw new Error(text);
  return text;
}

try {
  const { code, token } = JSON.parse(
    await ask("POST", "", { name: "Open", game: "chess", system: "swiss", rounds: ROUNDS }),
  );
  await ask("POST", `/${code}/slips`, { names: Array.from({ length: ENTRANTS }, (_, index) => `P${index}`) }, token);
  const [starts, quiet, busy] = [[], [], []];
  for (let round = 1; round <= ROUNDS; round++) {
    quiet.push(...(await timeMoves(server, AbortSignal.timeout(SETTLING_MS))));
    const stop = new AbortController();
    const moves = timeMoves(server, stop.signal);
    const start = performance.now();
    const answer = await ask("POST", `/${code}/rounds`, {}, token);
    starts.push(performance.now() - start);
    stop.abort();
    busy.push(...(await moves));
    for (const [index, { entrants }] of JSON.parse(answer).rounds.at(-1).entries()) {
      // A fifth are draws, and the rest go either way.
      const winners = (index + round) % 5 === 0 ? [] : [entrants[(index * 7 + round * 3) % 11 > 5 ? 1 : 0]];
      await ask("PUT", `/${code}/rounds/${round}/boards/${index + 1}`, { type: "result", winners }, token);
    }
    await setTimeout(SETTLING_MS);
  }
  const [usual, slowest] = [percentile(starts, 0.5), Math.max(...starts)].map((time) => time.toFixed(0));
  console.log(`Pairing ${ENTRANTS} and opening their rooms: ${usual} ms as a rule, and ${slowest} at most`);
  console.log(`${busy.length} moves were made meanwhile. The longest wait was ${Math.max(...busy).toFixed(2)} ms.`);
  for (const [name, share] of Object.entries({ Median: 0.5, "99th percentile": 0.99 })) {
    const [without, during] = [quiet, busy].map((waits) => percentile(waits, share));
    const ratio = (during / without).toFixed(2);
    console.log(`${name}: ${without.toFixed(2)} ms, and ${during.toFixed(2)} while a round starts, or ${ratio} times`);
  }
} finally {
  await server.stop();
}
