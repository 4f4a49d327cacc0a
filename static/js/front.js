// The front page.

import { RequestError, findRoom, listGames, readCode, readSave, roomUrl } from "./api.js";
import { picture } from "./board/picture.js";
import { askFirst } from "./dialog.js";
import { button, byId, inputById, make, onSubmit } from "./dom.js";
import { showLobby } from "./lobby.js";
import { forget, setTabTicket, setUsualBot, usualBot, visits } from "./memory.js";
import { HERE, setUp, sittersFor, start } from "./setup.js";
import { ago, capitalised, sentence, spacedCode } from "./words.js";

/** @import { Listing } from "../protocol.js" */
/** @import { Visit } from "./memory.js" */

/** @param {unknown} error */
function complain(error) {
  byId("games-problem").textContent = sentence(error);
}

const level = /** @type {HTMLSelectElement} */ (byId("level"));

/** @param {Listing} game */
function gameCard(game) {
  let busy = false;
  const playTheBot = async () => {
    if (busy) return;
    busy = true;
    const sitters = Array.from({ length: game.seats }, (_, seat) => (seat ? level.value : HERE));
    await start({ game: game.id }, sitters).catch(complain);
    busy = false;
  };
  const buttons = [button("Play the bot", playTheBot, "primary"), button("Set up a game", () => setUp(game))];
  return make(
    "li",
    { className: "card game" },
    make("div", { className: "picture" }, picture(game)),
    make("h2", {}, game.name),
    make("p", { className: "soft" }, game.summary),
    make("div", { className: "inline-form", role: "group", ariaLabel: game.name }, ...buttons),
  );
}

/** @param {Listing[]} games */
function showGames(games) {
  const bots = games[0]?.bots ?? [];
  level.replaceChildren(...bots.map((bot) => new Option(capitalised(bot), bot, false, bot === usualBot())));
  level.onchange = () => setUsualBot(level.value);
  byId("games").replaceChildren(...games.map(gameCard));
  showLobby(games);
}

/** @param {Visit} visit */
function visitRow(visit) {
  const role = visit.seats.length ? visit.name && `as ${visit.name}` : "watching";
  const facts = [role, visit.finished && "finished", spacedCode(visit.code), ago(visit.time)].filter(Boolean);
  const link = make(
    "a",
    { href: roomUrl(visit.code).href, onclick: () => void setTabTicket(visit) },
    make("strong", {}, visit.title),
    make("span", { className: "soft" }, facts.join(" · ")),
  );
  const drop = () => {
    forget(visit);
    showRecent();
  };
  const ask = () => askFirst("Forget this room?", "You would not be able to get your seat back.", "Forget", drop);
  const remove = button("×", visit.finished || !visit.seats.length ? drop : ask, "quiet");
  remove.ariaLabel = `Forget room ${spacedCode(visit.code)}`;
  return make("li", {}, link, remove);
}

function showRecent() {
  byId("recent").hidden = !visits().length;
  byId("rooms").replaceChildren(...visits().map(visitRow));
}

async function join() {
  const typed = inputById("code").value;
  try {
    location.assign(roomUrl((await findRoom(readCode(typed) || "?")).code));
  } catch (error) {
    byId("join-problem").textContent = sentence(error);
  }
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const problem = byId("save-problem");
  problem.textContent = "";
  try {
    const [save, games] = await Promise.all([readSave(file), listGames()]);
    const sitters = sittersFor(save.seats);
    for (const game of games.filter(({ id }) => id === save.game)) setUp(game, { save, sitters });
  } catch (error) {
    const isFilesFault = error instanceof RequestError && error.code !== "unreachable";
    const advice = isFilesFault ? " Choose another file, or correct this one and open it again." : "";
    problem.textContent = `${file.name} was not opened. ${sentence(error)}${advice}`;
    problem.scrollIntoView({ block: "nearest" });
  }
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

onSubmit(byId("join"), join);
offerToOpenSaves();
// Going back to this page may bring it out of the browser's cache, with an old list.
addEventListener("pageshow", showRecent);
showRecent();
listGames().then(showGames, complain);
