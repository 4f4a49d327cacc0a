// Setting up a room. The form is made from what the game declares.

import { createRoom, roomUrl } from "./api.js";
import { showDialog } from "./dialog.js";
import { button, make, onSubmit } from "./dom.js";
import { setTabTicket, setUsualName, usualName } from "./memory.js";
import { botName, capitalised, clockName, count, seatName, sentence } from "./words.js";

/** @import { Listing, OptionSpec, Options, Save, TimeControl } from "../protocol.js" */

/** Who takes a seat, if not a bot. */
export const HERE = "here";
const FRIEND = "friend";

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
];

/**
 * Who would sit where in a game that had these kinds of seat.
 * @param {string[]} kinds
 * @param {number[]} [mine] The seats at this screen. By default, the first that is a person's.
 */
export function sittersFor(kinds, mine = []) {
  const here = mine.length ? mine : [kinds.indexOf("human")];
  return kinds.map((kind, seat) => (kind !== "human" ? kind : here.includes(seat) ? HERE : FRIEND));
}

/**
 * Makes a room, and goes to it.
 * @param {object} settings What to ask the server for, less the seats.
 * @param {string[]} sitters For each seat: `HERE`, `FRIEND` or a bot.
 */
export async function start(settings, sitters) {
  const seats = sitters.map((sitter) => (sitter === HERE || sitter === FRIEND ? "human" : sitter));
  const { code, token } = await createRoom({ ...settings, seats });
  const sit = sitters.flatMap((sitter, seat) => (sitter === HERE ? [seat] : []));
  setTabTicket({ code, token, name: usualName(), watch: true, sit });
  location.assign(roomUrl(code));
}

/**
 * Shows the form for a new game, or for going on from a save.
 * @param {Listing} game
 * @param {{ options?: Options, sitters?: string[], save?: Save }} [from] What the form starts with.
 */
export function setUp(game, { options = {}, sitters = [], save } = {}) {
  const controls = new Map(game.options.filter(() => !save).map((spec) => [spec, control(spec, options[spec.key])]));
  const chosen = () => save?.options ?? Object.fromEntries([...controls].map(([{ key }, { value }]) => [key, value]));
  const name = make("input", { type: "text", value: usualName(), maxLength: 40, autocomplete: "name" });
  const undo = select({ ask: "If all agree", free: "At any time", off: "Never" }, "ask");
  const hints = make("input", { type: "checkbox" });
  const clock = select(
    { "": "None", ...Object.fromEntries(CLOCKS.map((each) => [JSON.stringify(each), clockName(each)])) },
    "",
  );
  const listed = make("input", { type: "checkbox" });
  const history = make("input", { type: "checkbox", checked: true });
  const problem = make("p", { className: "problem", role: "alert" });

  const kinds = {
    [HERE]: "At this screen",
    [FRIEND]: "A friend",
    ...Object.fromEntries(game.bots.map((bot) => [bot, botName(bot)])),
  };
  /** @type {HTMLSelectElement[]} */
  const seats = [];
  const seatRows = make("div", { className: "stack" });
  const seatsKey = game.options.find((spec) => spec.sets_seats)?.key;
  const seatCount = () => Number((seatsKey && chosen()[seatsKey]) ?? game.seats);
  function showSeats() {
    if ([...controls].some(([spec, input]) => spec.sets_seats && !input.checkValidity())) return;
    for (let seat = seats.length; seat < seatCount(); seat++) {
      // Each seat after the second starts like the one before it.
      seats.push(select(kinds, sitters[seat] ?? [HERE, FRIEND][seat] ?? seats[seat - 1].value));
    }
    seatRows.replaceChildren(...seats.slice(0, seatCount()).map((input, seat) => field(seatName(seat), input)));
  }
  for (const input of controls.values()) input.addEventListener("input", showSeats);
  showSeats();

  const contents = [
    make(
      "p",
      { className: "soft" },
      save ? `A new room that goes on after ${count(save.moves.length, "move")}.` : game.summary,
    ),
    ...[...controls].map(([spec, input]) => field(capitalised(spec.key), input, spec.help)),
    seatRows,
    field("Your name", name),
    field("Clock", clock, "Minutes each, plus seconds added with each move"),
    field("Undo", undo),
    field("Hints", hints, "Between people. Against bots, you can always ask"),
    field("Public", listed, "Listed on the front page, for anyone to join or watch"),
    ...(save?.moves.length || save?.undone.length
      ? [field("Keep history", history, "The earlier moves can be undone")]
      : []),
    problem,
  ];
  const submit = make("button", { className: "primary" }, "Start");
  const { form } = showDialog(game.name, contents, (close) => [button("Cancel", close), submit]);
  onSubmit(form, async () => {
    setUsualName(name.value.trim());
    const settings = save ? { save, history: history.checked } : { game: game.id, options: chosen() };
    submit.disabled = true;
    try {
      await start(
        {
          ...settings,
          undo: undo.value,
          hints: hints.checked,
          public: listed.checked,
          clock: JSON.parse(clock.value || "null"),
        },
        seats.slice(0, seatCount()).map((input) => input.value),
      );
    } catch (error) {
      problem.textContent = sentence(error);
    }
    submit.disabled = false;
  });
}

/**
 * @param {OptionSpec} spec
 * @param {string | number} [value]
 */
function control(spec, value = spec.default) {
  if (spec.type === "choice") return select(Object.fromEntries(spec.values.map((word) => [word, word])), String(value));
  const min = String(spec.min);
  const max = String(spec.max);
  return make("input", { type: "number", inputMode: "numeric", required: true, min, max, value: String(value) });
}

/**
 * @param {Record<string, string>} labels
 * @param {string} chosen
 */
function select(labels, chosen) {
  return make(
    "select",
    {},
    ...Object.entries(labels).map(([value, text]) => new Option(text, value, false, value === chosen)),
  );
}

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string} [help]
 */
function field(label, input, help = "") {
  return make("label", { className: "field" }, label, input, help && make("small", {}, help));
}
