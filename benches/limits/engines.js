// What an engine may say, and how much it is told. These engines speak GTP, and always resign.

import { NO_RATES } from "./trials.js";

const FLAGS = [...NO_RATES, "--engine=quitter=gtp:sh engine.sh"];

/** @param {string} [preface] A command whose output comes before all else. */
const engine = (preface = "") => `${preface}
while read command; do
  case $command in genmove*) echo "= resign" ;; *) echo "=" ;; esac
  echo
done`;

/** Whether the engine, and not a bot in its place, answers these moves. */
async function isAsked(server, moves) {
  const seats = moves.length % 2 ? ["human", "quitter"] : ["quitter", "human"];
  const { player } = await server.sitDown({ save: { game: "go", options: { size: 19 }, moves }, seats });
  const { cause } = await player.ask({ type: "ping" }, "update");
  return cause === "result";
}

/** A game of Go in which neither side passes. */
async function longGame(server, length) {
  const { player } = await server.sitDown({ game: "go", options: { size: 19 } });
  await player.ask({ type: "sit", seat: 1 }, "seated");
  const played = [];
  while (played.length < length) {
    const { moves } = await player.ask({ type: "legal" }, "legal");
    const move = moves.find((move) => move !== "pass") ?? "pass";
    await player.ask({ type: "move", move }, "update");
    played.push(move);
  }
  return played;
}

export const ENGINES = [
  {
    name: "An engine's line of 600 MB",
    flags: FLAGS,
    async run(server) {
      server.write("engine.sh", engine("head -c 600000000 /dev/zero; echo"));
      if (!(await isAsked(server, []))) throw new Error("its answer was not taken");
      return "It was passed over, and the answer after it was taken";
    },
  },
  {
    name: "The moves that an engine is asked about: 2000",
    flags: FLAGS,
    async run(server) {
      server.write("engine.sh", engine());
      const moves = await longGame(server, 2001);
      if (!(await isAsked(server, moves.slice(0, 2000)))) throw new Error("it was not asked at the limit");
      if (await isAsked(server, moves)) throw new Error("it was asked past the limit");
      return "A bot moved for it after that";
    },
  },
];
