// Choosing the file to analyse, and one of its games.

import { listRecords, offerGames, readSave } from "../site/saves.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, enable, inputById } from "../ui/dom.js";

/** @import { FiledGame, Save } from "../../protocol.js" */

/**
 * Waits until a file has been chosen that holds a sound game. The tab's history keeps that, for a reload.
 * @returns {Promise<Save>}
 */
export async function chooseFile() {
  const isReturn = performance
    .getEntriesByType("navigation")
    .some((entry) => "type" in entry && entry.type !== "navigate");
  if (isReturn && history.state?.save) return history.state.save;
  const listening = new AbortController();
  byId("chooser").hidden = false;
  const save = await new Promise((resolve) => offerFiles((file) => open(file, resolve), listening.signal));
  listening.abort();
  byId("chooser").hidden = true;
  history.replaceState({ save }, "");
  return save;
}

/**
 * @param {(file: File) => Promise<void>} take
 * @param {AbortSignal} signal Ends the offer.
 */
function offerFiles(take, signal) {
  const input = inputById("file");
  byId("choose-file").onclick = () => input.click();
  input.onchange = async () => {
    if (input.files?.length) await take(input.files[0]);
    // Otherwise choosing the same file again, once corrected, would not count as a change.
    input.value = "";
  };
  const drop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    if (event.dataTransfer?.files.length) take(event.dataTransfer.files[0]);
  };
  document.addEventListener("dragover", (event) => event.preventDefault(), { signal });
  document.addEventListener("drop", drop, { signal });
}

/**
 * @param {File} file
 * @param {(save: Save) => void} chosen
 */
async function open(file, chosen) {
  /**
   * @param {FiledGame} game
   * @param {() => void} closeList
   */
  const choose = async ({ number }, closeList) => {
    chosen(await readSave(file, number));
    closeList();
  };
  byId("file-problem").textContent = "";
  enable(byId("choose-file"), false);
  try {
    const contents = await listRecords(file);
    if (contents.total > 1) offerGames(file, contents, choose);
    else chosen(await readSave(file, 1));
  } catch (error) {
    byId("file-problem").textContent = t("“{name}” was not opened. {reason}", {
      name: file.name,
      reason: sentence(error),
    });
  }
  enable(byId("choose-file"), true);
}
