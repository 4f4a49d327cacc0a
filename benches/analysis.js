// How long a move takes to be answered, by turns on a quiet server and on one that is analysing all that it can.

import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { snake, startServer } from "../tests/web/support/server.js";

const ROUNDS = 7;
const MOVES = snake(30, 800);
const PAUSE_MS = 3;
const ANALYSTS = 8;
const STUDIED = { game: "chess", moves: "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O".split(" ") };

const server = await startServer(["--no-rate-limits"], "release");

/** Plays both seats of a new room, and returns each move's wait in milliseconds. */
async function play() {
  const code = await server.create({ game: "saw", options: { size: 30 } });
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws/${code}`);
  const ask = (/** @type {object} */ command, /** @type {string} */ answer) =>
    new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => {
        const { type, message } = JSON.parse(data);
        if (type === "error") reject(new Error(message));
        if (type === answer) resolve(undefined);
      };
      socket.send(JSON.stringify(command));
    });
  await once(socket, "open");
  await ask({ type: "join" }, "welcome");
  await ask({ type: "sit", seat: 1 }, "seated");
  const waits = [];
  for (const move of MOVES) {
    const start = performance.now();
    await ask({ type: "move", move }, "update");
    waits.push(performance.now() - start);
    await setTimeout(PAUSE_MS);
  }
  socket.close();
  return waits;
}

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

/**
 * @param {number[]} values
 * @param {number} share
 */
const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

try {
  const [quiet, busy, answers] = [[], [], []];
  for (let round = 0; round < ROUNDS; round++) {
    quiet.push(...(await play()));
    const stop = new AbortController();
    const analysts = Array.from({ length: ANALYSTS }, () => keepAnalysing(stop.signal));
    busy.push(...(await play()));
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
