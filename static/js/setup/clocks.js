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
  ...[1, 2, 3, 7, 14].map((days) => ({ per_move: days * DAY_SECONDS })),
];

/** @param {TimeControl | null} clock */
const isSlow = (clock) => (clock?.per_move ?? 0) >= DAY_SECONDS;

/** @param {TimeControl[]} clocks */
const labels = (clocks) => Object.fromEntries(clocks.map((each) => [JSON.stringify(each), clockName(each)]));

/**
 * @param {HTMLSelectElement} control
 * @returns {TimeControl | null}
 */
const chosenIn = (control) => JSON.parse(control.value || "null");

export function clockFields() {
  const clock = select({ "": t("None"), ...labels(CLOCKS) }, "");
  const unequal = checkbox();
  const unequalField = field(t("Unequal times"), unequal, t("To give a weaker player longer"));
  const timeout = select({ lose: t("They lose"), bot: t("A bot moves for them") }, "lose");
  const timeoutField = field(t("If time runs out"), timeout);
  const seatList = make("div", { className: "stack" });
  /** @type {HTMLSelectElement[]} */
  let seatClocks = [];
  let listedFor = "";
  const isSlowChosen = () => isSlow(chosenIn(clock));

  /** @param {string[]} sitters */
  function listSeats(sitters) {
    const facts = JSON.stringify([clock.value, sitters.map(isPerson)]);
    if (facts === listedFor) return;
    listedFor = facts;
    // If one seat has days for each move, every seat must.
    const choices = labels(CLOCKS.filter((each) => isSlow(each) === isSlowChosen()));
    seatClocks = sitters.map(() => select(choices, clock.value));
    const fields = seatClocks.map((control, seat) => field(t("{player}’s time", { player: seatName(seat) }), control));
    seatList.replaceChildren(...fields.filter((_, seat) => isPerson(sitters[seat])));
  }

  return {
    fields: [
      field(t("Clock"), clock, t("Minutes each plus seconds a move, a delay, byo-yomi, or days for a slow game")),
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
      timeoutField.hidden = !clock.value || isRated || people === 0;
      unequalField.hidden = timeoutField.hidden || people === 1;
      seatList.hidden = unequalField.hidden || !unequal.checked;
      if (!seatList.hidden) listSeats(sitters);
    },
    settings: () => ({
      clock: seatList.hidden ? chosenIn(clock) : seatClocks.map(chosenIn),
      timeout: timeoutField.hidden ? "lose" : timeout.value,
    }),
  };
}
