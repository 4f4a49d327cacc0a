// Saves and records that are sent to a server, to be checked or analysed.

import { snake } from "../../tests/web/support/server.js";
import { cut, excusing, KIB, letters, list, MIB, NO_RATES, size } from "./trials.js";

const EMPTY = { game: "wild", moves: [] };
const OUTLINE = { type: "outline" };

const check = (server, file) => server.call("/api/saves", file);
const contents = (server, file) => server.call("/api/records", file);
const analyse = (server, save, ask) => server.call("/api/analysis", { game: { save }, ask });
const walk = (moves) => ({ game: "saw", options: { size: 1000 }, moves: snake(1000, moves) });

/** No legal game is as long as some limits allow, so a file within them gets as far as its first illegal move. */
const checkUpToMoves = (server, file) => excusing(/cannot be played/, check(server, file));

/** The tag that names White is the last of so many. */
async function tagsKept(server, tags) {
  for (let kept = tags; kept > 0; kept--) {
    const others = list(kept - 1, (index) => `[Tag${index} "x"]\n`).join("");
    const { heading } = await check(server, `${others}[White "Ann"]\n\n1. e4 *`);
    if (heading?.players?.[0] === "Ann") return kept;
  }
}

async function endlessWords(server) {
  const word = "x".repeat(16 * MIB - 100);
  await check(server, `[Site "${word}"]\n\n1. e4 *`);
  await checkUpToMoves(server, `1. e4 ${word} *`);
  return "Both were read";
}

export const FILES = [
  size("A save, in bytes", 16 * MIB, /16 MiB/, (server, bytes) => check(server, JSON.stringify(EMPTY).padEnd(bytes))),
  size("An SGF file, in bytes", 16 * MIB, /16 MiB/, (server, bytes) => check(server, "(;GM[1];B[aa])".padEnd(bytes))),
  size("A request that holds a file, in bytes", 16 * MIB + 4 * KIB, /^413.*16 MiB/, (server, bytes) =>
    check(server, "1. e4 *".padEnd(bytes)),
  ),
  size("Moves in a save", 4_194_304, /4194304 moves/, (server, moves) =>
    checkUpToMoves(server, { game: "connect-four", moves: Array(moves).fill(1) }),
  ),
  size("Moves in a save of a scripted game", 100_000, /100000 moves/, (server, moves) =>
    check(server, { game: "pig", moves: list(moves, (index) => (index % 2 ? "die 1" : "roll")) }),
  ),
  size("Fields of an object in a save", 1000, /1000 fields/, (server, fields) => {
    const unknown = list(fields - Object.keys(EMPTY).length, (index) => [`x${index}`, 0]);
    return check(server, { ...EMPTY, ...Object.fromEntries(unknown) });
  }),
  size("A save's options, in bytes", 64 * KIB, /64 KiB/, (server, bytes) =>
    check(server, `{"game":"wild","moves":[],"options":${"{".padEnd(bytes - 1)}}}`),
  ),
  cut("The reason of a save's result", 200, async (server, length) => {
    const { result } = await check(server, { ...EMPTY, result: { winners: [0], reason: letters(length) } });
    return result.reason.length;
  }),
  size("Moves in a PGN game", 100_000, /100000 moves/, (server, moves) =>
    checkUpToMoves(server, `1. ${"e4 ".repeat(moves)}*`),
  ),
  cut("The tags of a PGN game", 100, tagsKept),
  { name: "A tag and a word of 16 MiB in a PGN game", flags: NO_RATES, run: endlessWords },
  size("Nodes in an SGF game", 2000, /2000 nodes/, (server, nodes) =>
    check(server, `(;GM[1]${";C[x]".repeat(nodes - 1)})`),
  ),
  cut("A player's name in a record", 200, async (server, length) => {
    const { heading } = await check(server, `[White "${letters(length)}"]\n\n1. e4 *`);
    return heading.players[0].length;
  }),
  cut("The games of a file that are listed", 1000, async (server, total) => {
    const { games } = await contents(server, '[White "Ann"]\n\n1. e4 *\n\n'.repeat(total));
    return games.length;
  }),
  size("Moves of a game to analyse", 20_000, /20000 moves/, (server, moves) => analyse(server, walk(moves), OUTLINE)),
  size("A request for analysis, in bytes", 4 * MIB, /4 MiB/, (server, bytes) =>
    server.call("/api/analysis", JSON.stringify({ game: { save: EMPTY }, ask: OUTLINE }).padEnd(bytes)),
  ),
  size("Moves tried in an analysis", 2000, /2000/, (server, moves) =>
    analyse(server, walk(0), { type: "position", ply: 0, tried: snake(1000, moves) }),
  ),
];
