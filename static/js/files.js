// Opening a save, or a PGN, SGF or PDN file, which may hold many games.

import { RequestError, listGames, request } from "./api.js";
import { showDialog } from "./dialog.js";
import { button, make } from "./dom.js";
import { setUp } from "./setup.js";
import { sittersFor } from "./start.js";
import { t } from "./translate.js";
import { holdsText, sentence } from "./words.js";

/** @import { Contents, FiledGame, Save } from "../protocol.js" */

/**
 * Has the server list the games of a save, or of a PGN, SGF or PDN file.
 * @param {Blob} file
 */
export async function listRecords(file) {
  if (file.size > 16 * 2 ** 20) throw new RequestError("too_large", t("a save may be 16 MiB at most"));
  return /** @type {Promise<Contents>} */ (request("api/records", { body: file }));
}

/**
 * Has it read one of them, in whatever encoding it is, and replay it through the rules.
 * @param {Blob} file
 * @param {number} number
 */
export const readSave = (file, number) =>
  /** @type {Promise<Save>} */ (request(`api/saves?number=${number}`, { body: file }));

/** @param {File} file */
export async function openFile(file) {
  try {
    const contents = await listRecords(file);
    if (contents.total > 1) offerChoice(file, contents);
    else await setUpFrom(file, contents.games[0]);
  } catch (error) {
    const isFilesFault = error instanceof RequestError && !error.isPassing;
    const advice = isFilesFault ? t("Choose another file, or correct this one and open it again.") : "";
    const problem = t("“{name}” was not opened. {reason}", { name: file.name, reason: sentence(error) });
    throw new Error(`${problem} ${advice}`.trim(), { cause: error });
  }
}

/**
 * @param {File} file
 * @param {FiledGame | undefined} filed
 */
async function setUpFrom(file, filed) {
  const [save, games] = await Promise.all([readSave(file, filed?.number ?? 1), listGames()]);
  const sitters = sittersFor(save.seats, save.saved_by);
  const about = [...(save.heading && filed ? [`${filed.title}.`] : []), ...(filed?.notes ?? [])].join(" ");
  for (const game of games.filter(({ id }) => id === save.game)) setUp(game, { save, sitters, about });
}

/**
 * The list stays open under the game that is chosen, so that another can be.
 * @param {File} file
 * @param {Contents} contents
 */
function offerChoice(file, { games, total }) {
  const choose = async (/** @type {FiledGame} */ game) => {
    problem.textContent = "";
    await setUpFrom(file, game).catch((error) => (problem.textContent = sentence(error)));
  };
  const summary = make("p", { className: "soft" }, holdsText(file.name, total, games.length));
  const choices = games.map((game) => button(`${game.number}. ${game.title}`, () => choose(game), "listed"));
  const { problem } = showDialog(t("Which game?"), [summary, ...choices], (close) => [button(t("Cancel"), close)]);
}
