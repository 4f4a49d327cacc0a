// The sizes that concern accounts.

import { createECDH } from "node:crypto";
import { cut, KIB, letters, list, size } from "./trials.js";

const ANN = { name: "Ann", password: "correct horse" };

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
  cut("A player's signed-in devices", 50, async (server, devices) => {
    const sessions = [await server.signUp(ANN.name, ANN.password)];
    while (sessions.length < devices) sessions.push(await server.call("/api/sessions", ANN));
    const answers = await Promise.allSettled(sessions.map(({ token }) => server.call("/api/me", undefined, { token })));
    return answers.filter(({ status }) => status === "fulfilled").length;
  }),
];
