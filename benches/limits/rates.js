// How often something may be asked for.

import { Agent } from "node:http";
import { setTimeout } from "node:timers/promises";
import { snake } from "../../tests/web/support/server.js";
import { organise } from "./tournaments.js";
import { count, excusing, list } from "./trials.js";

const WILD = { game: "wild" };
const WON = { game: "wild", moves: ["a1=X", "b1=X", "c1=X"] };
/** How long to go on asking after the first refusal. It lets a rate of 30 a minute give two more. */
const AFTERWARDS_MS = 4500;
const PATIENCE_MS = 90_000;
/** A new connection for each request could be too slow to outrun a rate. */
const agent = new Agent({ keepAlive: true });

/**
 * Asks until some time after the first refusal, and compares how many were served with what the rate allows.
 * @param {string} name
 * @param {number} atOnce
 * @param {number} aMinute
 * @param {RegExp} cause
 * @param {(server: import("./server.js").Server) => Promise<(index: number) => unknown>} prepare
 * @returns {import("./trials.js").Trial}
 */
function rate(name, atOnce, aMinute, cause, prepare) {
  async function run(server) {
    const ask = await prepare(server);
    const began = performance.now();
    const allowed = () => atOnce + ((performance.now() - began) * aMinute) / 60_000;
    // One may be on its way, and so may a fifth of a second's worth. Preparing may have used one or two.
    const leeway = 2 + aMinute / 300;
    let served = 0;
    let end = Infinity;
    while (performance.now() < end && served <= allowed() + leeway) {
      if (performance.now() > began + PATIENCE_MS) throw new Error("this machine is too slow to reach the rate");
      try {
        await ask(served);
        served++;
      } catch (error) {
        if (!(error.message.includes("rate_limited") && cause.test(error.message))) throw error;
        end = Math.min(end, performance.now() + AFTERWARDS_MS);
        await setTimeout(20);
      }
    }
    const result = `Served ${served} where the rate allows ${Math.floor(allowed())}`;
    if (Math.abs(served - allowed()) > leeway) throw new Error(result);
    return result;
  }
  return { name: `Rate of ${name}: ${atOnce}, then ${aMinute} a minute`, flags: [], run };
}

/** Repeats one request, from an address that has asked for nothing else. */
const calling = (path, body, options) => async (server) => () =>
  server.call(path, body, { from: "127.0.1.1", agent, ...options });

/** Repeats one command in a room. */
const commanding = (command, answer) => async (server) => {
  const { player } = await server.sitDown(WILD);
  return () => player.ask(command, answer);
};

const analysing = (ask) => calling("/api/analysis", { game: { save: WON }, ask });

export const RATES = [
  rate("requests", 4000, 12_000, /too many requests/, calling("/api/server")),
  rate("new rooms", 100, 30, /too many rooms/, calling("/api/rooms", WILD)),
  rate("wrong codes", 60, 30, /wrong room codes/, async (server) => {
    return () => excusing(/no_such_room/, server.call("/api/rooms/00000000"));
  }),
  rate("new accounts", 300, 10, /too many accounts/, async (server) => (index) => server.signUp(`Ann${index}`)),
  count(
    "Wrong passwords for a name",
    5,
    /^429.*wrong passwords/,
    async (server) => {
      await server.signUp("Ann");
      return () => excusing(/wrong_password/, server.call("/api/sessions", { name: "Ann", password: "not her own" }));
    },
    [],
  ),
  count(
    "Wrong passwords for a name from all addresses",
    100,
    /^429.*wrong passwords/,
    async (server) => {
      await server.signUp("Ann");
      const guess = (from) => server.call("/api/sessions", { name: "Ann", password: "not her own" }, { from });
      return (index) => excusing(/wrong_password/, guess(`127.0.1.${1 + (index % 50)}`));
    },
    [],
  ),
  rate("passwords", 600, 240, /too many passwords/, async (server) => {
    await server.signUp("Ann", "correct horse");
    return calling("/api/sessions", { name: "Ann", password: "correct horse" })(server);
  }),
  rate(
    "uploads of 100000 moves",
    100,
    60,
    /long games have been loaded/,
    calling("/api/saves", JSON.stringify(WON).padEnd(8 * 100_000)),
  ),
  rate("returns to a game of 100000 moves", 100, 60, /long games have been opened/, async (server) => {
    const save = { game: "saw", options: { size: 1000 }, moves: snake(1000, 100_000) };
    const { code } = await server.call("/api/rooms", { save });
    const token = "x".repeat(16);
    await server.join(code, { token });
    return async () => (await server.join(code, { token })).socket.close();
  }),
  rate("turns with effects", 40, 180, /no effects/, async (server) => {
    const { code } = await server.call("/api/rooms", { game: "saw", options: { size: 100 } });
    const player = await server.join(code, { effects: true });
    await player.ask({ type: "sit", seat: 1 }, "seated");
    // Sitting down has used some of the rate, which this gives back.
    await setTimeout(1000);
    const moves = snake(100, 4000).values();
    let hasEffects;
    player.socket.addEventListener("message", ({ data }) => (hasEffects ||= JSON.parse(data).type === "effects"));
    return async () => {
      hasEffects = false;
      await player.ask({ type: "move", move: moves.next().value }, "update");
      await player.ask({ type: "ping" }, "pong");
      if (!hasEffects) throw new Error("rate_limited, with no effects");
    };
  }),
  rate("searches", 200, 60, /searches/, calling("/api/seek", { ...WILD, name: "Ann" }, { token: "x".repeat(16) })),
  rate("changes to an account", 600, 300, /too many changes/, async (server) => {
    const { token } = await server.signUp("Ann");
    return () => server.call("/api/me/vacation", { days: 0 }, { token, method: "PUT" });
  }),
  rate("downloads", 60, 10, /files of games/, calling("/api/archive/download?format=csv")),
  rate("tournaments' files", 5000, 1200, /asked of tournaments/, async (server) => {
    const ask = await organise(server);
    // The rate of all requests is reached first, and fills up ten times as fast.
    const file = () => ask("/files/standings.csv", undefined, { agent });
    return async function retrying() {
      try {
        await file();
      } catch (error) {
        if (!error.message.includes("too many requests")) throw error;
        await setTimeout(20);
        await retrying();
      }
    };
  }),
  rate("bots in tournaments", 100, 1, /too many bots/, async (server) => {
    const tournaments = await Promise.all(list(4, () => organise(server)));
    return (index) => tournaments[index % tournaments.length]("/bots", { bot: "random" });
  }),
  rate("hints", 80, 60, /too many hints/, async (server) => {
    const { player } = await server.sitDown({ save: { ...WON, moves: WON.moves.slice(0, 2) }, hints: true });
    return () => player.ask({ type: "hint" }, "hint");
  }),
  rate("an address's chat", 200, 120, /too much chat/, async (server) => {
    const rooms = await Promise.all(list(90, () => server.sitDown(WILD)));
    // A refused line counts against its connection too, so every try comes from the next one.
    let tries = 0;
    return () => rooms[tries++ % rooms.length].player.ask({ type: "chat", text: "Hello" }, "chat");
  }),
  rate("analysis with a search", 300, 120, /too much analysis/, analysing({ type: "chances", ply: 2 })),
  rate("other analysis", 2000, 1200, /too many positions/, analysing({ type: "outline" })),
  rate("a connection's commands", 200, 3000, /commands/, commanding({ type: "peek", from: 0, ply: 0 }, "peeked")),
  rate("a connection's chat", 10, 30, /too quickly/, commanding({ type: "chat", text: "Hello" }, "chat")),
  rate("undos and redos", 100, 60, /too many undos/, async (server) => {
    const { player } = await server.sitDown({ ...WILD, undo: "free" });
    await player.ask({ type: "move", move: "a1=X" }, "update");
    return (index) => player.ask({ type: "seek", ply: index % 2 }, "update");
  }),
];
