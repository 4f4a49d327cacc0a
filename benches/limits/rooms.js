// The sizes of requests, and of what happens in a room.

import { snake } from "../../tests/web/support/server.js";
import { withDeafPlayer } from "./deaf.js";
import { count, cut, DAY, excusing, KIB, letters, list, NO_RATES, size } from "./trials.js";

const WILD = { game: "wild" };
const FEN = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";

/** Leaves conditional moves for the second player of a walk, after its first two moves. */
async function plan(server, lines) {
  const { code, player: first } = await server.sitDown({ game: "saw", options: { size: 26 } });
  await server.join(code);
  await first.ask({ type: "move", move: "a1" }, "update");
  await first.ask({ type: "plan", lines }, "plans");
}

/** The system holds some megabytes on their way, so the length of the queue shows only in the memory that it reserves. */
async function flood(server) {
  const LINE_BYTES = 2048;
  const reserved = async () => Number(/reserved_bytes (\d+)/.exec(await server.call("/metrics"))[1]);
  const { player, dropped } = await withDeafPlayer(server, WILD);
  for (let line = 0; line < 6000; line++) await player.ask({ type: "chat", text: "🎲".repeat(500) }, "chat");
  const withQueue = await reserved();
  await dropped;
  const lines = Math.round((withQueue - (await reserved())) / LINE_BYTES);
  const result = `About ${lines} lines were waiting when it was dropped`;
  if (Math.abs(lines - 1024) > 30) throw new Error(result);
  return result;
}

/** Starts a game of Go with both seats in one hand, and returns a function that plays moves in it. */
async function playingGo(server, ...opening) {
  const { player } = await server.sitDown({ game: "go", options: { size: 9 } });
  await player.ask({ type: "sit", seat: 1 }, "seated");
  async function play(...moves) {
    for (const move of moves) await player.ask({ type: "move", move }, "update");
  }
  await play(...opening);
  return play;
}

export const ROOMS = [
  { name: "Messages waiting for a client: 1024", flags: NO_RATES, run: flood },
  count("Failed tries to join", 20, /closed with 1008/, async (server) => {
    const { code } = await server.call("/api/rooms", WILD);
    const visitor = await server.connect(code);
    return () => excusing(/bad_message/, visitor.ask("not JSON", "welcome"));
  }),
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
  count("A room's lines of chat from watchers", 10_000, /chat is full/, async (server) => {
    const { code } = await server.sitDown(WILD);
    const watcher = await server.join(code, { watch: true });
    return () => watcher.ask({ type: "chat", text: letters(500) }, "chat");
  }),
  count("The same offer in one position", 3, /^asked_already/, async (server) => {
    const { code, player } = await server.sitDown(WILD);
    const opponent = await server.join(code);
    await player.ask({ type: "move", move: "a1=X" }, "update");
    return async () => {
      await player.ask({ type: "undo" }, "offer");
      await opponent.ask({ type: "decline" }, "offer_closed");
    };
  }),
  count("Proposals in a count of Go", 4, /^illegal_move/, async (server) => {
    const play = await playingGo(server, "c3", "g7", "pass", "pass");
    return (index) => play(index % 2 ? "dead c3" : "dead g7");
  }),
  count("Times that a game of Go is continued", 2, /^game_over/, async (server) => {
    const play = await playingGo(server, "c3", "g7");
    return () => play("pass", "pass", "continue");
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
