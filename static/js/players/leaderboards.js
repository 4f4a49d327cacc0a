// The page of each game's best players.

import { chooseOpponent, usualWish } from "../setup/opponent.js";
import { account, onAccountChange } from "../site/account.js";
import { listGames, persistently, request } from "../site/api.js";
import { showNav } from "../site/nav.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, ignoreDoubleClicks, make } from "../ui/dom.js";
import { cells, playerLink, ratingText } from "./phrases.js";

/** @import { Leader, Leaderboard } from "../../protocol.js" */

const choice = /** @type {HTMLSelectElement} */ (byId("game"));

/**
 * @param {Leader} leader
 * @param {number} index
 */
function row(leader, index) {
  const name = make("th", { scope: "row" }, playerLink(leader.name));
  const ariaCurrent = leader.name === account()?.name ? "true" : null;
  return make("tr", { ariaCurrent }, ...cells(index + 1), name, ...cells(ratingText(leader), leader.games));
}

/**
 * @param {Leader[]} players
 * @param {string} note
 */
function draw(players, note) {
  byId("leaders").replaceChildren(...players.map(row));
  byId("table").hidden = !players.length;
  byId("note").textContent = note;
  byId("problem").textContent = "";
}

/** @param {unknown} error */
function showProblem(error) {
  draw([], "");
  byId("problem").textContent = sentence(error);
}

async function show() {
  const game = choice.value;
  try {
    const { players } = /** @type {Leaderboard} */ (await request(`api/leaderboards/${encodeURIComponent(game)}`));
    if (game !== choice.value) return;
    const key = players.some(({ provisional }) => provisional)
      ? t("A rating with a ? comes from only a few games.")
      : "";
    draw(players, players.length ? key : t("Nobody is ranked at this game yet."));
  } catch (error) {
    if (game === choice.value) showProblem(error);
  }
}

async function main() {
  showNav();
  ignoreDoubleClicks();
  const games = await persistently(listGames, showProblem);
  const wanted = new URLSearchParams(location.search).get("game") ?? usualWish().game;
  choice.append(...games.map(({ id, name }) => new Option(name, id, false, id === wanted)));
  choice.onchange = () => {
    history.replaceState(null, "", `?${new URLSearchParams({ game: choice.value })}`);
    show();
  };
  byId("play").onclick = () => chooseOpponent(games, { game: choice.value, rated: true });
  byId("play").hidden = false;
  onAccountChange(show);
  await show();
}

main().catch(showProblem);
