// The account page's list of blocked players.

import { setBlocked } from "../site/me.js";
import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { button, byId, inputById, make, onSubmit } from "../ui/dom.js";
import { playerLink } from "./phrases.js";

/** @param {string} name */
function row(name) {
  const unblock = async () => {
    draw((await setBlocked(name, false)).blocked);
    byId("block-button").focus();
  };
  const control = button(
    t("Unblock"),
    () => attempt(control, t("Unblocking…"), byId("block-problem"), unblock),
    "quiet",
  );
  control.ariaLabel = t("Unblock {name}", { name });
  return make("li", {}, playerLink(name), control);
}

/** @param {string[]} names */
function draw(names) {
  byId("blocked").replaceChildren(...names.map(row));
  byId("blocked").hidden = !names.length;
}

async function block() {
  const input = inputById("block-name");
  // A browser would take a name of dots for a part of the path.
  if (/^[\s.]*$/.test(input.value)) throw new Error(t("give the name of the player to block"));
  draw((await setBlocked(input.value.trim(), true)).blocked);
  input.value = "";
}

/** @param {string[]} names */
export function showBlocked(names) {
  onSubmit(byId("block"), () => attempt(byId("block-button"), t("Blocking…"), byId("block-problem"), block));
  draw(names);
}
