// A knockout's bracket.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { halves, isBye } from "./phrases.js";
import { fillRows, nameTag } from "./rows.js";

/** @import { Pairing, Tournament } from "../../protocol.js" */

/** What the last rounds are called, from the end. */
const LAST_ROUNDS = [t("Final"), t("Semi-finals"), t("Quarter-finals")];

/**
 * Each round's pairings, in the order that puts two beside the one that they lead to.
 * @param {Pairing[][]} rounds
 */
function inBracketOrder(rounds) {
  /** @type {Pairing[][]} */
  const ordered = [];
  for (const pairings of rounds.toReversed()) {
    const later = ordered[0]?.flatMap(({ entrants }) => entrants) ?? [];
    const places = new Map(later.map((id, place) => [id, place]));
    const placeOf = (/** @type {Pairing} */ { entrants }) =>
      Math.min(...entrants.map((id) => places.get(id) ?? later.length));
    ordered.unshift(pairings.toSorted((one, other) => placeOf(one) - placeOf(other)));
  }
  return ordered;
}

/**
 * @param {Pairing} pairing
 * @param {number | null | undefined} own
 */
function box(pairing, own) {
  const { players, entrants, points, advances } = pairing;
  const lines = players.map((name, seat) => {
    const result = isBye(pairing) ? t("bye") : points ? halves(points[seat]) : "";
    return make(
      "p",
      { className: advances === entrants[seat] ? "winner" : "" },
      nameTag(name),
      " ",
      make("span", {}, result),
    );
  });
  return make("li", { ariaCurrent: entrants.includes(own ?? -1) ? "true" : null }, ...lines);
}

/**
 * @param {HTMLElement} element
 * @param {Tournament} tournament
 * @param {number | null} [own]
 * @param {number} [most] How many pairings a round may have and still be shown. The latest always is.
 */
export function fillBracket(element, { rounds, planned_rounds, asked_rounds }, own, most = Infinity) {
  const columns = inBracketOrder(rounds).map((pairings, index) => {
    // One that was ended early has no final.
    const title =
      (!asked_rounds && LAST_ROUNDS[planned_rounds - 1 - index]) || t("Round {number}", { number: index + 1 });
    return { title, pairings, own };
  });
  const shown = columns.filter(({ pairings }, index) => pairings.length <= most || index === rounds.length - 1);
  fillRows(element, shown, ({ title, pairings }) =>
    make("div", {}, make("h3", {}, title), make("ol", {}, ...pairings.map((pairing) => box(pairing, own)))),
  );
}
