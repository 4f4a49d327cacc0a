// What a move of Connect Four costs the server, in Rust and as a script. Linux only.

import { once } from "node:events";
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { startServer } from "../tests/web/support/server.js";

const GAMES = ["connect-four", "scripted-connect-four"];
const ROOMS = 300;
const ROUNDS = 7;
/** A drawn game, which fills the rack. */
const MOVES = [..."547125662261271266215743771576315353334444"];
/** The kernel counts a process's time in hundredths of a second. */
const MICROSECONDS_A_TICK = 10_000;

const examples = resolve(import.meta.dirname, "../luau/games/examples");
const server = await startServer(["--no-rate-limits", "--games", examples], "release");

/** The server's CPU time so far, in microseconds. */
function cpuTime() {
  const fields = readFileSync(`/proc/${server.pid()}/stat`, "utf8").split(") ")[1].split(" ");
  return (Number(fields[11]) + Number(fields[12])) * MICROSECONDS_A_TICK;
}

/**
 * Takes a seat, and returns what plays that seat's moves to the end.
 * @param {string} code
 * @param {number} seat
 */
async function sit(code, seat) {
  const socket = new WebSocket(`${server.url.replace("http", "ws")}/ws/${code}`);
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "join" }));
  await once(socket, "message");
  const move = (/** @type {number} */ ply) => socket.send(JSON.stringify({ type: "move", move: MOVES[ply] }));
  const play = () =>
    new Promise((finish, fail) => {
      socket.onmessage = ({ data }) => {
        const { type, ply, turn, message } = JSON.parse(data);
        if (type === "error") fail(new Error(message));
        if (type === "update" && ply === MOVES.length) finish(undefined);
        else if (type === "update" && turn === seat) move(ply);
      };
      if (seat === 0) move(0);
    });
  return { socket, play };
}

/**
 * Plays a whole game in each of many rooms at once, and returns the CPU time of a move.
 * @param {string} game
 */
async function measure(game) {
  const players = [];
  for (let room = 0; room < ROOMS; room++) {
    const code = await server.create({ game });
    players.push(await sit(code, 0), await sit(code, 1));
  }
  const before = cpuTime();
  await Promise.all(players.map(({ play }) => play()));
  const spent = cpuTime() - before;
  for (const { socket } of players) socket.close();
  return spent / (ROOMS * MOVES.length);
}

const median = (/** @type {number[]} */ values) => values.toSorted((a, b) => a - b)[values.length >> 1];

try {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) rounds.push([await measure(GAMES[0]), await measure(GAMES[1])]);
  const ratios = rounds.map(([rust, script]) => script / rust);
  GAMES.forEach((game, index) => console.log(`${game}: ${median(rounds.map((it) => it[index])).toFixed(1)} µs a move`));
  console.log(
    `Ratio: ${median(ratios).toFixed(2)}, from ${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`,
  );
} finally {
  await server.stop();
}
