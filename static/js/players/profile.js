// A player's public page.

import { chooseOpponent } from "../setup/opponent.js";
import { account, onAccountChange, signInUrl } from "../site/account.js";
import { RequestError, listGames, persistently, request } from "../site/api.js";
import { setBlocked } from "../site/me.js";
import { showNav, showNotice } from "../site/nav.js";
import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { button, byId, ignoreDoubleClicks, make } from "../ui/dom.js";
import { finishedRow } from "./finished.js";
import { ratingHistory } from "./graph.js";
import { cells, day, moment, playerLink, ratingText } from "./phrases.js";

/** @import { ArchivePage, Listing, Profile, Rating, RatingHistory, Rival } from "../../protocol.js" */

/** The name is still encoded, as the routes need it. */
const ROUTE = `api/players/${location.pathname.split("/").at(-1)}`;
const RECENT_GAMES = 10;

/**
 * @param {string} game Its id.
 * @param {Rating} rating
 * @param {Listing[]} offered
 */
function ratingCard(game, rating, offered) {
  const name = offered.find(({ id }) => id === game)?.name ?? game;
  const leaderboard = new URL(`leaderboards?${new URLSearchParams({ game })}`, ROOT);
  const title = make("h3", {}, make("a", { href: leaderboard.href }, name));
  const facts = [
    t("{n, plural, one {# game} other {# games}}", { n: rating.games }),
    `± ${Math.round(rating.deviation)}`,
    rating.provisional && t("provisional"),
  ];
  const card = make(
    "li",
    { className: "card stack" },
    make("div", { className: "heading" }, title, make("strong", {}, ratingText(rating))),
    make("p", { className: "soft" }, facts.filter(Boolean).join(" · ")),
  );
  /** @type {Promise<RatingHistory>} */ (request(`${ROUTE}/ratings/${encodeURIComponent(game)}`)).then(
    ({ points }) => card.append(...ratingHistory(points, name)),
    (error) => card.append(make("p", { className: "problem" }, sentence(error))),
  );
  return card;
}

/** @param {Rival} rival */
function rivalRow({ name, won, drawn, lost }) {
  const ariaCurrent = name === account()?.name ? "true" : null;
  return make("tr", { ariaCurrent }, make("th", { scope: "row" }, playerLink(name)), ...cells(won, drawn, lost));
}

/**
 * @param {Profile} profile
 * @param {Listing[]} offered
 */
function showActions(profile, offered) {
  const { name, banned } = profile;
  const visitor = account();
  const isBlocked = visitor?.blocked.includes(name) ?? false;
  const toggle = async () => {
    await setBlocked(name, !isBlocked);
    showNotice(
      isBlocked
        ? t("{name} is no longer blocked.", { name })
        : t("{name} is blocked, and will not be paired with you.", { name }),
    );
    showActions(profile, offered);
    byId("block").focus();
  };
  const block = button(isBlocked ? t("Unblock") : t("Block"), () =>
    attempt(block, t("Saving…"), byId("problem"), toggle),
  );
  block.id = "block";
  const challenge = button(t("Challenge"), () => chooseOpponent(offered, { opponent: name }), "primary");
  challenge.hidden = isBlocked || banned;
  const signIn = make("a", { className: "button", href: signInUrl().href }, t("Sign in to challenge"));
  signIn.hidden = banned;
  if (visitor?.name !== name) byId("actions").replaceChildren(...(visitor ? [challenge, block] : [signIn]));
}

/** @param {Listing[]} offered */
async function showGames(offered) {
  try {
    const { games } = /** @type {ArchivePage} */ (await request(`${ROUTE}/games`));
    byId("games").replaceChildren(...games.slice(0, RECENT_GAMES).map((game) => finishedRow(game, offered)));
    if (!games.length)
      byId("games-note").textContent = t("None to show. A private game is listed only for its players.");
  } catch (error) {
    byId("games-note").textContent = sentence(error);
  }
}

/**
 * @param {Profile} profile
 * @param {Listing[]} offered
 */
function draw(profile, offered) {
  const { name, joined, ratings, rivals, away_until, banned } = profile;
  document.title = `${name} · Boardroom`;
  byId("name").textContent = name;
  const facts = [
    t("Joined {day}", { day: day(joined) }),
    banned && t("banned from this server"),
    away_until && t("on vacation until {moment}", { moment: moment(away_until) }),
  ];
  byId("about").textContent = facts.filter(Boolean).join(" · ");
  byId("problem").textContent = "";
  const mostPlayedFirst = Object.entries(ratings).sort(([, one], [, other]) => other.games - one.games);
  const cards = mostPlayedFirst.map(([game, rating]) => ratingCard(game, rating, offered));
  byId("ratings").replaceChildren(
    ...(cards.length ? cards : [make("li", { className: "soft" }, t("No rated game yet."))]),
  );
  byId("rivals").replaceChildren(...rivals.map(rivalRow));
  byId("head-to-head").hidden = !rivals.length;
  /** @type {HTMLAnchorElement} */ (byId("all-games")).search = String(new URLSearchParams({ player: name }));
  byId("profile").hidden = false;
  showActions(profile, offered);
}

/** @param {unknown} error */
function showProblem(error) {
  if (error instanceof RequestError && error.code === "no_such_player") byId("name").textContent = t("No such player");
  byId("about").textContent = "";
  byId("problem").textContent = sentence(error);
}

async function show() {
  const read = () => Promise.all([/** @type {Promise<Profile>} */ (request(ROUTE)), listGames()]);
  const [profile, offered] = await persistently(read, showProblem);
  byId("actions").replaceChildren();
  byId("games-note").textContent = "";
  draw(profile, offered);
  await showGames(offered);
}

showNav();
ignoreDoubleClicks();
onAccountChange(() => show().catch(showProblem));
show().catch(showProblem);
