// The set-up form's fields for the clocks.

import { t } from "../text/translate.js";
import { DAY_SECONDS, clockName, seatName } from "../text/words.js";
import { make } from "../ui/dom.js";
import { checkbox, field, select } from "../ui/fields.js";
import { isPerson } from "./start.js";

/** @import { TimeControl } from "../../protocol.js" */

/** @type {TimeControl[]} */
const CLOCKS = [
  ...[
    [1, 0],
    [3, 0],
    [3, 2],
    [5, 0],
    [5, 3],
    [10, 0],
    [10, 5],
    [30, 20],
  ].map(([minutes, increment]) => ({ bank: 60 * minutes, increment })),
  ...[10, 30, 60].map((seconds) => ({ per_move: seconds })),
  { bank: 300, delay: 3 },
  { bank: 1800, delay: 5 },
  { bank: 60, periods: 3, period: 20 },
  { bank: 600, periods: 5, period: 30 },
  { bank: 1800, periods: 5, period: 60 },
  ...[1, 2, 3, 7, 14].map((days) => ({ per_move: days * DAY_SECONDS })),
];

const CUSTOM = "custom";

/** @param {TimeControl | null} clock */
const isSlow = (clock) => (clock?.per_move ?? 0) >= DAY_SECONDS;

/** @param {TimeControl[]} clocks */
const labels = (clocks) => Object.fromEntries(clocks.map((each) => [JSON.stringify(each), clockName(each)]));

/**
 * @param {HTMLSelectElement} control
 * @returns {TimeControl | null}
 */
const chosenIn = (control) => JSON.parse(control.value || "null");

/** The minutes and the increment of a clock that is not in the list. */
function customFields() {
  const minutes = make("input", { type: "number", required: true, min: "0.1", max: "1440", step: "any", value: "15" });
  const increment = make("input", { type: "number", required: true, min: "0", max: "3600", value: "10" });
  const fields = [field(t("Minutes for each player"), minutes), field(t("Seconds added each move"), increment)];
  const element = make("div", { className: "stack" }, ...fields);
  return {
    element,
    /** @param {boolean} isShown */
    show(isShown) {
      element.hidden = !isShown;
      // A mistake in a field that is only hidden would still stop the form.
      minutes.disabled = increment.disabled = !isShown;
    },
    clock: () => ({ bank: Math.round(60 * Number(minutes.value)), increment: Number(increment.value) }),
  };
}

export function clockFields() {
  const clock = select({ "": t("None"), ...labels(CLOCKS), [CUSTOM]: t("Custom") }, "");
  const custom = customFields();
  const chosen = () => (clock.value === CUSTOM ? custom.clock() : chosenIn(clock));
  const unequal = checkbox();
  const unequalField = field(t("Unequal times"), unequal, t("To give a weaker player longer"));
  const timeout = select({ lose: t("They lose"), bot: t("A bot moves for them") }, "lose");
  const timeoutField = field(t("If time runs out"), timeout);
  const seatList = make("div", { className: "stack" });
  /** @type {HTMLSelectElement[]} */
  let seatClocks = [];
  let listedFor = "";
  const isSlowChosen = () => isSlow(chosen());

  /** @param {string[]} sitters */
  function listSeats(sitters) {
    const common = chosen();
    const facts = JSON.stringify([common, sitters.map(isPerson)]);
    if (facts === listedFor) return;
    listedFor = facts;
    // If one seat has days for each move, every seat must.
    const alike = CLOCKS.filter((each) => isSlow(each) === isSlow(common));
    const choices = labels(alike.concat(common ?? []));
    seatClocks = sitters.map(() => select(choices, JSON.stringify(common)));
    const fields = seatClocks.map((control, seat) => field(t("{player}’s time", { player: seatName(seat) }), control));
    seatList.replaceChildren(...fields.filter((_, seat) => isPerson(sitters[seat])));
  }

  return {
    fields: [
      field(t("Clock"), clock, t("Minutes each plus seconds a move, a delay, byo-yomi, or days for a slow game")),
      custom.element,
      unequalField,
      seatList,
      timeoutField,
    ],
    isSlow: isSlowChosen,
    /**
     * Shows the fields that apply.
     * @param {string[]} sitters
     * @param {boolean} isRated
     */
    follow(sitters, isRated) {
      const people = sitters.filter(isPerson).length;
      custom.show(clock.value === CUSTOM);
      timeoutField.hidden = !clock.value || isRated || people === 0;
      unequalField.hidden = timeoutField.hidden || people === 1;
      seatList.hidden = unequalField.hidden || !unequal.checked;
      if (!seatList.hidden) listSeats(sitters);
    },
    settings: () => ({
      clock: seatList.hidden ? chosen() : seatClocks.map(chosenIn),
      timeout: timeoutField.hidden ? "lose" : timeout.value,
    }),
  };
}
