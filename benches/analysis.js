// How long a move takes to be answered, by turns on a quiet server and on one that is analysing all that it can.

import { startServer } from "../tests/web/support/server.js";
import { percentile, timeMoves } from "./support.js";

const ROUNDS = 7;
const ANALYSTS = 8;
const STUDIED = { game: "chess", moves: "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O".split(" ") };

const server = await startServer(["--no-rate-limits"], "release");

/**
 * Asks for reviews until it is stopped, and returns how many it was given.
 * @param {AbortSignal} signal
 */
async function keepAnalysing(signal) {
  const body = JSON.stringify({ game: { save: STUDIED }, ask: { type: "review", from: 0 } });
  let answers = 0;
  while (!signal.aborted) {
    const response = await fetch(`${server.url}/api/analysis`, { method: "POST", body, signal }).catch(() => undefined);
    if (response?.ok) answers++;
  }
  return answers;
}

try {
  const [quiet, busy, answers] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(...(await timeMoves(server)));
    const stop = new AbortController();
    const analysts = Array.from({ length: ANALYSTS }, () => keepAnalysing(stop.signal));
    busy.push(...(await timeMoves(server)));
    stop.abort();
    answers.push(...(await Promise.all(analysts)));
  }
  console.log(`${answers.reduce((sum, count) => sum + count)} reviews were answered.`);
  for (const [name, share] of Object.entries({ Median: 0.5, "99th percentile": 0.99 })) {
    const [without, during] = [quiet, busy].map((waits) => percentile(waits, share));
    const ratio = (during / without).toFixed(2);
    console.log(`${name}: ${without.toFixed(2)} ms, and ${during.toFixed(2)} during analysis, or ${ratio} times`);
  }
} finally {
  await server.stop();
}
