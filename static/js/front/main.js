// The front page.

import "./install.js";
import { gridPicture } from "../board/picture.js";
import { startAgainstBots } from "../setup/start.js";
import { RequestError, findRoom, listGames, loaded, persistently, roomUrl } from "../site/api.js";
import { readInvitation, seatLink } from "../site/links.js";
import { setUsualBot, usualBot } from "../site/memory.js";
import { showNav } from "../site/nav.js";
import { tabletopPicture } from "../tabletop/picture.js";
import { t } from "../text/translate.js";
import { capitalised, levelName, sentence } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { button, byId, ignoreDoubleClicks, inputById, make, onSubmit } from "../ui/dom.js";
import { showGroups } from "./groups.js";
import { showLobby } from "./lobby.js";
import { showRecent } from "./recent.js";
import { followScripts } from "./workshop.js";

/** @import { Listing } from "../../protocol.js" */

const level = /** @type {HTMLSelectElement} */ (byId("level"));

/** @param {Listing} game */
function gameCard(game) {
  const problem = make("p", { className: "problem", role: "alert" });
  const start = () => startAgainstBots(game, level.value);
  const play = button(t("Play the bot"), () => attempt(play, t("Starting…"), problem, start), "primary");
  const showForm = async () => (await loaded(import("../setup/setup.js"))).setUp(game);
  const setUp = button(t("Play a friend"), () => attempt(setUp, t("Play a friend"), problem, showForm), "primary");
  return make(
    "li",
    { className: "card game" },
    make("div", { className: "picture" }, game.board.layout ? tabletopPicture(game) : gridPicture(game)),
    make("h3", { lang: "en" }, game.name),
    make("p", { className: "soft", lang: "en" }, game.summary),
    make("div", { className: "inline-form", role: "group", ariaLabel: game.name }, play, setUp),
    problem,
  );
}

/** @param {Listing[]} games */
function showGames(games) {
  const bots = games[0]?.bots ?? [];
  level.replaceChildren(...bots.map((bot) => new Option(capitalised(levelName(bot)), bot, false, bot === usualBot())));
  level.onchange = () => setUsualBot(level.value);
  showGroups(games, gameCard);
  byId("games-problem").textContent = "";
  showLobby(games);
  offerOpponents(games);
  let shown = games;
  followScripts(async () => {
    const latest = await listGames();
    if (JSON.stringify(latest) !== JSON.stringify(shown)) showGroups(latest, gameCard);
    shown = latest;
  });
}

/** @param {Listing[]} games */
function offerOpponents(games) {
  const find = byId("find-opponent");
  const showForm = async () => (await loaded(import("../setup/opponent.js"))).chooseOpponent(games);
  find.onclick = () => attempt(find, t("Find an opponent"), byId("games-problem"), showForm);
  find.removeAttribute("disabled");
}

async function join() {
  const typed = inputById("code").value;
  const tournament = /\/(t\/[\w-]+(#[\w-]+)?)/.exec(typed)?.[1];
  if (tournament) return location.assign(tournament);
  const { code, token } = readInvitation(typed);
  try {
    const link = roomUrl((await findRoom(code.replaceAll(".", "") || "?")).code);
    location.assign(token ? seatLink(link, token) : link);
  } catch (error) {
    if (!(error instanceof RequestError && error.code === "is_tournament")) throw error;
    location.assign(`t/${code}`);
  }
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const read = async () => (await loaded(import("./files.js"))).openFile(file);
  await attempt(byId("choose-file"), t("Opening…"), byId("save-problem"), read);
}

function offerToOpenSaves() {
  const input = inputById("file");
  byId("choose-file").onclick = () => input.click();
  input.onchange = async () => {
    await open(input.files?.[0]);
    // Otherwise choosing the same file again, once corrected, would not count as a change.
    input.value = "";
  };
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      document.body.classList.toggle("dropping", type === "dragover");
      if (type === "drop") open(event.dataTransfer.files[0]);
    });
  }
}

/**
 * @param {unknown} error
 * @param {string} [advice]
 */
function showGamesProblem(error, advice = "") {
  byId("games-problem").textContent =
    `${t("The games could not be loaded. {reason}", { reason: sentence(error) })} ${advice}`;
}

// These would do nothing before this script had come.
for (const id of ["join-button", "choose-file"]) byId(id).removeAttribute("disabled");
ignoreDoubleClicks();
onSubmit(byId("join"), () => attempt(byId("join-button"), t("Joining…"), byId("join-problem"), join));
offerToOpenSaves();
showNav();
showRecent();
persistently(listGames, (error) => showGamesProblem(error, t("Trying again…"))).then(showGames, showGamesProblem);
