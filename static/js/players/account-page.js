// A player's own page: their settings, their password, their data, and the ways out.

import { account, forgetAccount, onAccountChange, signInUrl } from "../site/account.js";
import { RequestError, persistently, request } from "../site/api.js";
import { readMe } from "../site/me.js";
import { leaveFor, showNav, showNotice } from "../site/nav.js";
import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { askFirst, showDialog } from "../ui/dialog.js";
import { button, byId, ignoreDoubleClicks, inputById, make, onSubmit } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { showBlocked } from "./blocked.js";
import { offerGuestGames } from "./claims.js";
import { download } from "./downloads.js";
import { showNotifications } from "./notifications.js";
import { showVacation } from "./vacation.js";

let isLeaving = false;

/** @param {string} notice */
function leave(notice) {
  isLeaving = true;
  forgetAccount();
  leaveFor(ROOT, notice);
}

/** The browser forgets the account even if the server cannot be told, as the next person may be waiting for it. */
async function signOut() {
  try {
    await request("api/sessions/current", { method: "DELETE" });
    leave(t("You are signed out."));
  } catch (error) {
    const isUntold = error instanceof RequestError && error.isPassing;
    leave(
      isUntold ? t("You are signed out in this browser, but the server could not be told.") : t("You are signed out."),
    );
  }
}

async function signOutEverywhere() {
  await request("api/sessions", { method: "DELETE" });
  leave(t("You are signed out on every device."));
}

async function changePassword() {
  const [old, fresh] = [inputById("old-password"), inputById("new-password")];
  byId("password-state").textContent = "";
  await request("api/me/password", { method: "PUT", body: JSON.stringify({ old: old.value, new: fresh.value }) });
  fresh.type = "password";
  /** @type {HTMLFormElement} */ (byId("password")).reset();
  byId("password-state").textContent = t("Your password is changed, and your other devices are signed out.");
}

/** @param {string} name */
function askToDelete(name) {
  const username = make("input", { autocomplete: "username", value: name, hidden: true });
  const password = make("input", { type: "password", autocomplete: "current-password", required: true });
  const warning = t(
    "This deletes {name}, with its ratings, and cannot be undone. Your games stay, without your name.",
    { name },
  );
  const confirm = make("button", { className: "danger" }, t("Delete for good"));
  const contents = [make("p", {}, warning), username, field(t("Password"), password)];
  const { form, problem } = showDialog(t("Delete your account?"), contents, (close) => [
    button(t("Cancel"), close),
    confirm,
  ]);
  const remove = async () => {
    await request("api/me/deletion", { body: JSON.stringify({ password: password.value }) });
    leave(t("Your account is deleted."));
  };
  onSubmit(form, () => attempt(confirm, t("Deleting…"), problem, remove));
}

/** @param {string} name */
function offerActions(name) {
  const problem = byId("data-problem");
  byId("sign-out").onclick = () => attempt(byId("sign-out"), t("Signing out…"), problem, signOut);
  byId("sign-out-everywhere").onclick = () =>
    askFirst(t("Sign out everywhere?"), t("Every device is signed out, this one too."), t("Sign out"), () =>
      attempt(byId("sign-out-everywhere"), t("Signing out…"), problem, signOutEverywhere),
    );
  byId("export").onclick = () =>
    attempt(byId("export"), t("Exporting…"), problem, () => download("api/me/export", `boardroom-${name}.json`));
  byId("delete").onclick = () => askToDelete(name);
}

/** @param {string} name */
function offerNewPassword(name) {
  const change = byId("change-password");
  inputById("username").defaultValue = name;
  byId("reveal").onchange = () => (inputById("new-password").type = inputById("reveal").checked ? "text" : "password");
  onSubmit(byId("password"), () => attempt(change, t("Changing…"), byId("password-problem"), changePassword));
  change.removeAttribute("disabled");
}

/** @param {number} claimed */
function showClaimed(claimed) {
  offerGuestGames(showClaimed);
  showNotice(t("{games, plural, one {# game} other {# games}} added to your account.", { games: claimed }));
}

/** @param {unknown} error */
function showProblem(error) {
  byId("problem").textContent = sentence(error);
}

async function main() {
  const name = account()?.name;
  if (!name) return location.replace(signInUrl());
  showNav();
  ignoreDoubleClicks();
  onAccountChange(() => {
    if (account()) location.reload();
    else if (!isLeaving) leaveFor(signInUrl(), t("You have been signed out."));
  });
  offerActions(name);
  offerNewPassword(name);
  offerGuestGames(showClaimed);
  const me = await persistently(readMe, showProblem);
  byId("problem").textContent = "";
  showVacation(me.vacation);
  showBlocked(me.blocked);
  await showNotifications();
}

main().catch(showProblem);
