// What a script may be and do. The server tries each one out when it finds it in its folder.

import { availableParallelism } from "node:os";
import { setTimeout } from "node:timers/promises";
import { PATIENCE_MS, Refusal } from "./server.js";
import { atOnce, excusing, KIB, MIB, NO_RATES, list, refused, size } from "./trials.js";

/** A game that one move wins, with some of its parts replaced. */
const source = (changes) => `local game = { name = "Trial", moves = { "go" } }
game.board = { pieces = { X = {} } }
function game.start() return { turn = 1 } end
function game.play(state, move, seat) return result.win(seat, "gone") end
function game.draw() return {} end
${changes}
return game`;

/** Puts a script in the server's folder, and plays a move of its game unless the server reports a fault in it. */
async function offer(server, text, game = "trial", file = "trial") {
  const before = await server.call("/api/scripts");
  const askedAt = performance.now();
  server.write(`games/${file}.luau`, text);
  let now = before;
  while (now.edition === before.edition) {
    if (performance.now() > askedAt + PATIENCE_MS) throw new Error("the server did not read the script");
    await setTimeout(50);
    now = await server.call("/api/scripts");
  }
  if (now.faults.length > 0) throw new Refusal(now.faults[0], askedAt);
  const { player } = await server.sitDown({ game });
  const { moves } = await player.ask({ type: "legal" }, "legal");
  await player.ask({ type: "move", move: moves[0] }, "update");
}

/** In `changes`, `N` stands for the size. */
const script = (name, most, cause, changes) =>
  size(name, most, cause, (server, amount) => offer(server, source(changes.replaceAll(/\bN\b/g, amount))));

const starting = (body) => `function game.start() local state = { turn = 1 } ${body} return state end`;
const drawing = (picture) => `function game.draw() return ${picture} end`;
const FREE_BOARD = 'game.board.grid = grids.squares(1, 1) game.board.layout = "free"';

/** A script whose one move takes nearly all that a call may. */
const HEAVY = source(`function game.play(state, move, seat)
  local text = string.rep("x", ${15 * MIB}) for _ = 1, 900000 do end state.length = #text
  return result.win(seat, "gone")
end`);

async function crowdOfMoves(server) {
  await offer(server, HEAVY);
  const rooms = await Promise.all(list(500, () => server.sitDown({ game: "trial" })));
  await Promise.all(rooms.map(({ player }) => player.ask({ type: "move", move: "go" }, "update")));
  return "All were played";
}

async function crowdOfSaves(server) {
  await offer(server, HEAVY);
  return atOnce(500, 32, /^503.*this script/, () => server.call("/api/saves", { game: "trial", moves: ["go"] }));
}

/** Offers a script whose calls are all quick, and returns a save of it that is slow only because it is long. */
async function offerPlodder(server, game) {
  const play = `game.id = "${game}" game.moves = { "go", "stop" }
    function game.play(state, move, seat)
      for _ = 1, 20000 do end
      return if move == "stop" then result.win(seat, "gone") else nil
    end`;
  await offer(server, source(play), game, game);
  return { game, moves: list(2000, () => "go") };
}

async function crowdOfLongSaves(server) {
  const save = await offerPlodder(server, "trial");
  return atOnce(400, 32, /^503.*this script/, () => server.call("/api/saves", save));
}

/** The saves would take minutes, so this only watches the first of them begin. */
async function crowdOfSlowScripts(server) {
  const saves = [];
  for (const game of list(5, (index) => `trial-${index}`)) saves.push(await offerPlodder(server, game));
  Promise.allSettled(list(400, (index) => server.call("/api/saves", saves[index % saves.length])));
  await setTimeout(20_000);
  const threads = server.threads();
  const result = `It had ${threads} threads after 20 seconds`;
  if (threads < 64 || threads > 80 + 3 * availableParallelism()) throw new Error(result);
  return result;
}

/** Fills the folder with scripts that each hold nearly all that they may. */
async function shelf(server) {
  const heavy = source(`local TEXT = string.rep("x", ${15 * MIB}) function game.moves() return { #TEXT } end`);
  for (let index = 0; index < 40; index++) server.write(`games/heavy-${index}.luau`, heavy);
  await offer(server, heavy);
  return "All were read";
}

/** Each sort is one step, and takes some milliseconds. `condition` says how long to go on. */
const sorting = (condition, step = "") =>
  `local numbers = lists.range(1, 50000) while ${condition} do table.sort(numbers) ${step} end`;

/** Returns the time that a move takes. It is slow only in a position that the server's trial of the script misses. */
async function slowMove(server, work) {
  const moves = JSON.stringify(list(20, String)).replace("[", "{").replace("]", "}");
  const play = `game.moves = ${moves}
    function game.play(state, move, seat)
      state.path = (state.path or "") .. move
      if state.path == "123456" then ${work} end
      if #state.path > 6 then return result.win(seat, "gone") end
    end`;
  await offer(server, source(play));
  const { player } = await server.sitDown({ save: { game: "trial", moves: ["1", "2", "3", "4", "5"] } });
  const began = performance.now();
  await player.ask({ type: "move", move: "6" }, "update");
  return Math.round(performance.now() - began);
}

/** Makes a move slower and slower, until it is refused. That must be long before a call's own time is up. */
async function slowerMoves(server) {
  let slowestMs = 0;
  const refusal = await refused(/takes too long/, async () => {
    for (let sorts = 10; ; sorts = Math.ceil(sorts * 1.2))
      slowestMs = await slowMove(server, `local sorts = 0 ${sorting(`sorts < ${sorts}`, "sorts += 1")}`);
  });
  if (slowestMs < 150 || slowestMs > 500) throw new Error(`the slowest move that was played took ${slowestMs} ms`);
  return `Played one of ${slowestMs} ms. ${refusal}`;
}

/** Checks a save of a game whose state is nearly as large as one may be, and differs after each move. */
async function hoarding(server, thousands) {
  const start = starting('state.count = 0 state.text = string.rep("x", 16000)');
  await offer(server, source(`${start} function game.play(state) state.count += 1 end -- ${thousands}`));
  await server.call("/api/saves", { game: "trial", moves: Array(thousands * 1000).fill("go") });
}

/** The script's sentence shows whether it was asked. */
async function refusing(server, bytes) {
  await offer(server, source(`function game.refuse() return "Asked" end -- ${bytes}`));
  const { player } = await server.sitDown({ game: "trial" });
  await excusing(/Asked/i, player.ask({ type: "move", move: "x".repeat(bytes) }, "update"));
}

// Where the script cannot meet a limit exactly, the unit is large, and a little is left for the rest of the call.
export const SCRIPTS = [
  { name: "500 calls of 15 MiB at once", flags: NO_RATES, run: crowdOfMoves },
  { name: "Slow replays of one script, with a long call: 32", flags: NO_RATES, run: crowdOfSaves },
  { name: "Slow replays of one script, with many quick calls: 32", flags: NO_RATES, run: crowdOfLongSaves },
  { name: "Slow replays of all games: 64", flags: NO_RATES, capMB: 1024, run: crowdOfSlowScripts },
  { name: "40 scripts that hold 15 MiB each", flags: NO_RATES, run: shelf },
  size("A script's file, in bytes", 128 * KIB, /128 KiB/, (server, bytes) => offer(server, source("").padEnd(bytes))),
  size("A script's id", 40, /up to 40/, (server, length) => {
    const id = "x".repeat(length);
    return offer(server, source(`game.id = "${id}"`), id);
  }),
  script("Steps of a call, in thousands", 1000, /million steps/, starting("for _ = 1, N * 1000 - 500 do end")),
  script("Memory of a call, in MiB", 16, /memory/, starting(`state.x = #string.rep("x", (N - 0.5) * ${MIB})`)),
  {
    name: "The processor time of a call: 0.7 seconds",
    flags: NO_RATES,
    run: (server) => refused(/takes too long/, () => slowMove(server, sorting("true")), [700, 1000]),
  },
  { name: "The processor time of a new move: 0.25 seconds", flags: NO_RATES, run: slowerMoves },
  script(
    "A search in a text, in millions",
    100,
    /too long to search/,
    starting('string.find(string.rep("x", N * 1e5), "0123456789")'),
  ),
  size("The text that a script's refuse is asked about", 200, /^(bad|illegal)_move/, refusing),
  size("Moves of a save that take 16 KiB each, in thousands", 4, /at most 4\d{3} moves/, hoarding),
  script("The side of a hexagon", 13, /1 to 13/, "game.board.grid = grids.hexagon(N)"),
  script("The x of a place", 100, /100/, 'game.board.grid = grids.places({ { name = "far", x = N, y = 0 } })'),
  script("A state, in KiB", 16, /16 KiB/, starting(`state.x = string.rep("x", N * ${KIB} - 100)`)),
  script("A state's depth", 16, /16 deep/, starting("local at = state for _ = 2, N do at.x = {} at = at.x end")),
  script("A position's moves", 5000, /only 5000/, "function game.moves() return lists.range(1, N) end"),
  script("A move, in bytes", 100, /100 bytes/, 'game.moves = { string.rep("x", N) }'),
  script("A script's text, in bytes", 2000, /2000 bytes/, drawing('{ caption = string.rep("x", N) }')),
  script(
    "What a function returns, in units of 32 KiB",
    32,
    /1024 KiB/,
    'function game.moves() return { { "go", aliases = lists.fill(N * 32, string.rep("x", 1000)) } } end',
  ),
  script("A script's seats", 128, /128/, "game.seats = N"),
  script("The side of a grid", 26, /1 to 26/, "game.board.grid = grids.squares(N, N)"),
  script("Kinds of piece", 1000, /1000 kinds/, "for kind = 2, N do game.board.pieces[`p{kind}`] = {} end"),
  script("A piece's name", 24, /24/, 'game.board.pieces.X.name = string.rep("x", N)'),
  script("Zones", 120, /120 zones/, drawing('{ zones = lists.fill(N, { name = "Zone", pieces = {} }) }')),
  script(
    "Pieces in a zone",
    500,
    /500 pieces/,
    drawing('{ zones = { { name = "Zone", pieces = lists.fill(N, "X") } } }'),
  ),
  script("A count on a cell", 999, /999/, `${FREE_BOARD} ${drawing('{ pieces = { a1 = "X" }, counts = { a1 = N } }')}`),
  script(
    "Outcomes of chance in a row",
    1000,
    /1000 turns in a row/,
    `function game.start() return { turn = "chance", left = N } end
    game.chances = { "tick" }
    function game.play_chance(state) state.left -= 1 state.turn = if state.left == 0 then 1 else "chance" end`,
  ),
  script(
    "An outcome's weight",
    100_000,
    /100000/,
    `function game.start() return { turn = "chance" } end
    game.chances = { { "tick", weight = N } }
    function game.play_chance(state) state.turn = 1 end`,
  ),
];
