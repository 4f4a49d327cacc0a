// How long the two programs wait for someone who has fallen silent.

import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { connect } from "node:net";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { snake } from "../../tests/web/support/server.js";
import { silentService, withDeafPlayer } from "./deaf.js";
import { keepWaiting, subscriber } from "./push.js";
import { startServer } from "./server.js";
import { excusing, list } from "./trials.js";

const LEEWAY_SECONDS = 1.5;
const WILD = { game: "wild" };

/**
 * `wait` returns once the silent one has been dropped. If it has much to prepare, it calls `begin` after that.
 * @param {string} name
 * @param {number} seconds
 * @param {(server: import("./server.js").Server, begin: () => void) => Promise<unknown>} wait
 * @returns {import("./trials.js").Trial}
 */
function time(name, seconds, wait, flags = []) {
  async function run(server) {
    let began = performance.now();
    const tooLong = setTimeout((seconds + 30) * 1000, undefined, { ref: false });
    await Promise.race([wait(server, () => (began = performance.now())), tooLong]);
    const taken = (performance.now() - began) / 1000;
    if (Math.abs(taken - seconds) > LEEWAY_SECONDS) throw new Error(`it waited ${taken.toFixed(1)} seconds`);
    return `Dropped after ${taken.toFixed(1)} seconds`;
  }
  return { name: `Time for ${name}: ${seconds} seconds`, flags, run };
}

/** Sends some text, and waits until the server hangs up. */
const stoppingAfter = (text) => (server) => {
  const socket = connect(server.port, "127.0.0.1").resume();
  socket.write(text);
  return once(socket, "end");
};

const get = (path) => `GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`;
const headOf = (path, bytes = 100) => `POST ${path} HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${bytes}\r\n\r\n`;

async function handshake(server, begin) {
  const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1";
  spawnSync("openssl", [...request.split(" "), "-keyout", "key.pem", "-out", "cert.pem"], { cwd: server.folder });
  const secure = await startServer(["cert", "key"].map((part) => `--tls-${part}=${join(server.folder, part)}.pem`));
  begin();
  await stoppingAfter("\x16")(secure).finally(() => secure.stop());
}

/** Asks for more of a long save than the system will hold on its way. */
async function unreadDownload(server, begin) {
  const save = { game: "saw", options: { size: 1000 }, moves: snake(1000, 999_000) };
  const { code } = await server.call("/api/rooms", { save });
  const connections = async () => Number(/connections (\d+)/.exec(await server.call("/metrics"))[1]);
  const socket = connect(server.port, "127.0.0.1").on("error", () => {});
  socket.write(get(`/api/rooms/${code}/save`).repeat(3));
  await once(socket, "readable");
  begin();
  const withIt = await connections();
  while ((await connections()) >= withIt) await setTimeout(200);
  socket.destroy();
}

/** Each answer has 10,000 moves in about 60 kB, which adds half a second. */
async function unreadMessages(server) {
  const questions = list(190, () => ({ type: "legal" }));
  const { dropped } = await withDeafPlayer(server, { game: "saw", options: { size: 100 } }, questions);
  await dropped;
}

/** Asking would keep a search alive, so one is asked about just before its time, and another just after. */
async function forgottenSearch(server) {
  const [early, late] = [{ token: "x".repeat(16) }, { token: "y".repeat(16) }];
  await server.call("/api/seek", { game: "chess", name: "Ann" }, early);
  await server.call("/api/seek", { game: "go", name: "Bob" }, late);
  await setTimeout(29_000);
  const first = server.call("/api/seek", undefined, early);
  await setTimeout(2000);
  const states = [(await first).state, (await server.call("/api/seek", undefined, late)).state].join();
  if (states !== "waiting,stopped") throw new Error(`the searches were ${states}`);
}

const pushService = await silentService();

async function notification(server, begin) {
  await keepWaiting(server, await subscriber(server, `http://${pushService.address}/`));
  const call = await pushService.called;
  begin();
  await once(call, "close");
}

async function authority(server, begin) {
  const { address, called } = await silentService();
  const local = ["--data=other", "--listen=127.0.0.1:0", "--http-listen=127.0.0.1:0"];
  const other = server.start("boardroom-server", [...local, `--acme-directory=https://${address}/`, "--domain=a.test"]);
  try {
    const call = await called;
    begin();
    await once(call, "close");
  } finally {
    other.kill();
  }
}

/** The engine has 0.7 seconds for its move, and then `hard` has as long. */
async function lateEngine(server) {
  const { player } = await server.sitDown({ game: "chess", seats: ["late", "human"] });
  await player.ask({ type: "ping" }, "update");
}

/** Returns when the engine, having been late once, has been asked and late again. */
async function restedEngine(server, begin) {
  await lateEngine(server);
  begin();
  let asked;
  do {
    asked = performance.now();
    await lateEngine(server);
  } while (performance.now() - asked < 10_000);
}

const arena = (server, command) =>
  server.run("boardroom", ["arena", "wild", "--seats=late,random", "--time=1", `--engine=late=boardroom:${command}`]);

async function programThatOnlyJoins(server) {
  const program = `const socket = new WebSocket(process.argv[2].replace("http", "ws").replace("/r/", "/ws/"));
    socket.onopen = () => socket.send('{"type":"join"}');`;
  server.write("joiner.js", program);
  await excusing(/did not move/, arena(server, `${process.execPath} --experimental-websocket joiner.js`));
}

export const TIMES = [
  time("a TLS handshake", 10, handshake),
  time("a first request", 10, stoppingAfter("GET /")),
  time("an idle connection", 75, stoppingAfter(get("/healthz"))),
  time("the body of a save", 10, stoppingAfter(headOf("/api/saves"))),
  time("the rest of a save, after 500 kB", 15, stoppingAfter(headOf("/api/saves", 1e6) + " ".repeat(5e5))),
  time("a short body", 10, stoppingAfter(headOf("/api/players"))),
  time("reading nothing of a download, and for closing", 30 + 2, unreadDownload),
  time("joining", 10, async (server) => {
    const { code } = await server.call("/api/rooms", WILD);
    await once((await server.connect(code)).socket, "close");
  }),
  time("answering a ping, from just after the last answer", 45, async (server) => {
    await (
      await withDeafPlayer(server, WILD)
    ).dropped;
  }),
  time("reading a message", 15.5, unreadMessages),
  time("a search for an opponent", 30, forgottenSearch),
  time("a push service", 10, notification, [`--push-services=http://${pushService.address}`]),
  time("a certificate authority", 30, authority),
  time("an engine's move", 11.4, lateEngine, ["--engine=late=uci:sleep 20"]),
  time("an engine's rest, and its next move", 60 + 11, restedEngine, ["--engine=late=uci:sleep 20"]),
  time("a program to join the arena", 10, (server) => excusing(/did not join/, arena(server, "sh -c 'exec sleep 20'"))),
  time("a program's move in the arena", 1 + 10, programThatOnlyJoins),
  time("a server's answer to the terminal client", 4, async (server) => {
    const { address } = await silentService();
    await excusing(/answer/, server.run("boardroom", ["new", "wild", "--server", `http://${address}`]));
  }),
];
