// Setting up a room. The form is made from what the game declares.

import { showDialog } from "./dialog.js";
import { button, enable, make, onSubmit } from "./dom.js";
import { field, nameInput, optionControl, select } from "./fields.js";
import { setUsualName, usualName } from "./memory.js";
import { FRIEND, HERE, isPerson, start } from "./start.js";
import { botName, capitalised, clockName, count, seatName, sentence } from "./words.js";

/** @import { Listing, Options, Save, TimeControl } from "../protocol.js" */
/** @import { Start } from "./start.js" */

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

/**
 * What the form starts with.
 * @typedef {{ options?: Options, sitters?: string[], save?: Save, about?: string, beforeLeaving?: Start["beforeLeaving"] }} Draft
 */

/**
 * Shows the form for a new game, or for going on from a save.
 * @param {Listing} game
 * @param {Draft} [draft]
 */
export function setUp(game, { options = {}, sitters = [], save, about, beforeLeaving } = {}) {
  const specs = save ? [] : game.options;
  const controls = new Map(specs.map((spec) => [spec, optionControl(spec, options[spec.key])]));
  const chosen = () => save?.options ?? Object.fromEntries([...controls].map(([{ key }, { value }]) => [key, value]));
  const name = nameInput(usualName());
  const history = make("input", { type: "checkbox", checked: true });
  const rules = ruleFields(game);
  const seats = seatFields(game, sitters, () => rules.follow(seats.sitters()));

  const seatsKey = game.options.find((spec) => spec.sets_seats)?.key;
  function countSeats() {
    if ([...controls].some(([spec, input]) => spec.sets_seats && !input.validity.valid)) return;
    seats.resize(Number((seatsKey && chosen()[seatsKey]) ?? game.seats));
  }
  for (const input of controls.values()) input.addEventListener("input", countSeats);
  countSeats();

  const summary = save ? `A new room that goes on after ${count(save.moves.length, "move")}.` : game.summary;
  const hasHistory = save && save.moves.length + save.undone.length > 0;
  const contents = [
    ...(about ? [make("p", {}, about)] : []),
    make("p", { className: "soft" }, summary),
    ...[...controls].map(([spec, input]) =>
      field(spec.title ?? capitalised(spec.key.replaceAll("_", " ")), input, spec.help),
    ),
    seats.element,
    field("Your name", name),
    ...rules.fields,
    ...(hasHistory ? [field("Keep history", history, "The earlier moves can be undone")] : []),
  ];
  const submit = make("button", { className: "primary" }, "Start");
  const { dialog, form, problem } = showDialog(game.name, contents, (close) => [button("Cancel", close), submit]);
  const cancel = new AbortController();
  dialog.addEventListener("close", () => cancel.abort());
  onSubmit(form, async () => {
    if (submit.ariaDisabled === "true") return;
    setUsualName(name.value.trim());
    const source = save ? { save, history: history.checked } : { game: game.id, options: chosen() };
    const settings = { ...source, ...rules.settings() };
    const people = { sitters: seats.sitters(), names: seats.names() };
    enable(submit, false);
    submit.textContent = "Starting…";
    problem.textContent = "";
    try {
      await start({ title: game.name, settings, ...people, cancel: cancel.signal, beforeLeaving });
    } catch (error) {
      problem.textContent = sentence(error);
    }
    enable(submit, true);
    submit.textContent = "Start";
  });
}

/**
 * Who sits in each seat, and what the guests at this screen are called.
 * @param {Listing} game
 * @param {string[]} first Who sits where to begin with.
 * @param {() => void} changed
 */
function seatFields(game, first, changed) {
  const bots = Object.fromEntries(game.bots.map((bot) => [bot, botName(bot)]));
  const kinds = { [HERE]: "At this screen", [FRIEND]: "A friend", ...bots };
  /** @type {{ sitter: HTMLSelectElement, name: HTMLInputElement, fields: HTMLElement[] }[]} */
  const rows = [];
  let length = 0;
  const sitters = () => rows.slice(0, length).map(({ sitter }) => sitter.value);
  const element = make("div", { className: "stack", onchange: showNames });

  function showNames() {
    const own = sitters().indexOf(HERE);
    rows.forEach(({ sitter, fields }, seat) => (fields[1].hidden = sitter.value !== HERE || seat === own));
    changed();
  }

  /** @param {number} seats */
  function resize(seats) {
    for (let seat = rows.length; seat < seats; seat++) {
      // Each seat after the second starts like the one before it.
      const sitter = select(kinds, first[seat] ?? [HERE, FRIEND][seat] ?? rows[seat - 1].sitter.value);
      const name = nameInput();
      rows.push({ sitter, name, fields: [field(seatName(seat), sitter), field(`Name in seat ${seat + 1}`, name)] });
    }
    length = seats;
    element.replaceChildren(...rows.slice(0, length).flatMap(({ fields }) => fields));
    showNames();
  }
  return { element, resize, sitters, names: () => rows.slice(0, length).map(({ name }) => name.value.trim()) };
}

/**
 * The room's own settings.
 * @param {Listing} game
 */
function ruleFields(game) {
  const clocks = Object.fromEntries(CLOCKS.map((each) => [JSON.stringify(each), clockName(each)]));
  const clock = select({ "": "None", ...clocks }, "");
  const undo = select({ ask: "If all agree", free: "At any time", off: "Never" }, "ask");
  const absent = select({ wait: "Wait for them", replace: "Let others replace them" }, "wait");
  const [pair, hints, listed] = [0, 1, 2].map(() => make("input", { type: "checkbox" }));
  const pairField = field("Two games", pair, `${game.imbalance ?? ""} The second game swaps the seats.`.trim());
  let isAbsentChosen = false;
  absent.onchange = () => (isAbsentChosen = true);
  return {
    fields: [
      pairField,
      field("Clock", clock, "Minutes each, and then seconds added with each move, a delay, or byo-yomi"),
      field("Undo", undo),
      field("If someone leaves", absent),
      field("Hints", hints, "Between people. Against bots, you can always ask"),
      field("Public", listed, "Listed on the front page, for anyone to join or watch"),
    ],
    /** @param {string[]} sitters */
    follow(sitters) {
      pairField.hidden = sitters.length !== 2;
      // Two people wait for each other, and more need not.
      if (!isAbsentChosen) absent.value = sitters.filter(isPerson).length > 2 ? "replace" : "wait";
    },
    settings: () => ({
      pair: pair.checked && !pairField.hidden,
      clock: JSON.parse(clock.value || "null"),
      undo: undo.value,
      absent: absent.value,
      hints: hints.checked,
      public: listed.checked,
    }),
  };
}
