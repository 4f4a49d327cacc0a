// How long the server waits for someone who has fallen silent.

import { once } from "node:events";
import { connect } from "node:net";
import { count, excusing } from "./trials.js";

const LEEWAY_SECONDS = 1.5;

/**
 * @param {string} name
 * @param {number} seconds
 * @param {(server: import("./server.js").Server, signal: AbortSignal) => Promise<unknown>} wait
 * @returns {import("./trials.js").Trial}
 */
function time(name, seconds, wait) {
  async function run(server) {
    const began = performance.now();
    await wait(server, AbortSignal.timeout((seconds + LEEWAY_SECONDS) * 1000));
    const taken = (performance.now() - began) / 1000;
    const result = `Dropped after ${taken.toFixed(1)} seconds`;
    if (taken < seconds - LEEWAY_SECONDS) throw new Error(result);
    return result;
  }
  return { name: `Time for ${name}: ${seconds} seconds`, flags: [], run };
}

/** Sends the start of a request, and waits until the server hangs up. */
const stoppingAfter = (text) => (server, signal) => {
  const socket = connect(server.port, "127.0.0.1").resume();
  socket.write(text);
  return once(socket, "end", { signal });
};

const headOf = (path) => `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 100\r\n\r\n`;

async function unjoined(server) {
  const { code } = await server.call("/api/rooms", { game: "wild" });
  return server.connect(code);
}

export const TIMES = [
  time("a first request", 10, stoppingAfter("GET /")),
  time("the body of a save", 10, stoppingAfter(headOf("/api/saves"))),
  time("a short body", 10, stoppingAfter(headOf("/api/players"))),
  time("joining", 10, async (server, signal) => {
    const { socket } = await unjoined(server);
    await once(socket, "close", { signal });
  }),
  count("Failed tries to join", 20, /closed with 1008/, async (server) => {
    const visitor = await unjoined(server);
    return () => excusing(/bad_message/, visitor.ask("not JSON", "welcome"));
  }),
];
