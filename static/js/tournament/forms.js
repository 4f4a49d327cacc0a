// Dialogs that ask the server for something, and stay open to say why if it refuses.

import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { showDialog } from "../ui/dialog.js";
import { button, make, onSubmit } from "../ui/dom.js";

/**
 * @param {string} title
 * @param {Node[]} contents
 * @param {string} verb
 * @param {() => Promise<unknown>} action
 */
export function showForm(title, contents, verb, action) {
  const opener = document.activeElement?.id ?? "";
  const submit = make("button", { className: "primary" }, verb);
  const { dialog, form, problem } = showDialog(title, contents, (close) => [button(t("Cancel"), close), submit]);
  // The row that it was opened from may have been redrawn since.
  dialog.addEventListener("close", () => {
    if (!document.querySelector("dialog")) document.getElementById(opener)?.focus({ preventScroll: true });
  });
  let isBusy = false;
  /**
   * @param {HTMLElement} control
   * @param {() => Promise<unknown>} deed
   */
  async function run(control, deed) {
    if (isBusy) return;
    isBusy = true;
    await attempt(control, t("Sending…"), problem, () => deed().then(() => dialog.close()));
    isBusy = false;
  }
  onSubmit(form, () => run(submit, action));
  return run;
}

/**
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {() => Promise<unknown>} action
 */
export const confirm = (title, text, verb, action) => void showForm(title, [make("p", {}, text)], verb, action);

/**
 * A checkbox or a radio button, with its words after it.
 * @param {HTMLInputElement} input
 * @param {(Node | string)[]} words
 */
export const choice = (input, ...words) => make("label", { className: "choice" }, input, make("span", {}, ...words));

/** @param {string} text */
export const aside = (text) => make("p", { className: "soft" }, text);
