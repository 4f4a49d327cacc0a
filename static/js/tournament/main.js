// A tournament's page: finds the tournament, and lays out either the page for people or the one for a projector.

import { RequestError, loaded, persistently } from "../site/api.js";
import { showNav } from "../site/nav.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, ignoreDoubleClicks, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { correctionPanel } from "./correction.js";
import { deskPanel } from "./desk.js";
import { entryPanel } from "./entry.js";
import { Hall } from "./hall.js";
import { headingPanel } from "./heading.js";
import { keep, setTabGuest } from "./keys.js";
import { ownPanel } from "./own.js";
import { readTournament, tournamentUrl } from "./routes.js";
import { sectionsPanel } from "./sections.js";
import { downloadsPanel, invitePanel } from "./sharing.js";

/** @param {unknown} error */
function showMissing(error) {
  const isUnknown = error instanceof RequestError && error.code === "no_such_tournament";
  const advice = isUnknown ? t("Check the link with the organiser.") : t("Reload this page to try again.");
  setText(byId("name"), isUnknown ? t("There is no such tournament") : t("The tournament cannot be opened"));
  setText(byId("status"), `${sentence(error)} ${advice}`);
  setText(byId("connection"), "");
}

/** Takes a token out of the address, which is where people copy an invitation from. */
function takeToken() {
  const token = location.hash.slice(1).replaceAll("%20", "");
  history.replaceState(null, "", location.pathname + location.search);
  return token;
}

function showRetry() {
  setText(byId("connection"), t("Reconnecting…"));
}

/**
 * @param {Hall} hall
 * @param {string} token
 */
async function signInByLink(hall, token) {
  if (token) await persistently(() => hall.signIn(token), showRetry).catch((error) => notify(sentence(error)));
}

/**
 * Keeps the browser's list of tournaments up to date.
 * @param {Hall} hall
 */
function memoryPanel(hall) {
  let known = "";
  return () => {
    const { name, finished } = hall.tournament;
    const news = JSON.stringify([name, finished, hall.guest, hall.isOrganiser]);
    if (news !== known) keep(hall.code, { name, finished, time: Date.now() });
    known = news;
  };
}

async function main() {
  const token = takeToken();
  const typed = location.pathname.split("/").at(-1)?.replaceAll("%20", "") ?? "";
  const tournament = await persistently(() => readTournament(typed), showRetry);
  history.replaceState(null, "", tournamentUrl(tournament.code) + location.search);
  if (new URLSearchParams(location.search).has("projector"))
    return (await loaded(import("./projector.js"))).project(tournament);

  // The link may be for someone else than this browser's guest, who must not be taken to their board meanwhile.
  if (token) setTabGuest(tournament.code, "");
  const hall = new Hall(tournament);
  const panels = [
    headingPanel,
    correctionPanel,
    deskPanel,
    entryPanel,
    ownPanel,
    sectionsPanel,
    invitePanel,
    downloadsPanel,
    memoryPanel,
  ];
  hall.panels = panels.map((panel) => panel(hall));
  addEventListener("hashchange", () => signInByLink(hall, takeToken()));
  await signInByLink(hall, token);
  byId("hall").hidden = false;
  hall.draw();
}

ignoreDoubleClicks();
showNav();
main().catch(showMissing);
