// The sizes that concern accounts.

import { createECDH } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { count, cut, KIB, letters, list, size } from "./trials.js";

const ANN = { name: "Ann", password: "correct horse" };

/** Takes a seat in so many rooms, some at a time, and does something in each. */
async function sitInRooms(server, rooms, room, token, act = async () => {}) {
  let left = rooms;
  async function visitRooms() {
    while (left-- > 0) {
      const { code } = await server.call("/api/rooms", room);
      const player = await server.join(code, { token });
      await act(player);
      player.socket.close();
    }
  }
  await Promise.all(list(20, visitRooms));
  // The lists may be 2 seconds out of date.
  await setTimeout(3000);
}

export const PLAYERS = [
  size("An account's name", 32, /32 characters/, (server, length) => server.signUp(letters(length))),
  size("A password", 256, /8 to 256/, (server, length) => server.signUp(`Ann${length}`, letters(length))),
  size("A request about players, in bytes", 16 * KIB, /^413.*16 KiB/, (server, bytes) =>
    server.call("/api/players", JSON.stringify(ANN).padEnd(bytes)),
  ),
  size("The rooms of one claim", 50, /50 rooms/, async (server, length) => {
    const { token } = await server.signUp(`Ann${length}`);
    const room = await server.call("/api/rooms", { game: "wild" });
    await server.call("/api/me/claims", { rooms: list(length, () => room) }, { token });
  }),
  size("Days of vacation", 30, /30/, async (server, days) => {
    const { token } = await server.signUp(`Ann${days}`);
    await server.call("/api/me/vacation", { days }, { token, method: "PUT" });
  }),
  // The account has no game, so nothing is ever sent to this address.
  {
    ...size("A push address, in bytes", 2000, /2000 bytes/, async (server, bytes) => {
      const { token } = await server.signUp(`Ann${bytes}`);
      const keys = { p256dh: createECDH("prime256v1").generateKeys("base64url"), auth: "A".repeat(22) };
      const endpoint = "http://127.0.0.1:9/".padEnd(bytes, "x");
      await server.call("/api/me/push", { endpoint, keys }, { token, method: "PUT" });
    }),
    flags: ["--push-services=http://127.0.0.1:9"],
  },
  count("The players whom one has blocked", 1000, /1000 players/, async (server) => {
    const { token } = await server.signUp("Ann");
    return async (index) => {
      const { name } = await server.signUp(`Bob${index}`);
      await server.call(`/api/me/blocks/${name}`, undefined, { token, method: "PUT" });
    };
  }),
  cut("A player's games in play", 1000, async (server, rooms) => {
    const { token } = await server.signUp("Ann");
    await sitInRooms(server, rooms, { game: "wild" }, token);
    const { games } = await server.call("/api/me/games", undefined, { token });
    return games.length;
  }),
  cut("The games in a download", 10_000, async (server, rooms) => {
    const { token } = await server.signUp("Ann");
    await sitInRooms(server, rooms, { game: "wild", seats: ["human", "random"] }, token, async (player) => {
      await player.ask({ type: "move", move: "a1=X" }, "update");
      await player.ask({ type: "resign" }, "update");
    });
    const file = await server.call("/api/archive/download?format=csv&player=Ann", undefined, { token });
    const [, ...games] = file.trim().split("\n");
    return games.length;
  }),
  cut("A player's signed-in devices", 50, async (server, devices) => {
    const sessions = [await server.signUp(ANN.name, ANN.password)];
    while (sessions.length < devices) sessions.push(await server.call("/api/sessions", ANN));
    const answers = await Promise.allSettled(sessions.map(({ token }) => server.call("/api/me", undefined, { token })));
    return answers.filter(({ status }) => status === "fulfilled").length;
  }),
];
