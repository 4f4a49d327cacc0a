// The set-up form's fields for the room's own settings.

import { account, signInUrl } from "../site/account.js";
import { rich, t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { checkbox, field, select } from "../ui/fields.js";
import { clockFields } from "./clocks.js";
import { HERE, isPerson } from "./start.js";

/** @import { Listing } from "../../protocol.js" */

/**
 * @param {Listing} game
 * @param {boolean} isRated Whether it is to begin with.
 */
export function ruleFields(game, isRated) {
  const clocks = clockFields();
  const undo = select({ ask: t("If all agree"), free: t("At any time"), off: t("Never") }, "ask");
  const absent = select({ wait: t("Wait for them"), replace: t("Let others replace them") }, "wait");
  const [rated, pair, hints, listed] = [checkbox(), checkbox(), checkbox(), checkbox()];
  rated.disabled = !account();
  rated.checked = isRated && !rated.disabled;
  const link = (/** @type {(string | Node)[]} */ text) => make("a", { href: signInUrl().href }, ...text);
  const signIn = make("span", {}, ...rich("<link>Sign in</link> to be rated, or to challenge by name", { link }));
  const ratedField = field(
    t("Rated"),
    rated,
    rated.disabled
      ? signIn
      : t("Everyone needs an account, and there are no bots, hints or undo. If you set no clock, each move has 7 days"),
  );
  const pairField = field(
    t("Two games"),
    pair,
    `${game.imbalance ?? ""} ${t("The second game swaps the seats.")}`.trim(),
  );
  const undoField = field(t("Undo|the rule"), undo);
  const absentField = field(t("If someone leaves"), absent);
  const hintsField = field(t("Hints"), hints, t("Between people. Against bots, you can always ask"));
  let isAbsentChosen = false;
  absent.oninput = () => (isAbsentChosen = true);
  return {
    fields: [
      ratedField,
      pairField,
      ...clocks.fields,
      undoField,
      absentField,
      hintsField,
      field(
        t("Public"),
        listed,
        t("Listed on the front page, for anyone to join or watch, and afterwards in the archive"),
      ),
    ],
    /**
     * Shows the fields that apply.
     * @param {string[]} sitters
     * @param {boolean} isEven Whether the game begins from the start, with no odds.
     */
    follow(sitters, isEven) {
      const obstacle = obstacleToRating(sitters, isEven);
      // A box that is ticked stays, so that no game turns casual unasked.
      ratedField.hidden = obstacle !== "" && !rated.checked;
      rated.setCustomValidity(rated.checked ? obstacle : "");
      clocks.follow(sitters, rated.checked);
      undoField.hidden = hintsField.hidden = rated.checked;
      absentField.hidden = rated.checked || clocks.isSlow();
      pairField.hidden = sitters.length !== 2;
      // Two people wait for each other, and more need not.
      if (!isAbsentChosen) absent.value = sitters.filter(isPerson).length > 2 ? "replace" : "wait";
    },
    settings: () => ({
      pair: pair.checked && !pairField.hidden,
      ...clocks.settings(),
      absent: absentField.hidden ? "wait" : absent.value,
      public: listed.checked,
      ...(rated.checked ? { rated: true } : { undo: undo.value, hints: hints.checked }),
    }),
  };
}

/**
 * Why a game cannot be rated, if it cannot.
 * @param {string[]} sitters
 * @param {boolean} isEven
 */
function obstacleToRating(sitters, isEven) {
  if (!isEven) return t("A rated game has no handicap and no set position.");
  if (!sitters.every(isPerson)) return t("A rated game has no bots.");
  if (sitters.length < 2) return t("A rated game needs an opponent.");
  return sitters.indexOf(HERE) === sitters.lastIndexOf(HERE)
    ? ""
    : t("In a rated game each player needs their own screen.");
}
