// The buttons and keys that step through the game, and take back the moves that were tried.

import { byId, enable } from "../ui/dom.js";
import { listenForSteps } from "./keys.js";

/** @import { Study } from "./study.js" */

/** @param {Study} study */
export function stepsPanel(study) {
  const { record, room } = study;
  /** @type {Record<string, (ply: number, turns: string[][]) => [ply: number, turns: string[][]]>} */
  const steps = {
    first: () => [record.stopAt(0), []],
    previous: (ply, turns) => (turns.length ? [ply, turns.slice(0, -1)] : [record.stopAt(ply - 1), []]),
    next: (ply, turns) => (turns.length ? [ply, turns] : [record.stopAfter(ply), []]),
    last: () => [record.stopAt(Infinity), []],
  };
  const target = (/** @type {string} */ id) => steps[id](study.destination.ply, study.destination.turns);
  const leadsAway = (/** @type {string} */ id) => {
    const [ply, turns] = target(id);
    return ply !== study.destination.ply || turns.length !== study.destination.turns.length;
  };
  const take = (/** @type {string} */ id) => leadsAway(id) && study.go(...target(id));

  for (const id of Object.keys(steps)) byId(id).addEventListener("click", () => take(id));
  listenForSteps(take);
  byId("turn").hidden = Boolean(room.board.layout) || !room.board.sides?.some((side) => side.opposite);
  byId("turn").onclick = () => {
    room.isReversed = !room.isReversed;
    study.draw();
  };
  return () => {
    for (const id of Object.keys(steps)) enable(byId(id), leadsAway(id));
  };
}
