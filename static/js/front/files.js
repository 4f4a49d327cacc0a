// Setting up a room from a game in a file.

import { setUp } from "../setup/setup.js";
import { sittersFor } from "../setup/start.js";
import { RequestError, listGames } from "../site/api.js";
import { listRecords, offerGames, readSave } from "../site/saves.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";

/** @import { FiledGame } from "../../protocol.js" */

/** @param {File} file */
export async function openFile(file) {
  try {
    const contents = await listRecords(file);
    // The list stays open under the game that is chosen, so that another can be.
    if (contents.total > 1) offerGames(file, contents, (game) => setUpFrom(file, game));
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
