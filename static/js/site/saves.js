// Taking a file from the player: a save, or a PGN, SGF or PDN file, which may hold many games.

import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { showDialog } from "../ui/dialog.js";
import { button, make } from "../ui/dom.js";
import { RequestError, request } from "./api.js";

/** @import { Contents, FiledGame, Save } from "../../protocol.js" */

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

/**
 * Lists a file's games in a dialog, which says why if the chosen one cannot be opened.
 * @param {File} file
 * @param {Contents} contents
 * @param {(game: FiledGame, close: () => void) => Promise<void>} open
 */
export function offerGames(file, { games, total }, open) {
  const choose = async (/** @type {FiledGame} */ game) => {
    problem.textContent = "";
    await open(game, () => dialog.close()).catch((error) => (problem.textContent = sentence(error)));
  };
  const summary = make("p", { className: "soft" }, holdsText(file.name, total, games.length));
  const choices = games.map((game) => button(`${game.number}. ${game.title}`, () => choose(game), "listed"));
  const cancel = (/** @type {() => void} */ close) => [button(t("Cancel"), close)];
  const { dialog, problem } = showDialog(t("Which game?"), [summary, ...choices], cancel);
}

/**
 * How many games a file has, of which only the first may be listed.
 * @param {string} name
 * @param {number} total
 * @param {number} listed
 */
function holdsText(name, total, listed) {
  const holds = t("“{name}” holds {total, plural, one {# game} other {# games}}.", { name, total });
  return total > listed ? `${holds} ${t("These are the first {listed, number}.", { listed })}` : holds;
}
