// The front page's games, under their headings, and the search among them.

import { t } from "../text/translate.js";
import { byId, inputById, make } from "../ui/dom.js";

/** @import { Listing } from "../../protocol.js" */

/** The heading of the games that name none, which come first. */
const OWN = t("Made here");

/**
 * @param {Listing[]} games
 * @param {(game: Listing) => HTMLElement} card
 */
export function showGroups(games, card) {
  const entries = games.map((game) => ({ game, heading: game.group ?? OWN, element: card(game) }));
  const groups = [...new Set([OWN, ...entries.map(({ heading }) => heading)])].flatMap((heading) => {
    const cards = entries.filter((entry) => entry.heading === heading).map(({ element }) => element);
    const list = make("ul", { className: "games", ariaLabel: heading }, ...cards);
    return cards.length
      ? [{ cards, element: make("section", {}, make("h2", heading === OWN ? {} : { lang: "en" }, heading), list) }]
      : [];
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
