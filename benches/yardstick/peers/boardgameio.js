// The walk on boardgame.io, with its default in-memory store. Usage: node boardgameio.js PORT

import core from "boardgame.io/dist/cjs/core.js";
import boardgame from "boardgame.io/dist/cjs/server.js";
import { start, step } from "./walk.js";

const saw = {
  name: "saw",
  setup: start,
  moves: { step: ({ G }, square) => (step(G, square) ? undefined : core.INVALID_MOVE) },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G, ctx }) => (G.over ? { loser: ctx.currentPlayer } : undefined),
  disableUndo: true,
};

const socketOpts = { pingInterval: 600_000 };
const server = boardgame.Server({ games: [saw], origins: [], transport: new boardgame.SocketIO({ socketOpts }) });
// `run` takes no host and would listen on every interface.
const listen = server.app.listen;
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
await server.run(Number(process.argv[2]));
