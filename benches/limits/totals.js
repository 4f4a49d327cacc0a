// What a server holds in all. The flags lower the totals, and the game that outlasts each trial counts towards them.

import { once } from "node:events";
import { connect } from "node:net";
import { snake } from "../../tests/web/support/server.js";
import { organise } from "./tournaments.js";
import { accepted, atOnce, count, excusing, list, NO_RATES, refused } from "./trials.js";

/** Opens so many connections that say nothing, and checks that the last has room and the next has not. */
async function crowd(server, connections, cause, from) {
  const ask = () => server.call("/api/server", undefined, { from });
  async function open() {
    const socket = connect({ host: "127.0.0.1", port: server.port, localAddress: from });
    await once(socket, "connect");
    return socket.on("error", () => {}).resume();
  }
  for (let index = 1; index < connections; index++) await open();
  const last = await open();
  const refusal = await refused(cause, ask);
  await server.call("/healthz", undefined, { from });
  await once(last.end(), "close");
  await accepted(ask);
  return refusal;
}

/** Returns a function that adds a watcher to a new room. */
async function watching(server) {
  const { code } = await server.call("/api/rooms", { game: "wild" });
  return () => server.join(code, { watch: true });
}

/** Sends a body from 20 addresses at once. Each must be served, refused for its moves, or told that the server is full. */
async function uploadAtOnce(server, path, body) {
  const text = JSON.stringify(body);
  const upload = (index) => server.call(path, text, { from: `127.0.1.${1 + index}` });
  await Promise.all(list(20, (index) => excusing(/"full"|cannot be played/, upload(index))));
  return "All were answered";
}

export const TOTALS = [
  {
    name: "Passwords that are waiting: 256",
    flags: NO_RATES,
    run: (server) => atOnce(600, 256, /^503.*other passwords/, (index) => server.signUp(`Ann${index}`)),
  },
  {
    name: "Memory, with 600 rooms of 400 moves made at once",
    flags: NO_RATES,
    async run(server) {
      const moves = list(400, (index) => (index % 2 ? "die 1" : "roll"));
      await Promise.all(list(600, () => server.call("/api/rooms", { save: { game: "pig", moves } })));
      return "All were made";
    },
  },
  {
    name: "Memory, with 600 downloads at once from a tournament of 1000 entrants",
    flags: NO_RATES,
    async run(server) {
      const ask = await organise(server);
      await ask("/slips", { names: list(1000, (index) => `Guest ${index}`) });
      await ask("/rounds", { round: 1 });
      await Promise.all(list(600, () => ask("/files/standings.csv")));
      return "All were served";
    },
  },
  {
    name: "Memory, with 300 rooms of 6000 moves saved at once",
    flags: NO_RATES,
    async run(server) {
      const save = { game: "saw", options: { size: 100 }, moves: snake(100, 6000) };
      const rooms = await Promise.all(list(300, () => server.sitDown({ save })));
      await Promise.all(rooms.map(({ code }) => server.call(`/api/rooms/${code}/save`)));
      return "All were served";
    },
  },
  {
    name: "Memory, with 600 tournaments of 100 entrants begun at once",
    flags: NO_RATES,
    async run(server) {
      const tournaments = await Promise.all(list(600, () => organise(server)));
      await Promise.all(tournaments.map((ask) => ask("/slips", { names: list(100, (index) => `Guest ${index}`) })));
      await Promise.all(tournaments.map((ask) => ask("/rounds", { round: 1 })));
      return "All were paired";
    },
  },
  {
    name: "Connections in all, lowered: 500",
    flags: ["--max-connections=500"],
    run: (server) => crowd(server, 500 - 1, /^503.*all the connections/, "127.0.1.1"),
  },
  {
    name: "Connections from an address: 2048",
    flags: [],
    run: (server) => crowd(server, 2048, /^429.*too many connections/, "127.0.1.1"),
  },
  count("Watchers of a room, lowered", 100, /^full.*watch/, watching, ["--max-watchers=100"]),
  count("Watchers from an address", 512, /^rate_limited.*watching/, watching, []),
  count("Rooms, lowered", 50, /^503.*rooms/, async (server) => () => server.call("/api/rooms", { game: "wild" }), [
    `--max-rooms=${50 + 1}`,
  ]),
  {
    name: "Memory, with 20 rooms of 999000 moves made at once",
    flags: NO_RATES,
    run: (server) =>
      uploadAtOnce(server, "/api/rooms", {
        save: { game: "saw", options: { size: 1000 }, moves: snake(1000, 999_000) },
      }),
  },
  {
    name: "Memory, with 20 saves of 4194304 moves sent at once",
    flags: NO_RATES,
    run: (server) => uploadAtOnce(server, "/api/saves", { game: "connect-four", moves: Array(4_194_304).fill(1) }),
  },
];
