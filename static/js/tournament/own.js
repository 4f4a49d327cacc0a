// An entrant's own corner of the page.

import { t } from "../text/translate.js";
import { list } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { askFirst } from "../ui/dialog.js";
import { byId, make, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { goToBoard } from "./doors.js";
import { askForByes, askToWithdraw } from "./entrant-dialogs.js";
import { aside } from "./forms.js";
import { byeRounds, byesToCome, isOpen } from "./phrases.js";
import { showPrivateLink } from "./sharing.js";

/** @import { Entrant } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/** @param {Hall} hall */
export function ownPanel(hall) {
  const own = () => hall.entrant(hall.part?.entrant);
  const comeBack = (/** @type {Entrant} */ entrant) => hall.changeEntry(entrant, { withdrawn: false });
  /** @type {Record<string, (entrant: Entrant) => unknown>} */
  const actions = {
    "to-board": () => hall.part?.room && goToBoard(hall.part.room, hall.guest),
    "own-code": (entrant) => showCode(hall, entrant),
    "own-byes": (entrant) => askForByes(hall, entrant),
    withdraw: (entrant) => askToWithdraw(hall, entrant),
    "come-back": (entrant) =>
      attempt(byId("come-back"), t("Coming back…"), byId("own-problem"), () => comeBack(entrant)),
    another: () => hall.become(""),
    "forget-me": (entrant) => askToForget(hall, entrant),
  };
  for (const [id, action] of Object.entries(actions)) {
    byId(id).onclick = () => {
      const entrant = own();
      if (entrant) action(entrant);
    };
  }

  return () => {
    const { part, guest, tournament } = hall;
    const entrant = own();
    const hasJustEntered = byId("own").hidden && entrant && document.activeElement === document.body;
    byId("own").hidden = !entrant;
    if (!part || !entrant) return;
    if (hasJustEntered) byId("own-name").focus({ preventScroll: true });
    setText(byId("own-name"), entrant.name);
    setText(byId("own-status"), part.status);
    // The status tells of a bye in the next round.
    const laterByes = byesToCome(tournament, entrant)
      .filter((round) => round > tournament.rounds.length + 1)
      .map(String);
    setText(
      byId("own-asked"),
      laterByes.length ? t("You have asked to sit out round {rounds}.", { rounds: list(laterByes) }) : "",
    );
    byId("to-board").hidden = !part.room;
    byId("own-byes").hidden = entrant.withdrawn || !byeRounds(tournament).length;
    byId("withdraw").hidden = entrant.withdrawn || tournament.finished;
    byId("come-back").hidden = !entrant.withdrawn || tournament.finished;
    byId("own-code").hidden = byId("forget-me").hidden = !guest;
    byId("another").hidden = !guest || !isOpen(tournament);
  };
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function showCode({ tournament, guest }, { name }) {
  showPrivateLink(t("Your private code"), tournament, guest, [
    make("p", { className: "private-code" }, guest),
    aside(
      t("To carry on from another device, scan this or type the code there. Whoever has it can play as {name}.", {
        name,
      }),
    ),
  ]);
}

/**
 * @param {Hall} hall
 * @param {Entrant} entrant
 */
function askToForget(hall, { name }) {
  const text = t("You stay in the tournament. To play again you will need your private code, {guest}.", {
    guest: hall.guest,
  });
  askFirst(t("Forget {name} on this device?", { name }), text, t("Forget"), () => {
    hall.forgetGuest();
    notify(t("This device has forgotten {name}.", { name }));
  });
}
