// The organiser's word on a pairing.

import { t } from "../text/translate.js";
import { button, make } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { notify } from "../ui/voice.js";
import { aside, choice, showForm } from "./forms.js";

/** @import { Decision, Pairing } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/** @typedef {{ winners: number[], absent: number[] }} Result */

/**
 * The result that a pairing has, if any, as it would be typed.
 * @param {Pairing} pairing
 * @returns {Result | null}
 */
function presentResult({ entrants, points, absent }) {
  if (!points) return null;
  const best = entrants.filter((_, seat) => points[seat] === Math.max(...points));
  return { winners: best.length < entrants.length ? best : [], absent };
}

/** @param {Pairing} pairing */
function fieldsForTwo(pairing) {
  const [first, second] = pairing.entrants;
  const [firstName, secondName] = pairing.players;
  /** @type {[string, Result][]} */
  const results = [
    [t("{name} wins", { name: firstName }), { winners: [first], absent: [] }],
    [t("A draw"), { winners: [], absent: [] }],
    [t("{name} wins", { name: secondName }), { winners: [second], absent: [] }],
    [t("{name} wins by forfeit", { name: firstName }), { winners: [first], absent: [second] }],
    [t("{name} wins by forfeit", { name: secondName }), { winners: [second], absent: [first] }],
    [t("Both forfeit"), { winners: [], absent: [first, second] }],
  ];
  const present = JSON.stringify(presentResult(pairing));
  const radios = results.map(([, result]) =>
    make("input", { type: "radio", name: "result", required: true, checked: JSON.stringify(result) === present }),
  );
  const choices = results.map(([label], index) => choice(radios[index], label));
  return {
    fields: [make("div", { role: "radiogroup", ariaLabel: t("Result") }, ...choices)],
    result: () => results[radios.findIndex(({ checked }) => checked)][1],
  };
}

/** @param {Pairing} pairing */
function fieldsForTable(pairing) {
  const { winners = [], absent = [] } = presentResult(pairing) ?? {};
  const fates = { played: t("Played"), won: t("Won"), absent: t("Did not come") };
  const fateOf = (/** @type {number} */ id) =>
    absent.includes(id) ? "absent" : winners.includes(id) ? "won" : "played";
  const controls = pairing.entrants.map((id) => select(fates, fateOf(id)));
  const whose = (/** @type {string} */ fate) => pairing.entrants.filter((_, seat) => controls[seat].value === fate);
  return {
    fields: [
      ...controls.map((control, seat) => field(pairing.players[seat], control)),
      aside(t("With no winner, those who played have drawn.")),
    ],
    result: () => ({ winners: whose("won"), absent: whose("absent") }),
  };
}

/**
 * @param {Hall} hall
 * @param {number} round From 1.
 * @param {number} board From 1.
 */
export function askForResult(hall, round, board) {
  const { rounds, pair } = hall.tournament;
  const pairing = rounds[round - 1][board - 1];
  const { fields, result } = pairing.entrants.length === 2 ? fieldsForTwo(pairing) : fieldsForTable(pairing);

  /**
   * @param {Decision} decision
   * @param {string} news
   */
  async function decide(decision, news) {
    await hall.order("PUT", `/rounds/${round}/boards/${board}`, decision);
    notify(news);
  }
  /**
   * @param {string} label
   * @param {Decision} decision
   * @param {string} news
   */
  function option(label, decision, news) {
    const control = button(label, () => run(control, () => decide(decision, news)));
    return control;
  }

  const isUndecidedOnline = !pairing.points && !pairing.real_board;
  const options = [
    ...(isUndecidedOnline
      ? [option(t("On a real board"), { type: "real_board" }, t("Board {board} is played on a real board.", { board }))]
      : []),
    ...(round === rounds.length && !isUndecidedOnline
      ? [option(t("Play again"), { type: "replay" }, t("Board {board} is played again.", { board }))]
      : []),
  ];
  const notes = [
    pair && t("This is the result of both games together."),
    pairing.points && t("Everyone will see that it was corrected."),
    isUndecidedOnline && t("Either of these ends the game on the screens."),
  ];
  const note = notes.filter(Boolean).join(" ");
  const contents = [
    ...fields,
    ...(options.length ? [make("div", { className: "actions" }, ...options)] : []),
    ...(note ? [aside(note)] : []),
  ];
  const save = () => decide({ type: "result", ...result() }, t("Board {board} has its result.", { board }));
  const run = showForm(t("Round {round}, board {board}", { round, board }), contents, t("Save the result"), save);
}
