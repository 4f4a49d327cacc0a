// The sizes of requests, and of what happens in a room.

import { snake } from "../../tests/web/support/server.js";
import { count, cut, DAY, KIB, letters, list, size } from "./trials.js";

const WILD = { game: "wild" };
const FEN = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

/** Leaves conditional moves for the second player of a walk, after its first two moves. */
async function plan(server, lines) {
  const { code, player: first } = await server.sitDown({ game: "saw", options: { size: 26 } });
  await server.join(code);
  await first.ask({ type: "move", move: "a1" }, "update");
  await first.ask({ type: "plan", lines }, "plans");
}

export const ROOMS = [
  size("A websocket message, in bytes", 64 * KIB, /closed with 1009/, async (server, bytes) => {
    const { player } = await server.sitDown(WILD);
    await player.ask('{"type":"ping"}'.padEnd(bytes), "pong");
  }),
  size("A request's headers, in KiB", 32, /^431/, (server, kib) => {
    const roomForOthers = 200;
    return server.call("/api/server", undefined, { headers: { padding: "x".repeat(kib * KIB - roomForOthers) } });
  }),
  size("A request's headers, in lines", 100, /^431/, (server, lines) => {
    const usual = ["host", "connection"];
    const headers = Object.fromEntries(list(lines - usual.length, (index) => [`x-${index}`, "x"]));
    return server.call("/api/server", undefined, { headers });
  }),
  size("A link for a QR code, in bytes", 500, /500 bytes/, (server, bytes) =>
    server.call("/api/qr", "x".repeat(bytes)),
  ),
  size("A guest's name", 40, /40 characters/, async (server, length) => {
    const { code } = await server.call("/api/rooms", WILD);
    await server.join(code, { name: letters(length) });
  }),
  size("A line of chat", 500, /500 characters/, async (server, length) => {
    const { player } = await server.sitDown(WILD);
    await player.ask({ type: "chat", text: letters(length) }, "chat");
  }),
  count("A room's lines of chat from players", 10_000, /chat is full/, async (server) => {
    const { player } = await server.sitDown(WILD);
    return () => player.ask({ type: "chat", text: letters(500) }, "chat");
  }),
  cut("The lines of chat that are shown", 100, async (server, lines) => {
    const { code, player } = await server.sitDown(WILD);
    for (let line = 0; line < lines; line++) await player.ask({ type: "chat", text: "Hello" }, "chat");
    const newcomer = await server.connect(code);
    const { chat } = await newcomer.ask({ type: "join" }, "welcome");
    return chat.length;
  }),
  size("An option that is text", 2000, /2000 characters/, (server, length) =>
    server.call("/api/rooms", { game: "chess", options: { fen: FEN.padEnd(length, "\u00a0") } }),
  ),
  size("A time on a clock, in seconds", 30 * DAY, /30 days/, (server, bank) =>
    server.call("/api/rooms", { ...WILD, clock: { bank } }),
  ),
  size("Periods of byo-yomi", 30, /30 periods/, (server, periods) =>
    server.call("/api/rooms", { ...WILD, clock: { bank: 60, periods, period: 10 } }),
  ),
  size("A pause, in minutes", (30 * DAY) / 60, /30 days/, async (server, minutes) => {
    const { code, player } = await server.sitDown({ ...WILD, clock: "5+3" });
    await server.join(code);
    await player.ask({ type: "move", move: "a1=X" }, "update");
    await player.ask({ type: "pause", minutes }, "offer");
  }),
  size("Lines of conditional moves", 20, /20 lines/, (server, lines) =>
    plan(
      server,
      list(lines, () => ["b1", "c1"]),
    ),
  ),
  size("Moves in a conditional line", 20, /20 moves/, (server, moves) => plan(server, [snake(26, 1 + moves).slice(1)])),
];
