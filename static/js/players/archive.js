// The archive's page. Its address holds the filters and the page, so a search can be shared, and Back works.

import { account, onAccountChange } from "../site/account.js";
import { listGames, persistently, request } from "../site/api.js";
import { showNav } from "../site/nav.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, ignoreDoubleClicks, inputById, onSubmit } from "../ui/dom.js";
import { offerDownload } from "./downloads.js";
import { finishedRow } from "./finished.js";

/** @import { ArchivePage, Listing } from "../../protocol.js" */

/** Each is the id of a control, and a parameter of both this page and the server's route. */
const FILTERS = ["player", "game", "result", "from", "to"];

/** @type {Listing[]} */
let offered = [];
/** Counts the requests, so that a late answer to an earlier one is dropped. */
let asked = 0;

/** @param {(name: string) => string | null} valueOf */
function filtersFrom(valueOf) {
  const entries = FILTERS.map((name) => [name, valueOf(name)?.trim() ?? ""]);
  return new URLSearchParams(entries.filter(([, value]) => value));
}

/** Only a player can have won or lost. */
function limitResults() {
  const result = /** @type {HTMLSelectElement} */ (byId("result"));
  const hasPlayer = inputById("player").value.trim() !== "";
  for (const option of result.options) option.disabled = "needsPlayer" in option.dataset && !hasPlayer;
  if (result.selectedOptions[0]?.disabled) result.value = "";
}

/**
 * @param {URLSearchParams} filters
 * @param {string | null} page
 */
const withPage = (filters, page) => new URLSearchParams(page ? [...filters, ["page", page]] : filters);

/** @param {URLSearchParams} query */
function go(query) {
  const url = new URL(location.href);
  url.search = String(query);
  if (url.href !== location.href) history.pushState(null, "", url);
  show();
}

/**
 * @param {string} id
 * @param {URLSearchParams | null} query Where it leads, if anywhere.
 */
function offerPage(id, query) {
  byId(id).hidden = !query;
  byId(id).onclick = () => {
    if (query) go(query);
    byId("games-title").focus();
  };
}

/**
 * Private games are found only by a search for one of their players.
 * @param {URLSearchParams} filters
 */
function offerOwnGames(filters) {
  const player = account()?.name;
  const link = /** @type {HTMLAnchorElement} */ (byId("own"));
  link.hidden = !player || filters.has("player");
  if (player) link.search = String(new URLSearchParams([["player", player], ...filters]));
}

/**
 * @param {ArchivePage} found
 * @param {URLSearchParams} filters
 * @param {string | null} page
 */
function draw({ games, next }, filters, page) {
  const none = filters.size ? t("No finished game matches.") : t("There is no public game yet.");
  const some =
    next || page
      ? t("{n, plural, one {# game} other {# games}} on this page, newest first.", { n: games.length })
      : t("{n, plural, one {# game} other {# games}}, newest first.", { n: games.length });
  byId("note").textContent = games.length ? some : none;
  byId("games").replaceChildren(...games.map((game) => finishedRow(game, offered)));
  byId("games").ariaBusy = "false";
  const record = offered.find(({ id }) => id === filters.get("game"))?.record_format;
  byId("download").hidden = !games.length;
  byId("download").onclick = () => offerDownload(filters, record);
  offerOwnGames(filters);
  offerPage("newest", page ? filters : null);
  offerPage("older", next ? withPage(filters, next) : null);
}

/** @param {unknown} error */
function showProblem(error) {
  byId("problem").textContent = sentence(error);
  byId("note").textContent = "";
}

async function show() {
  const turn = ++asked;
  const address = new URLSearchParams(location.search);
  const filters = filtersFrom((name) => address.get(name));
  const page = address.get("page");
  for (const name of FILTERS) inputById(name).value = filters.get(name) ?? "";
  limitResults();
  byId("problem").textContent = "";
  byId("note").textContent = t("Searching…");
  byId("games").ariaBusy = "true";
  try {
    const found = /** @type {ArchivePage} */ (await request(`api/archive?${withPage(filters, page)}`));
    if (turn === asked) draw(found, filters, page);
  } catch (error) {
    if (turn !== asked) return;
    draw({ games: [], next: null }, filters, page);
    showProblem(error);
  }
}

async function main() {
  showNav();
  ignoreDoubleClicks();
  onSubmit(byId("filters"), () => go(filtersFrom((name) => inputById(name).value)));
  byId("player").oninput = limitResults;
  offered = await persistently(listGames, showProblem);
  byId("game").append(...offered.map(({ id, name }) => new Option(name, id)));
  addEventListener("popstate", show);
  onAccountChange(show);
  await show();
}

main().catch(showProblem);
