// The front page's games, under their headings, and the search among them.

import { t } from "../text/translate.js";
import { byId, inputById, make } from "../ui/dom.js";

/** @import { Listing } from "../../protocol.js" */

/** The heading of the games that name none, which come first. */
const OWN = t("Made here");

/* eslint-disable words/bare-english -- The keys are the server's words. */
/** The headings that have a translation. Any other is shown as its game gives it. */
const HEADINGS = new Map([
  ["Board games", t("Board games")],
  ["Pencil and paper", t("Pencil and paper")],
  ["Dice and cards", t("Dice and cards")],
]);
/* eslint-enable words/bare-english */

/** @param {Listing} game */
const headingOf = ({ group }) => (group ? (HEADINGS.get(group) ?? group) : OWN);

/**
 * @param {Listing[]} games
 * @param {(game: Listing) => HTMLElement} card
 */
export function showGroups(games, card) {
  const entries = games.map((game) => ({ game, heading: headingOf(game), element: card(game) }));
  const groups = [...new Set([OWN, ...entries.map(({ heading }) => heading)])].flatMap((heading) => {
    const cards = entries.filter((entry) => entry.heading === heading).map(({ element }) => element);
    const list = make("ul", { className: "games", ariaLabel: heading }, ...cards);
    const isTranslated = [OWN, ...HEADINGS.values()].includes(heading);
    const title = make("h2", isTranslated ? {} : { lang: "en" }, heading);
    return cards.length ? [{ cards, element: make("section", {}, title, list) }] : [];
  });
  byId("games").replaceChildren(...groups.map(({ element }) => element));

  const search = inputById("search");
  const narrow = () => {
    const words = search.value.toLowerCase().replaceAll("’", "'").split(/\s+/).filter(Boolean);
    for (const { game, heading, element } of entries) {
      const text = [game.id, game.name, heading, game.summary].join(" ").toLowerCase();
      element.hidden = !words.every((word) => text.includes(word));
    }
    for (const { cards, element } of groups) element.hidden = cards.every(({ hidden }) => hidden);
    const found = entries.filter(({ element }) => !element.hidden).length;
    const answer = found
      ? t("{games, plural, one {# game} other {# games}} found.", { games: found })
      : t("No game has that in its name or its description.");
    byId("found").textContent = words.length ? answer : "";
  };
  search.oninput = narrow;
  narrow();
}
