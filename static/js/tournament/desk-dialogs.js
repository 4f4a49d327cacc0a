// The dialogs of the organiser's desk.

import { findGame } from "../site/api.js";
import { t } from "../text/translate.js";
import { botName } from "../text/words.js";
import { askFirst, showPage } from "../ui/dialog.js";
import { make } from "../ui/dom.js";
import { field, select } from "../ui/fields.js";
import { notify } from "../ui/voice.js";
import { arrangementFields } from "./arrangements.js";
import { aside, confirm, showForm } from "./forms.js";
import { keep, keysOf } from "./keys.js";
import { showPrivateLink } from "./sharing.js";

/** @import { Slip } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/** @param {Hall} hall */
export async function askForBot(hall) {
  const bots = (await findGame(hall.tournament.game))?.bots ?? [];
  const level = select(Object.fromEntries(bots.map((bot) => [bot, botName(bot)])), "easy");
  showForm(t("Add a bot"), [field(t("Bot"), level), aside(t("It plays its games by itself."))], t("Add"), async () => {
    const { name } = /** @type {Pick<Slip, "name">} */ (await hall.order("POST", "/bots", { bot: level.value }));
    notify(t("{name} has entered.", { name }));
  });
}

/** @param {Hall} hall */
export function askForArrangements(hall) {
  const { tournament, untilNextRound } = hall.feed;
  const arrangements = arrangementFields({ tournament, untilNextRound });
  arrangements.follow(tournament.system);
  showForm(t("Arrangements"), [arrangements.name, ...arrangements.others], t("Save"), async () => {
    await hall.order("PATCH", "", arrangements.changes());
    notify(t("The arrangements are saved."));
  });
}

/** @param {Hall} hall */
export function askToTakeBack(hall) {
  const round = hall.tournament.rounds.length;
  const text = t(
    "Its games are called off, and it can be paired afresh. This works until one has been played to its end.",
  );
  confirm(t("Take back round {round}?", { round }), text, t("Take it back"), () =>
    hall.order("DELETE", `/rounds/${round}`),
  );
}

/** @param {Hall} hall */
export function askToEnd(hall) {
  const rounds = hall.tournament.rounds.length;
  const text = hall.tournament.in_play
    ? t("Round {rounds} becomes the last, and its games are played out. Add a round undoes this.", { rounds })
    : t(
        "The tournament ends at once, and the standings after round {rounds} decide who has won. Add a round undoes this.",
        {
          rounds,
        },
      );
  confirm(t("End the tournament early?"), text, t("End early"), () => hall.order("PATCH", "", { rounds }));
}

/** @param {Hall} hall */
export function showOwnLink({ code, tournament }) {
  const { organiser } = keysOf(code);
  const title = t("The organiser’s link");
  const warning = t("Open it on another device to carry on there. Whoever has it can do all that you can.");
  if (organiser) showPrivateLink(title, tournament, organiser, [make("p", {}, warning)]);
  else showPage(title, [make("p", {}, t("The tournament belongs to your account. Sign in on the other device."))]);
}

/** @param {Hall} hall */
export function askToLeave(hall) {
  const text = t("The slips’ codes go too. Without the organiser’s link, nobody could run the tournament any more.");
  askFirst(t("Forget the desk on this device?"), text, t("Forget"), () => {
    keep(hall.code, { organiser: undefined, slips: [] });
    hall.draw();
    notify(t("This device is no longer the organiser’s."));
  });
}
