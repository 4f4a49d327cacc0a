// The page of an analysis: it finds the game, in a room or in a file, and lays it out.

import { RequestError, persistently, roomUrl } from "../site/api.js";
import { fetchSurface } from "../surface/surfaces.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, ignoreDoubleClicks } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { askAnalysis } from "./ask.js";
import { chancesPanel } from "./chances.js";
import { chooseFile } from "./file.js";
import { graphPanel } from "./graph.js";
import { mistakesPanel } from "./mistakes.js";
import { movesPanel } from "./moves.js";
import { remarkPanel } from "./remark.js";
import { stepsPanel } from "./steps.js";
import { Study } from "./study.js";

/** @import { Outline, Source } from "../../protocol.js" */

/** @param {unknown} error */
function showMissing(error) {
  const isOn = error instanceof RequestError && error.code === "game_on";
  byId("missing-text").textContent = isOn ? t("It is still being played. Come back once it is over.") : sentence(error);
  byId("study").hidden = true;
  byId("missing").hidden = false;
}

/** @returns {Promise<Source>} */
async function findGame() {
  const code = /\/r\/([^/]+)\/analysis$/.exec(location.pathname)?.[1];
  const wayBack = byId("way-back");
  if (code) Object.assign(wayBack, { href: roomUrl(decodeURIComponent(code)), textContent: t("Back to the room") });
  const game = code ? { room: decodeURIComponent(code) } : { save: await chooseFile() };
  wayBack.hidden = false;
  return game;
}

/**
 * Shows the move that the address names, or else the end, now and whenever the address is changed.
 * @param {Study} study
 */
function followAddress(study) {
  const { state } = history;
  const follow = () => {
    // A changed address is a new entry in the tab's history, and that too must keep the file for a reload.
    history.replaceState(state, "");
    const linked = /^#move=(\d+)$/.exec(location.hash)?.[1];
    study.go(study.record.stopAt(linked ? Number(linked) : Infinity));
  };
  addEventListener("hashchange", follow);
  follow();
}

async function main() {
  const game = await findGame();
  const ask = () => /** @type {Promise<Outline>} */ (askAnalysis(game, { type: "outline" }));
  const outline = await persistently(ask, (error) => notify(`${sentence(error)} ${t("Trying again…")}`));
  const makeSurface = await fetchSurface(outline.room.board);
  byId("title").textContent = t("Analysis: {name}", { name: outline.room.about.name });
  document.title = t("Analysis · {name} · Boardroom", { name: outline.room.about.name });
  byId("study").hidden = false;

  const study = new Study(game, outline, makeSurface);
  const panels = [stepsPanel, remarkPanel, graphPanel, chancesPanel, mistakesPanel, movesPanel];
  study.panels = panels.map((panel) => panel(study));
  followAddress(study);
  await study.review.run();
}

ignoreDoubleClicks();
main().catch(showMissing);
