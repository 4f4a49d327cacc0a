// Setting up a room. The form is made from what the game declares.

import { account } from "../site/account.js";
import { setUsualName, usualName } from "../site/memory.js";
import { t } from "../text/translate.js";
import { capitalised, sentence } from "../text/words.js";
import { showDialog } from "../ui/dialog.js";
import { button, enable, make, onSubmit } from "../ui/dom.js";
import { checkbox, field, nameInput, optionControl } from "../ui/fields.js";
import { ruleFields } from "./rules.js";
import { seatFields } from "./seats.js";
import { start } from "./start.js";

/** @import { Listing, OptionSpec, Options, Save } from "../../protocol.js" */
/** @import { Start } from "./start.js" */

/**
 * What the form starts with.
 * @typedef {object} Draft
 * @property {Options} [options]
 * @property {string[]} [sitters]
 * @property {boolean} [rated]
 * @property {Save} [save]
 * @property {string} [about]
 * @property {Start["beforeLeaving"]} [beforeLeaving]
 */

/**
 * Whether an option's value sets up a position, or gives a seat odds.
 * @param {OptionSpec} spec
 * @param {string} value
 */
function tiltsGame(spec, value) {
  if (spec.type === "text") return value !== "";
  return Boolean(spec.gives_odds) && value !== String(spec.default);
}

/**
 * Shows the form for a new game, or for going on from a save.
 * @param {Listing} game
 * @param {Draft} [draft]
 */
export function setUp(game, draft = {}) {
  const { options = {}, sitters = [], rated = false, save, about, beforeLeaving } = draft;
  const specs = save ? [] : game.options;
  const controls = new Map(specs.map((spec) => [spec, optionControl(spec, options[spec.key])]));
  const chosen = () => save?.options ?? Object.fromEntries([...controls].map(([{ key }, { value }]) => [key, value]));
  const name = nameInput(usualName());
  const history = checkbox(true);
  const rules = ruleFields(game, rated && !save);
  const seats = seatFields(game, sitters);

  const seatsKey = game.options.find((spec) => spec.sets_seats)?.key;
  function follow() {
    const isCountValid = [...controls].every(([spec, input]) => !spec.sets_seats || input.validity.valid);
    if (isCountValid) seats.resize(Number((seatsKey && chosen()[seatsKey]) ?? game.seats));
    const isEven = !save && ![...controls].some(([spec, input]) => tiltsGame(spec, input.value.trim()));
    rules.follow(seats.sitters(), isEven);
  }
  follow();

  const summary = save
    ? t("A new room that goes on after {moves, plural, one {# move} other {# moves}}.", { moves: save.moves.length })
    : game.summary;
  const hasHistory = save && save.moves.length + save.undone.length > 0;
  const contents = [
    ...(about ? [make("p", {}, about)] : []),
    make("p", { className: "soft", ...(!save && { lang: "en" }) }, summary),
    ...[...controls].map(([spec, input]) =>
      field(spec.title ?? capitalised(spec.key.replaceAll("_", " ")), input, spec.help),
    ),
    seats.element,
    ...(account() ? [] : [field(t("Your name"), name)]),
    ...rules.fields,
    ...(hasHistory ? [field(t("Keep history"), history, t("The earlier moves can be undone"))] : []),
  ];
  const submit = make("button", { className: "primary" }, t("Start"));
  const { dialog, form, problem } = showDialog(game.name, contents, (close) => [button(t("Cancel"), close), submit]);
  form.addEventListener("input", follow);
  const cancel = new AbortController();
  dialog.addEventListener("close", () => cancel.abort());
  onSubmit(form, async () => {
    if (submit.ariaDisabled === "true") return;
    setUsualName(name.value.trim());
    const source = save ? { save, history: history.checked } : { game: game.id, options: chosen() };
    const settings = { ...source, ...rules.settings(), challenge: seats.challenged() };
    const people = { sitters: seats.sitters(), names: seats.names() };
    enable(submit, false);
    submit.textContent = t("Starting…");
    problem.textContent = "";
    try {
      await start({ title: game.name, settings, ...people, cancel: cancel.signal, beforeLeaving });
    } catch (error) {
      problem.textContent = sentence(error);
    }
    enable(submit, true);
    submit.textContent = t("Start");
  });
}
