// The fields for what an organiser can change, which the form for a new tournament has too.

import { t } from "../text/translate.js";
import { DAY_SECONDS, duration, minutesInWords } from "../text/words.js";
import { make } from "../ui/dom.js";
import { checkbox, field, select } from "../ui/fields.js";

/** @import { Arrangements, System, Tournament } from "../../protocol.js" */

const MOST_ROUNDS = 400;
const USUAL = { name: "", asked_rounds: 0, auto: false, interval: 30, no_show: 600 };
/** In seconds. */
const INTERVALS = [10, 30, 60, 120, 300, 600, 3600, DAY_SECONDS];
const NO_SHOW_TIMES = [60, 120, 300, 600, 900, 1800, 3600, DAY_SECONDS, 3 * DAY_SECONDS, 0];

/**
 * @param {number[]} usual In seconds.
 * @param {number} chosen
 * @param {string} none What 0 means.
 */
function timeSelect(usual, chosen, none) {
  const inWords = (/** @type {number} */ seconds) =>
    seconds % 60 ? duration(seconds, "second") : minutesInWords(seconds / 60) || none;
  return select(Object.fromEntries([...usual, chosen].map((seconds) => [seconds, inWords(seconds)])), String(chosen));
}

/**
 * A time as an input takes it: on this device's clock, to the minute.
 * @param {number} time
 */
const localTime = (time) => new Date(time - 60_000 * new Date(time).getTimezoneOffset()).toISOString().slice(0, 16);

/** @param {{ tournament: Tournament, untilNextRound: number | null }} [present] How things stand, unless it is new. */
export function arrangementFields(present) {
  const before = present?.tournament ?? USUAL;
  const hasBegun = Boolean(present?.tournament.rounds.length);
  const wait = hasBegun ? null : (present?.untilNextRound ?? null);
  const startBefore = wait === null ? "" : localTime(Date.now() + wait);

  const name = make("input", { type: "text", required: true, maxLength: 80, autocomplete: "off", value: before.name });
  const rounds = make("input", { type: "number", min: "1", max: String(MOST_ROUNDS), placeholder: t("Automatic") });
  rounds.value = String(before.asked_rounds || "");
  const roundsHelp = make("span");
  const auto = checkbox(before.auto);
  const interval = timeSelect(INTERVALS, before.interval, t("None"));
  const intervalField = field(t("Break between rounds"), interval);
  const start = make("input", { type: "datetime-local", value: startBefore });
  const noShow = timeSelect(NO_SHOW_TIMES, before.no_show, t("No limit"));
  let isNoShowChosen = present !== undefined;
  noShow.oninput = () => (isNoShowChosen = true);
  auto.oninput = () => (intervalField.hidden = !auto.checked);
  intervalField.hidden = !auto.checked;

  function startsIn() {
    const seconds = start.value ? Math.ceil((Date.parse(start.value) - Date.now()) / 1000) : 0;
    if (start.value && seconds <= 0) throw new Error(t("the time of the first round has passed"));
    return seconds;
  }

  return {
    name: field(t("Name"), name),
    others: [
      field(t("Rounds"), rounds, roundsHelp),
      field(t("Rounds start by themselves"), auto, t("After the first, once every result is in")),
      intervalField,
      ...(hasBegun ? [] : [field(t("First round at"), start, t("Leave this empty to start it yourself"))]),
      field(t("Time to come to the board"), noShow, t("Whoever has not come by then forfeits")),
    ],
    /**
     * @param {System} system
     * @param {boolean} [isSlow] Whether a move may take days.
     */
    follow(system, isSlow) {
      roundsHelp.textContent =
        system === "swiss" ? t("Automatic is enough to find a winner") : t("A number stops it early");
      if (!isNoShowChosen) noShow.value = String(isSlow ? 0 : USUAL.no_show);
    },
    /**
     * Only what has been changed here, so that it undoes nothing that was done elsewhere meanwhile.
     * @returns {Arrangements}
     */
    changes: () => ({
      ...(name.value !== before.name && { name: name.value }),
      ...(Number(rounds.value) !== before.asked_rounds && { rounds: Number(rounds.value) }),
      ...(auto.checked !== before.auto && { auto: auto.checked }),
      ...(Number(interval.value) !== before.interval && { interval: Number(interval.value) }),
      ...(start.value !== startBefore && { starts_in: startsIn() }),
      ...((!present || Number(noShow.value) !== before.no_show) && { no_show: Number(noShow.value) }),
    }),
  };
}
