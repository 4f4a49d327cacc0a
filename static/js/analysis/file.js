// Choosing the file to analyse, and one of its games.

import { showDialog } from "../dialog.js";
import { button, byId, enable, inputById, make } from "../dom.js";
import { listRecords, readSave } from "../files.js";
import { t } from "../translate.js";
import { holdsText, sentence } from "../words.js";

/** @import { Contents, Save } from "../../protocol.js" */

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
  byId("file-problem").textContent = "";
  enable(byId("choose-file"), false);
  try {
    const contents = await listRecords(file);
    if (contents.total > 1) offerGames(file, contents, chosen);
    else chosen(await readSave(file, 1));
  } catch (error) {
    byId("file-problem").textContent = t("“{name}” was not opened. {reason}", {
      name: file.name,
      reason: sentence(error),
    });
  }
  enable(byId("choose-file"), true);
}

/**
 * @param {File} file
 * @param {Contents} contents
 * @param {(save: Save) => void} chosen
 */
function offerGames(file, { games, total }, chosen) {
  const choose = async (/** @type {number} */ number) => {
    try {
      chosen(await readSave(file, number));
      dialog.close();
    } catch (error) {
      problem.textContent = sentence(error);
    }
  };
  const summary = make("p", { className: "soft" }, holdsText(file.name, total, games.length));
  const choices = games.map(({ number, title }) => button(`${number}. ${title}`, () => choose(number)));
  const { dialog, problem } = showDialog(t("Which game?"), [summary, ...choices], (close) => [
    button(t("Cancel"), close),
  ]);
}
