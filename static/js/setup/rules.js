// The set-up form's fields for the room's own settings.

import { account, signInUrl } from "../account.js";
import { make } from "../dom.js";
import { field, select } from "../fields.js";
import { HERE, isPerson } from "../start.js";
import { clockName } from "../words.js";

/** @import { Listing, TimeControl } from "../../protocol.js" */

/** @type {TimeControl[]} */
const CLOCKS = [
  ...[
    [1, 0],
    [3, 2],
    [5, 3],
    [10, 5],
    [30, 20],
  ].map(([minutes, increment]) => ({ bank: 60 * minutes, increment })),
  ...[10, 30, 60].map((seconds) => ({ per_move: seconds })),
  { bank: 300, delay: 3 },
  { bank: 1800, delay: 5 },
  { bank: 60, periods: 3, period: 20 },
  { bank: 600, periods: 5, period: 30 },
  { bank: 1800, periods: 5, period: 60 },
];

const checkbox = () => make("input", { type: "checkbox" });

/**
 * @param {Listing} game
 * @param {boolean} isRated Whether it is to begin with.
 */
export function ruleFields(game, isRated) {
  const clocks = Object.fromEntries(CLOCKS.map((each) => [JSON.stringify(each), clockName(each)]));
  const clock = select({ "": "None", ...clocks }, "");
  const undo = select({ ask: "If all agree", free: "At any time", off: "Never" }, "ask");
  const absent = select({ wait: "Wait for them", replace: "Let others replace them" }, "wait");
  const [rated, pair, hints, listed] = [checkbox(), checkbox(), checkbox(), checkbox()];
  rated.disabled = !account();
  rated.checked = isRated && !rated.disabled;
  const signIn = make(
    "span",
    {},
    make("a", { href: signInUrl().href }, "Sign in"),
    " to be rated, or to challenge by name",
  );
  const ratedField = field(
    "Rated",
    rated,
    rated.disabled ? signIn : "Everyone needs an account. No bots, hints or undo",
  );
  const pairField = field("Two games", pair, `${game.imbalance ?? ""} The second game swaps the seats.`.trim());
  const casualFields = [
    field("Undo", undo),
    field("If someone leaves", absent),
    field("Hints", hints, "Between people. Against bots, you can always ask"),
  ];
  let isAbsentChosen = false;
  absent.oninput = () => (isAbsentChosen = true);
  return {
    fields: [
      ratedField,
      pairField,
      field("Clock", clock, "Minutes each, and then seconds added with each move, a delay, or byo-yomi"),
      ...casualFields,
      field("Public", listed, "Listed on the front page, for anyone to join or watch"),
    ],
    /**
     * Shows the fields that apply.
     * @param {string[]} sitters
     * @param {boolean} isFromStart
     */
    follow(sitters, isFromStart) {
      const obstacle = obstacleToRating(sitters, isFromStart);
      // A box that is ticked stays, so that no game turns casual unasked.
      ratedField.hidden = obstacle !== "" && !rated.checked;
      rated.setCustomValidity(rated.checked ? obstacle : "");
      for (const each of casualFields) each.hidden = rated.checked;
      pairField.hidden = sitters.length !== 2;
      // Two people wait for each other, and more need not.
      if (!isAbsentChosen) absent.value = sitters.filter(isPerson).length > 2 ? "replace" : "wait";
    },
    settings: () => ({
      pair: pair.checked && !pairField.hidden,
      clock: JSON.parse(clock.value || "null"),
      public: listed.checked,
      ...(rated.checked
        ? { rated: true, absent: "wait" }
        : { undo: undo.value, absent: absent.value, hints: hints.checked }),
    }),
  };
}

/**
 * Why a game cannot be rated, if it cannot.
 * @param {string[]} sitters
 * @param {boolean} isFromStart
 */
function obstacleToRating(sitters, isFromStart) {
  if (!isFromStart) return "A rated game begins from the start, not from a set position.";
  if (!sitters.every(isPerson)) return "A rated game has no bots.";
  if (sitters.length < 2) return "A rated game needs an opponent.";
  return sitters.indexOf(HERE) === sitters.lastIndexOf(HERE)
    ? ""
    : "In a rated game each player needs their own screen.";
}
