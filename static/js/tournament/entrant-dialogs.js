// What can be done about one entrant, by them or by the organiser.

import { showPage } from "../dialog.js";
import { button } from "../dom.js";
import { checkbox, field, nameInput } from "../fields.js";
import { notify } from "../room/voice.js";
import { list, sentence } from "../words.js";
import { aside, choice, confirm, showForm } from "./forms.js";
import { keepSlips } from "./keys.js";
import { byeRounds } from "./phrases.js";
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
    ...(isGuest && { Rename: askForName, "New code": askForNewCode }),
    ...(isPlaying && byeRounds(tournament).length > 0 && { "Give a bye": askForByes }),
    ...(isPlaying && { [tournament.rounds.length ? "Withdraw" : "Remove"]: askToWithdraw }),
    ...(entrant.withdrawn && { "Bring back": bringBack }),
  };
  const buttons = Object.entries(actions).map(([label, action]) =>
    button(label, () => {
      dialog.close();
      action(hall, entrant);
    }),
  );
  const dialog = showPage(entrant.name, buttons.length ? buttons : [aside("There is nothing to change.")], "Cancel");
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
export function askForByes(hall, entrant) {
  const rounds = byeRounds(hall.tournament);
  const boxes = rounds.map((round) => checkbox(entrant.byes.includes(round)));
  const choices = boxes.map((box, index) => choice(box, `Round ${rounds[index]}`));
  showForm(`Byes for ${entrant.name}`, [aside("Tick each round to sit out."), ...choices], "Save", async () => {
    const byes = rounds.filter((_, index) => boxes[index].checked);
    await hall.changeEntry(entrant, { byes });
    notify(`${entrant.name} sits out ${byes.length ? `round ${list(byes.map(String))}` : "no round"}.`);
  });
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
export function askToWithdraw(hall, entrant) {
  const hasBegun = hall.tournament.rounds.length > 0;
  const isOwnGuest = hall.guest && hall.part?.entrant === entrant.id;
  const verb = hasBegun || hall.part?.entrant === entrant.id ? "Withdraw" : "Remove";
  const text = hasBegun
    ? "The results so far stand, as does a game that has been paired. There are no more unless this is undone."
    : "As no round has started, this takes the name off the list.";
  confirm(`${verb} ${entrant.name}?`, text, verb, async () => {
    await hall.changeEntry(entrant, { withdrawn: true });
    const isGone = !hall.entrant(entrant.id);
    if (isGone && isOwnGuest && hall.guest) hall.forgetGuest();
    notify(`${entrant.name} ${isGone ? "is off the list" : "has withdrawn"}.`);
  });
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function bringBack(hall, entrant) {
  hall.changeEntry(entrant, { withdrawn: false }).then(
    () => notify(`${entrant.name} is back.`),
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
  showForm(`Rename ${entrant.name}`, [field("Name", name)], "Rename", rename);
  name.select();
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function askForNewCode(hall, { id, name }) {
  const text = "It takes over their seat, also in a game that is being played. The old code stops working.";
  confirm(`A new code for ${name}?`, text, "New code", async () => {
    const slip = /** @type {Slip} */ (await hall.order("POST", `/entries/${id}/slip`));
    keepSlips(hall.code, [slip]);
    showSlips(hall.tournament, [slip]);
  });
}
