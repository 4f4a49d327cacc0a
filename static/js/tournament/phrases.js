// A tournament, put into words.

import { t } from "../text/translate.js";
import { clockFace, clockName, numeral } from "../text/words.js";

/** @import { Entrant, Pairing, Ranking, Tournament } from "../../protocol.js" */

/** How many rounds ahead the server lets a bye be asked for. */
const FURTHEST_BYE = 50;

export const CODE_LAPSED = t("Your code no longer works. If you are still to play, ask the organiser for the new one.");

export const SYSTEMS = { swiss: t("Swiss"), "round-robin": t("Round robin"), knockout: t("Knockout") };

/** @param {number} value */
export const score = (value) => numeral(value, { maximumFractionDigits: 2, useGrouping: false });

/**
 * The same as it is written on a scoresheet, with ½ for a half.
 * @param {number} value
 */
export const halves = (value) => score(value).replace(/^0[.,]5$|[.,]5$/, "½");

/** @param {Tournament} tournament */
export function termsText({ game_name, settings, system, double, pair, rated, clock, entrants }) {
  const terms = [
    game_name,
    settings,
    double ? t("Double round robin") : SYSTEMS[system],
    pair && t("two games a pairing"),
    clock && clockName(clock),
    rated && t("rated"),
    t("{n, plural, one {# entrant} other {# entrants}}", { n: entrants.length }),
  ];
  return terms.filter(Boolean).join(" · ");
}

/** @param {number | null} left In milliseconds. */
export const countdownText = (left) =>
  left === null ? "" : t("The next round starts in {time}.", { time: clockFace(left) });

/** @param {Pairing} pairing */
export const isBye = ({ entrants }) => entrants.length === 1;

/** @param {Pairing} pairing */
export const isLive = ({ points, real_board, room }) => points === null && !real_board && room !== null;

/**
 * The result of a pairing of two, or what stands between their names until there is one.
 * @param {Pairing} pairing
 */
export const resultText = ({ points }) => points?.map(halves).join("–") ?? t("v|versus");

/**
 * The `id` of each entrant who has withdrawn.
 * @param {Tournament} tournament
 */
export const leavers = ({ entrants }) => new Set(entrants.filter(({ withdrawn }) => withdrawn).map(({ id }) => id));

/**
 * How far someone has got in a knockout, where that decides the standings and points do not.
 * @param {Tournament} tournament
 * @param {Ranking} ranking
 */
export function progressText({ rounds, finished, standings }, { entrant, rank }) {
  const isTheirs = (/** @type {Pairing} */ { entrants }) => entrants.includes(entrant);
  const round = rounds.findLastIndex((pairings) => pairings.some(isTheirs)) + 1;
  const pairing = rounds[round - 1]?.find(isTheirs);
  if (!pairing) return "";
  if (!pairing.points) return t("in round {round}", { round });
  if (pairing.advances !== entrant) return t("out in round {round}", { round });
  const hasWon = finished && rank === 1 && standings[1]?.rank !== 1;
  return hasWon ? t("winner|of a knockout") : t("through round {round}", { round });
}

/**
 * Whether someone could enter now.
 * @param {Tournament} tournament
 */
export function takesEntrants({ finished, system, rounds, planned_rounds }) {
  if (!rounds.length) return true;
  return !finished && (system === "round-robin" || (system === "swiss" && rounds.length < planned_rounds));
}

/**
 * Whether they could without the organiser.
 * @param {Tournament} tournament
 */
export const isOpen = (tournament) => takesEntrants(tournament) && !tournament.closed;

/**
 * The numbers of the rounds that an entrant could ask to sit out.
 * @param {Tournament} tournament
 */
export function byeRounds({ system, rounds, planned_rounds }) {
  const length = system === "knockout" ? 0 : Math.min(planned_rounds - rounds.length, FURTHEST_BYE);
  return Array.from({ length }, (_, index) => rounds.length + index + 1);
}

/**
 * What an entrant gets for a round that they ask to sit out.
 * @param {Tournament} tournament
 */
export function byeWorth({ system, seats }) {
  if (system === "swiss") return t("The first bye that is asked for is worth half a point, and later ones nothing.");
  return seats === 2 ? t("A bye is worth nothing, and the game is played later.") : t("A bye is worth nothing.");
}

/**
 * The rounds that an entrant has asked to sit out, of those that will still be played.
 * @param {Tournament} tournament
 * @param {Entrant} entrant
 */
export const byesToCome = ({ finished, planned_rounds }, { byes }) =>
  finished ? [] : byes.filter((round) => round <= planned_rounds);
