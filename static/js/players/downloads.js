// Saving files. They are fetched by script, since a plain link could carry the account's token only in its URL.

import { request } from "../site/api.js";
import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { showDialog } from "../ui/dialog.js";
import { button, make } from "../ui/dom.js";

/** How large a file is waited for, in bytes. */
const LARGE = 64 * 2 ** 20;
/** How long the browser has to begin saving one. */
const KEPT_MS = 60_000;

/**
 * @param {string} route
 * @param {string} name What the file is to be called.
 * @param {AbortSignal} [cancel]
 */
export async function download(route, name, cancel) {
  const file = /** @type {Blob} */ (await request(route, { isFile: true, size: LARGE, cancel }));
  const href = URL.createObjectURL(file);
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEPT_MS);
}

/**
 * Asks in which format some games of the archive are wanted.
 * @param {URLSearchParams} filters With a `code`, one game.
 * @param {string | undefined} record What other programs keep these games in, if they are all of one such kind.
 */
export function offerDownload(filters, record) {
  const code = filters.get("code");
  const formats = {
    ...(record && { [record]: t("As {format}, with names, for other programs", { format: record.toUpperCase() }) }),
    ...(code ? { json: t("As a Boardroom save") } : { jsonl: t("As Boardroom saves, one on each line") }),
    csv: t("As CSV, for a spreadsheet"),
  };
  const cancel = new AbortController();
  const choices = Object.entries(formats).map(([format, label]) => {
    const query = new URLSearchParams([...filters, ["format", format]]);
    const save = async () => {
      await download(`api/archive/download?${query}`, `boardroom-${code ?? "games"}.${format}`, cancel.signal);
      dialog.close();
    };
    const choice = button(label, () => attempt(choice, t("Downloading…"), problem, save));
    return choice;
  });
  const limit = code ? [] : [make("p", { className: "soft" }, t("The file has the newest 10,000 games that match."))];
  const title = code ? t("Download this game") : t("Download these games");
  const { dialog, problem } = showDialog(title, [...limit, ...choices], (close) => [button(t("Cancel"), close)]);
  dialog.addEventListener("close", () => cancel.abort());
}
