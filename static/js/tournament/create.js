// The form for a new tournament.

import { clockFields } from "../setup/clocks.js";
import { account } from "../site/account.js";
import { request } from "../site/api.js";
import { t } from "../text/translate.js";
import { capitalised } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { byId, make, onSubmit, setText } from "../ui/dom.js";
import { checkbox, field, optionControl, select } from "../ui/fields.js";
import { arrangementFields } from "./arrangements.js";
import { choice } from "./forms.js";
import { keep } from "./keys.js";
import { SYSTEMS } from "./phrases.js";
import { tournamentUrl } from "./routes.js";

/** @import { Created, Listing, OptionSpec, System } from "../../protocol.js" */

/** @type {[System, string][]} */
const SUMMARIES = [
  ["swiss", t("A few rounds, in which equal scores meet. Nobody is knocked out, and latecomers can join.")],
  ["round-robin", t("Everyone meets everyone. It suits a small group.")],
  ["knockout", t("Whoever loses is out. It needs a game for two.")],
];

function systemFields() {
  const radios = SUMMARIES.map(([value], index) =>
    make("input", { type: "radio", name: "system", value, checked: !index }),
  );
  const choices = SUMMARIES.map(([system, summary], index) =>
    choice(radios[index], make("strong", {}, SYSTEMS[system]), " ", make("small", { className: "soft" }, summary)),
  );
  return {
    element: make("fieldset", { className: "stack" }, make("legend", {}, t("System")), ...choices),
    chosen: () => SUMMARIES[radios.findIndex(({ checked }) => checked)][0],
    /** @param {number} seats */
    follow(seats) {
      const [swiss, , knockout] = radios;
      knockout.disabled = seats !== 2;
      if (knockout.disabled && knockout.checked) swiss.checked = true;
    },
  };
}

/** @param {Listing[]} games */
function gameFields(games) {
  const game = select({ "": t("Choose a game") }, "");
  game.append(...games.map(({ id, name }) => new Option(name, id)));
  game.required = true;
  const optionList = make("div", { className: "stack", hidden: true });
  const chosen = () => games.find(({ id }) => id === game.value);
  /** @type {[OptionSpec, HTMLInputElement | HTMLSelectElement][]} */
  let controls = [];
  game.oninput = () => {
    controls = chosen()?.options.map((spec) => [spec, optionControl(spec)]) ?? [];
    const title = (/** @type {OptionSpec} */ spec) => spec.title ?? capitalised(spec.key.replaceAll("_", " "));
    optionList.replaceChildren(...controls.map(([spec, input]) => field(title(spec), input, spec.help)));
    optionList.hidden = !controls.length;
  };
  return {
    fields: [field(t("Game"), game), optionList],
    chosen,
    seats: () => Number(controls.find(([spec]) => spec.sets_seats)?.[1].value ?? chosen()?.seats ?? 2),
    settings: () => ({
      game: game.value,
      options: Object.fromEntries(controls.map(([{ key }, { value }]) => [key, value])),
    }),
  };
}

/** @param {Listing[]} games */
export function offerForm(games) {
  const arrangements = arrangementFields();
  const game = gameFields(games);
  const system = systemFields();
  const clocks = clockFields();
  const [double, pair, rated] = [checkbox(), checkbox(), checkbox()];
  const doubleField = field(t("Go round twice"), double, t("Everyone meets everyone a second time, in the other seat"));
  const pairHelp = make("span");
  const pairField = field(t("Two games a pairing"), pair, pairHelp);
  const ratedClock = make("strong", { role: "status" });
  const ratedHelp = make("span", {}, t("Every entrant needs an account, and there are no bots."), " ", ratedClock);
  const ratedField = field(t("Rated"), rated, ratedHelp);
  byId("basics").replaceChildren(arrangements.name, ...game.fields, ...clocks.fields, system.element);
  byId("extras").replaceChildren(doubleField, pairField, ratedField, ...arrangements.others);

  function follow() {
    system.follow(game.seats());
    // With no seats to tell apart, only the one clock is offered.
    clocks.follow([], false);
    const getsDays = rated.checked && !clocks.settings().clock;
    setText(
      ratedClock,
      getsDays ? t("With no clock, each move has 7 days. To play in one sitting, choose a clock.") : "",
    );
    arrangements.follow(system.chosen(), clocks.isSlow() || getsDays);
    doubleField.hidden = system.chosen() !== "round-robin";
    pairField.hidden = game.seats() !== 2;
    pairHelp.textContent = `${game.chosen()?.imbalance ?? ""} ${t("The second game swaps the seats.")}`.trim();
  }

  async function create() {
    const body = JSON.stringify({
      ...arrangements.changes(),
      ...game.settings(),
      clock: clocks.settings().clock,
      system: system.chosen(),
      double: double.checked && !doubleField.hidden,
      pair: pair.checked && !pairField.hidden,
      rated: rated.checked,
    });
    const { code, token } = /** @type {Created} */ (await request("api/tournaments", { body }));
    keep(code, { organiser: account() ? "" : token, owner: account()?.name });
    location.assign(tournamentUrl(code));
    await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
  }

  const form = byId("create");
  form.addEventListener("input", follow);
  // The browser cannot point at a wrong field that is folded away.
  byId("extras").addEventListener("invalid", () => byId("more").setAttribute("open", ""), { capture: true });
  onSubmit(form, () => attempt(byId("make"), t("Making it…"), byId("problem"), create));
  follow();
  form.hidden = false;
}
