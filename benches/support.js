// What the benchmarks of a move's wait share.

import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { snake } from "../tests/web/support/server.js";

const MOVES = snake(30, 800);
const PAUSE_MS = 3;

/**
 * Plays both seats of a new room until it is stopped or runs out of moves, and returns each move's wait in milliseconds.
 * @param {{url: string, create: (request: object) => Promise<string>}} server
 * @param {AbortSignal} [signal]
 */
export async function timeMoves(server, signal) {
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
    if (signal?.aborted) break;
    const start = performance.now();
    await ask({ type: "move", move }, "update");
    waits.push(performance.now() - start);
    await setTimeout(PAUSE_MS);
  }
  socket.close();
  return waits;
}

/**
 * @param {number[]} values
 * @param {number} share
 */
export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];
