// The list of the worst mistakes.

import { rich, t } from "../text/translate.js";
import { numeral } from "../text/words.js";
import { byId, make, refill, setText } from "../ui/dom.js";

/** @import { Mistake } from "../../protocol.js" */
/** @import { Study } from "./study.js" */

const WORST = 10;

/** @param {number} chance */
export const perCent = (chance) => numeral(Math.round(chance) / 100, { style: "percent" });

/** @param {Mistake} mistake */
export const kindOf = ({ blunder }) => (blunder ? "blunder" : "mistake");

/**
 * The mark that a mistake has in a list of moves.
 * @param {Mistake} mistake
 */
export const markOf = (mistake) =>
  make(
    "strong",
    { className: kindOf(mistake), role: "img", ariaLabel: mistake.blunder ? t("blunder") : t("mistake") },
    mistake.blunder ? "??" : "?",
  );

/** @param {Study} study */
export function mistakesPanel(study) {
  const { record, review } = study;
  const list = byId("mistakes");
  /** @param {Mistake & { ply: number }} mistake */
  function item(mistake) {
    const { ply, number, seat, played, better, with_played, with_better } = mistake;
    const move = make("strong", {}, `${record.numberOf(number - 1)} ${played}`);
    const cost = make(
      "small",
      {},
      t("It left {chance}. Better was {better}, with {betterChance}.", {
        chance: perCent(with_played),
        better,
        betterChance: perCent(with_better),
      }),
    );
    const onclick = () => {
      study.go(ply);
      byId("board").scrollIntoView({ block: "nearest" });
    };
    const marked = make("span", {}, move, markOf(mistake));
    const parts = [...rich("{move} by {name}", { move: marked, name: record.name(seat) }), " ", cost];
    return make("li", {}, make("button", { type: "button", value: String(ply), onclick }, ...parts));
  }
  return () => {
    const { mistakes } = review;
    const worst = mistakes.slice(0, WORST);
    refill(list, worst, () => worst.map(item), byId("graph"));
    for (const each of list.querySelectorAll("button"))
      each.ariaCurrent = each.value === String(study.place.ply) ? "step" : null;
    const none = review.isDone ? t("No move was clearly a mistake.") : t("None so far.");
    const more = mistakes.length > WORST ? t("The list of moves marks all {count}.", { count: mistakes.length }) : "";
    setText(byId("no-mistakes"), mistakes.length ? more : none);
  };
}
