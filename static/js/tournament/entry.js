// The ways in for a visitor who is no entrant yet: a name, an account, or a code from a slip.

import { account, signInUrl } from "../site/account.js";
import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { showPage } from "../ui/dialog.js";
import { button, byId, inputById, make, onSubmit, setText } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { aside, showForm } from "./forms.js";
import { keysOf } from "./keys.js";
import { likeness } from "./likeness.js";
import { isOpen } from "./phrases.js";
import { fillRows } from "./rows.js";

/** @import { Hall } from "./hall.js" */

/** A private code, which would be published if it were taken for a name. */
const PRIVATE_CODE = /^(?=.*\d)[0-9a-z]{4}-[0-9a-z]{4}-[0-9a-z]{4}$/i;

/** @param {Hall} hall */
export function entryPanel(hall) {
  const name = inputById("entry-name");
  const problem = byId("entry-problem");
  async function enterGuest() {
    const typed = name.value.trim();
    if (PRIVATE_CODE.test(typed)) await hall.signIn(typed);
    else if (await isNewcomer(hall, typed)) await hall.enterGuest(typed);
    else return;
    name.value = "";
  }
  async function enterAccount() {
    if (await isNewcomer(hall, account()?.name ?? "")) await hall.enterAccount();
  }
  onSubmit(byId("entry-form"), () => attempt(byId("enter"), t("Entering…"), problem, enterGuest));
  const asAccount = byId("enter-account");
  asAccount.onclick = () => attempt(asAccount, t("Entering…"), problem, enterAccount);
  byId("have-code").onclick = () => askForCode(hall);
  // An organiser would take the form for the way to add names, so they have to ask for it.
  let isAskedFor = false;
  byId("play-here").onclick = () => {
    isAskedFor = true;
    hall.draw();
    (byId("entry-form").hidden ? byId("entry-title") : name).focus();
  };
  byId("entry-sign-in").setAttribute("href", signInUrl().href);

  return () => {
    const { tournament } = hall;
    const player = account();
    const open = isOpen(tournament);
    const guests = keysOf(hall.code).guests.flatMap(({ token, entrant }) => {
      const known = hall.entrant(entrant);
      return known ? [{ token, name: known.name }] : [];
    });
    const isWanted = guests.length > 0 || (!tournament.finished && (isAskedFor || !hall.isOrganiser));
    byId("entry").hidden = hall.part !== null || !isWanted;
    byId("play-here").hidden = hall.part !== null || isWanted || tournament.finished;
    setText(byId("entry-title"), open ? t("Enter") : t("Entries are closed"));
    fillRows(byId("returning"), guests, (guest) =>
      button(t("Carry on as {name}", { name: guest.name }), () => hall.become(guest.token)),
    );
    asAccount.hidden = !open || !player;
    setText(asAccount, t("Enter as {name}", { name: player?.name }));
    byId("entry-form").hidden = !open || tournament.rated;
    setText(byId("entry-label"), player ? t("Or as a guest, named") : t("Your name"));
    byId("enter").className = player || hall.isOrganiser ? "" : "primary";
    byId("have-code").hidden = tournament.rated;
    byId("entry-sign-in").hidden = player !== null;
    byId("entry-rated").hidden = !tournament.rated;
  };
}

/**
 * Whether to go on with an entry. If a name like this one is on the list, the visitor is asked.
 * @param {Hall} hall
 * @param {string} name
 * @returns {Promise<boolean>}
 */
async function isNewcomer(hall, name) {
  const listed = hall.tournament.entrants.find((entrant) => likeness(entrant.name) === likeness(name));
  if (!listed) return true;
  const title = t("{name} is on the list already", { name: listed.name });
  const advice = listed.registered
    ? t("If that is you, sign in to that account.")
    : t("If that is you, the organiser may have a slip for you, with your private code.");
  return new Promise((resolve) => {
    const useCode = () => {
      dialog.close();
      askForCode(hall);
    };
    const enter = () => {
      resolve(true);
      dialog.close();
    };
    const ways = listed.registered ? [] : [button(t("I have a code"), useCode, "primary")];
    const dialog = showPage(title, [make("p", {}, advice), ...ways, button(t("Enter anyway"), enter)], t("Cancel"));
    dialog.addEventListener("close", () => resolve(false));
  });
}

/** @param {Hall} hall */
function askForCode(hall) {
  const code = make("input", {
    type: "text",
    required: true,
    placeholder: "7GQ2-M9XD-41AB",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: false,
  });
  const help = aside(t("It is on your slip, or under My private code on the device that you entered with."));
  // A whole private link will do as well.
  const signIn = () => hall.signIn(code.value.split("#").at(-1) ?? "");
  showForm(t("Your private code"), [field(t("Code"), code), help], t("Carry on"), signIn);
}
