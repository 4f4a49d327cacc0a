// The server's peak memory while visitors ask for all that they can within the default limits. Linux only.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout } from "node:timers/promises";
import { snake, startServer } from "../tests/web/support/server.js";

const server = await startServer([], "release");
const longGame = { game: "saw", options: { size: 1000 }, moves: snake(1000, 999_000) };
const longSave = Buffer.from(JSON.stringify(longGame));
const longRoom = Buffer.from(JSON.stringify({ save: longGame }));
const junkSave = Buffer.from(`{"game":"saw","moves":[],"x":[${'{"a":0},'.repeat(2_090_000)}0]}`);

/**
 * @param {number} visitor Each has an address of its own, and so limits of its own.
 * @param {string} path
 * @param {import("node:http").RequestOptions} options
 */
function begin(visitor, path, options) {
  const localAddress = `127.0.${1 + (visitor >> 8)}.${visitor & 255}`;
  return request(`${server.url}${path}`, { localAddress, agent: false, ...options });
}

/**
 * @param {number} visitor
 * @param {string} path
 * @param {Buffer} [body]
 */
async function ask(visitor, path, body) {
  const [response] = await once(begin(visitor, path, { method: body ? "POST" : "GET" }).end(body), "response");
  const answer = await text(response);
  return { isServed: response.statusCode < 300, start: answer.slice(0, 200) };
}

/**
 * Joins a room with the token of its first seat, and reads nothing.
 * @param {number} visitor
 * @param {string} code
 */
async function joinAndStall(visitor, code) {
  const headers = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": "A".repeat(22) + "==",
  };
  const [, socket] = await once(begin(visitor, `/ws/${code}`, { headers }).end(), "upgrade");
  const join = Buffer.from('{"type":"join","token":"the first seat"}');
  // A short text frame, with a mask of zeros.
  socket.on("error", () => {}).write(Buffer.from([0x81, 0x80 + join.length, 0, 0, 0, 0, ...join]));
  return socket;
}

/**
 * @template T
 * @param {number} count
 * @param {(index: number) => Promise<T>} task
 */
const atOnce = (count, task) => Promise.all(Array.from({ length: count }, (_, index) => task(index)));

/** @param {{isServed: boolean}[]} answers */
const served = (answers) => `${answers.filter((answer) => answer.isServed).length} of ${answers.length}`;

/**
 * Runs a load on a server that has just started, and prints its row.
 * @param {string} name
 * @param {() => Promise<string>} load Returns how much of it was served.
 */
async function measure(name, load) {
  await server.kill();
  await server.restart();
  const result = await load();
  const status = readFileSync(`/proc/${server.pid()}/status`, "utf8");
  console.log(`| ${name} | ${result} | ${Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024)} |`);
}

try {
  const codes = [];
  for (let index = 0; index < 36; index++) {
    const { start } = await ask(index, "/api/rooms", longRoom);
    codes.push(JSON.parse(start).code);
  }
  const junk = async () => served(await atOnce(20, () => ask(1, "/api/saves", junkSave)));
  const uploads = async () => served(await atOnce(20, (visitor) => ask(visitor, "/api/saves", longSave)));
  const loads = async () => served(await atOnce(36, (visitor) => ask(visitor, `/api/rooms/${codes[visitor]}`)));
  const stalls = async () => {
    const sockets = await atOnce(450, (visitor) => joinAndStall(visitor, codes[0]));
    await setTimeout(40_000);
    for (const socket of sockets) socket.destroy();
    return "";
  };

  console.log("| At once | Served | Peak MiB |\n|---|--:|--:|");
  await measure("20 saves of 16.7 MB that are mostly an unknown field, from one address", junk);
  await measure("20 long saves, from one address", async () =>
    served(await atOnce(20, () => ask(1, "/api/saves", longSave))),
  );
  await measure("The same from 20 addresses", uploads);
  await measure("Loading 36 long rooms, from 36 addresses", loads);
  await measure("450 sockets that return to a long room and never read, from 450 addresses", stalls);
  await measure("The last three and the first together", async () => {
    await Promise.all([junk(), uploads(), loads(), stalls()]);
    return "";
  });
} finally {
  await server.stop();
}
