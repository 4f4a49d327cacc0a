// Tries the limits of docs/limits.md, with each program under a cap on its memory. Linux only.
// To try only some, give words from their names as the argument.

import { ENGINES } from "./limits/engines.js";
import { FILES } from "./limits/files.js";
import { PLAYERS } from "./limits/players.js";
import { PUSH } from "./limits/push.js";
import { RATES } from "./limits/rates.js";
import { ROOMS } from "./limits/rooms.js";
import { SCRIPTS } from "./limits/scripts.js";
import { startServer } from "./limits/server.js";
import { TERMINAL } from "./limits/terminal.js";
import { TIMES } from "./limits/times.js";
import { TOTALS } from "./limits/totals.js";
import { TOURNAMENTS } from "./limits/tournaments.js";

const ALL = [ROOMS, FILES, PLAYERS, PUSH, TOURNAMENTS, ENGINES, SCRIPTS, TERMINAL, TOTALS, RATES, TIMES].flat();

/**
 * Each trial has a server of its own. A game that began before the trial must still take a move after it.
 * @param {import("./limits/trials.js").Trial} trial
 */
async function run(trial) {
  const server = await startServer(trial.flags, trial.capMB);
  try {
    const { player } = await server.sitDown({ game: "wild" });
    const result = await trial.run(server);
    await player.ask({ type: "move", move: "a1=X" }, "update");
    return `${result} | ${server.peakMiB()}`;
  } finally {
    await server.stop();
  }
}

const chosen = ALL.filter((trial) => trial.name.includes(process.argv[2] ?? ""));
if (chosen.length === 0) throw new Error("no limit has those words in its name");

console.log("| Limit | As documented | What happened | Server's peak MiB |\n|---|---|---|--:|");
for (const trial of chosen) {
  try {
    console.log(`| ${trial.name} | yes | ${await run(trial)} |`);
  } catch (error) {
    console.log(`| ${trial.name} | NO | ${error} | |`);
    process.exitCode = 1;
  }
}
// A connection that a failed trial left open would keep this running.
process.exit();
