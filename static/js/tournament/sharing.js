// What can be taken away from a tournament's page: its invitation, a private link, and its files.

import { secretQrCode } from "../api.js";
import { showPage } from "../dialog.js";
import { button, byId, inputById, make, setText } from "../dom.js";
import { copy, isLocal } from "../room/invite.js";
import { notify } from "../room/voice.js";
import { ROOT } from "../site.js";
import { t } from "../translate.js";
import { spacedCode } from "../words.js";
import { isOpen } from "./phrases.js";
import { invitation, qrUrl, route } from "./routes.js";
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
  byId("copy").onclick = () => copy(input, notify);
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
export async function showPrivateLink(title, tournament, token, explanation) {
  const link = privateLink(tournament, token);
  const input = make("input", {
    readOnly: true,
    value: link,
    ariaLabel: t("Private link"),
    onfocus: () => input.select(),
  });
  const said = make("p", { role: "status" });
  const copyLink = button(t("Copy"), () => copy(input, (text) => setText(said, text)), "primary");
  const image = make("img", { className: "qr", width: 200, height: 200, alt: t("QR code of the private link") });
  const row = make("div", { className: "inline-form" }, input, copyLink);
  const dialog = showPage(title, [...explanation, image, row, said]);
  try {
    image.src = URL.createObjectURL(await secretQrCode(link));
    dialog.addEventListener("close", () => URL.revokeObjectURL(image.src));
  } catch {
    image.remove();
  }
}
