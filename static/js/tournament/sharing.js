// What can be taken away from a tournament's page: its invitation, a private link, and its files.

import { qrUrl } from "../site/api.js";
import { showSecretLink } from "../site/private-link.js";
import { ROOT, isLocal } from "../site/site.js";
import { t } from "../text/translate.js";
import { spacedCode } from "../text/words.js";
import { byId, copyLink, inputById, make, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { isOpen } from "./phrases.js";
import { invitation, route } from "./routes.js";
import { fillRows } from "./rows.js";

/** @import { Tournament } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/** @type {Record<string, string>} */
const FILES = {
  "standings.csv": t("Standings, for a spreadsheet"),
  "games.jsonl": t("Games, as Boardroom saves"),
  "report.trf": t("Report, for a rating officer"),
};

/** @param {Hall} hall */
export function invitePanel(hall) {
  const link = invitation(hall.tournament);
  const input = inputById("link");
  input.value = link;
  input.onfocus = () => input.select();
  byId("copy").onclick = () => copyLink(input, notify);
  byId("qr").setAttribute("src", qrUrl(link));
  setText(byId("code"), spacedCode(hall.code));
  byId("local-note").hidden = !isLocal(new URL(link));
  return () => setText(byId("invite-title"), isOpen(hall.tournament) ? t("Invite") : t("Share"));
}

/** @param {Hall} hall */
export function downloadsPanel(hall) {
  /** @param {string} file */
  function row(file) {
    const href = new URL(route(hall.code, `/files/${encodeURIComponent(file)}`), ROOT).href;
    const meaning = make("small", { className: "soft" }, FILES[file] ?? t("Games, for other programs"));
    return make("li", {}, make("a", { href, download: "" }, file), " ", meaning);
  }
  return () => {
    byId("downloads").hidden = !hall.tournament.rounds.length;
    fillRows(byId("files"), hall.tournament.files, row);
  };
}

/**
 * The link that opens a tournament as the holder of a token. That is in its fragment, which no request carries.
 * @param {Tournament} tournament
 * @param {string} token
 */
export const privateLink = (tournament, token) => `${invitation(tournament)}#${token}`;

/**
 * @param {string} title
 * @param {Tournament} tournament
 * @param {string} token
 * @param {Node[]} explanation
 */
export const showPrivateLink = (title, tournament, token, explanation) =>
  showSecretLink(title, privateLink(tournament, token), explanation);
