// What can be done about one entrant, by them or by the organiser.

import { t } from "../text/translate.js";
import { list, sentence } from "../text/words.js";
import { showPage } from "../ui/dialog.js";
import { button } from "../ui/dom.js";
import { checkbox, field, nameInput } from "../ui/fields.js";
import { notify } from "../ui/voice.js";
import { aside, choice, confirm, showForm } from "./forms.js";
import { keepSlips } from "./keys.js";
import { byeRounds, byeWorth } from "./phrases.js";
import { showSlips } from "./slips.js";

/** @import { Entrant, Slip } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/**
 * The organiser's choices.
 * @param {Hall} hall
 * @param {number} id
 */
export function manageEntrant(hall, id) {
  const entrant = hall.entrant(id);
  if (!entrant) return;
  const { tournament } = hall;
  const isGuest = !entrant.bot && !entrant.registered;
  const isPlaying = !entrant.withdrawn && !tournament.finished;
  const actions = {
    ...(isGuest && { [t("Rename")]: askForName, [t("New code")]: askForNewCode }),
    ...(isPlaying && byeRounds(tournament).length > 0 && { [t("Give a bye")]: askForByes }),
    ...(isPlaying && { [tournament.rounds.length ? t("Withdraw") : t("Remove")]: askToWithdraw }),
    ...(entrant.withdrawn && { [t("Bring back")]: bringBack }),
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      dialog.close();
      action(hall, entrant);
    }),
  );
  const dialog = showPage(
    entrant.name,
    buttons.length ? buttons : [aside(t("There is nothing to change."))],
    t("Cancel"),
  );
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
export function askForByes(hall, entrant) {
  const rounds = byeRounds(hall.tournament);
  const boxes = rounds.map((round) => checkbox(entrant.byes.includes(round)));
  const choices = boxes.map((box, index) => choice(box, t("Round {number}", { number: rounds[index] })));
  showForm(
    t("Byes for {name}", { name: entrant.name }),
    [aside(t("Tick each round to sit out.")), aside(byeWorth(hall.tournament)), ...choices],
    t("Save"),
    async () => {
      const byes = rounds.filter((_, index) => boxes[index].checked);
      await hall.changeEntry(entrant, { byes });
      const values = { name: entrant.name, n: byes.length, rounds: list(byes.map(String)) };
      notify(t("{name} sits out {n, plural, =0 {no round} other {round {rounds}}}.", values));
    },
  );
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
export function askToWithdraw(hall, entrant) {
  const hasBegun = hall.tournament.rounds.length > 0;
  const isOwnGuest = hall.guest && hall.part?.entrant === entrant.id;
  const { name } = entrant;
  const isWithdrawal = hasBegun || hall.part?.entrant === entrant.id;
  const [title, verb] = isWithdrawal
    ? [t("Withdraw {name}?", { name }), t("Withdraw")]
    : [t("Remove {name}?", { name }), t("Remove")];
  const text = hasBegun
    ? t("The results so far stand, as does a game that has been paired. There are no more unless this is undone.")
    : t("As no round has started, this takes the name off the list.");
  confirm(title, text, verb, async () => {
    await hall.changeEntry(entrant, { withdrawn: true });
    const isGone = !hall.entrant(entrant.id);
    if (isGone && isOwnGuest && hall.guest) hall.forgetGuest();
    notify(isGone ? t("{name} is off the list.", { name }) : t("{name} has withdrawn.", { name }));
  });
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function bringBack(hall, entrant) {
  hall.changeEntry(entrant, { withdrawn: false }).then(
    () => notify(t("{name} is back.", { name: entrant.name })),
    (error) => notify(sentence(error)),
  );
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function askForName(hall, entrant) {
  const name = Object.assign(nameInput(entrant.name), { required: true });
  const rename = () => hall.changeEntry(entrant, { name: name.value });
  showForm(t("Rename {name}", { name: entrant.name }), [field(t("Name"), name)], t("Rename"), rename);
  name.select();
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function askForNewCode(hall, { id, name }) {
  const text = t("It takes over their seat, also in a game that is being played. The old code stops working.");
  confirm(t("A new code for {name}?", { name }), text, t("New code"), async () => {
    const slip = /** @type {Slip} */ (await hall.order("POST", `/entries/${id}/slip`));
    keepSlips(hall.code, [slip]);
    showSlips(hall.tournament, [slip]);
  });
}
