// The server's memory, as rooms are abandoned and while a connection never reads. Linux only.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { request } from "node:http";
import { setTimeout } from "node:timers/promises";
import { snake, startServer } from "../tests/web/support/server.js";

const ROUNDS = 6;
const ROOMS = 10_000;
const AT_ONCE = 20;

const server = await startServer(["--no-rate-limits", "--unload-after=20s"], "release");
const mebibytes = () =>
  (/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${server.pid()}/status`, "utf8"))[1] / 1024).toFixed(1);
const metric = async (name) =>
  Number(new RegExp(`^boardroom_${name} (.*)`, "m").exec(await (await fetch(`${server.url}/metrics`)).text())[1]);

/** Joins a room. Nothing is read from the socket unless the caller does that. */
async function join(code) {
  const headers = {
    connection: "upgrade",
    upgrade: "websocket",
    "sec-websocket-version": 13,
    "sec-websocket-key": "A".repeat(22) + "==",
  };
  const [, socket] = await once(request(`${server.url}/ws/${code}`, { headers, agent: false }).end(), "upgrade");
  // A short text frame, with a mask of zeros.
  const send = (command, text = JSON.stringify(command)) =>
    socket.write(Buffer.from([0x81, 0x80 + text.length, 0, 0, 0, 0, ...Buffer.from(text)]));
  socket.setNoDelay().on("error", () => {});
  send({ type: "join" });
  const ask = async (command) => (await Promise.all([once(socket, "data"), send(command)]))[0];
  return { socket, ask };
}

async function abandon(count) {
  for (let made = 0; made < count; made++) {
    const { socket } = await join(await server.create({ game: "saw" }));
    await once(socket, "data");
    socket.resetAndDestroy();
  }
}

/** The median time of so many seeks, each of which sends everyone about 2 KB. */
async function seekTime(player, count) {
  const times = [];
  for (let index = 0; index < count; index++) {
    const start = performance.now();
    await player.ask({ type: "seek", ply: index % 2 ? 676 : 1 });
    times.push(performance.now() - start);
  }
  return times.sort((a, b) => a - b)[count >> 1];
}

try {
  const code = await server.create({
    save: { game: "saw", options: { size: 26 }, moves: snake(26, 676) },
    undo: "free",
  });
  const player = await join(code);
  await once(player.socket, "data");
  const alone = await seekTime(player, 4000);
  const before = mebibytes();
  const deaf = await Promise.all(Array.from({ length: 10 }, () => join(code)));
  const beside = await seekTime(player, 40_000);
  console.log(`Ten readers that never read, sent 80 MB each: ${await metric("slow_readers_total")} were dropped.`);
  console.log(
    `Memory went from ${before} to ${mebibytes()} MiB. A command took ${(beside / alone).toFixed(2)} times as long.\n`,
  );
  for (const { socket } of [player, ...deaf]) socket.destroy();

  console.log("| Abandoned rooms | MiB once they have left memory |\n|--:|--:|");
  for (let round = 1; round <= ROUNDS; round++) {
    await Promise.all(Array.from({ length: AT_ONCE }, () => abandon(ROOMS / AT_ONCE)));
    while (await metric("rooms_loaded")) await setTimeout(200);
    console.log(`| ${(round * ROOMS).toLocaleString("en")} | ${mebibytes()} |`);
  }
} finally {
  await server.stop();
}
