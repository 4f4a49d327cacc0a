// Modal dialogs.

import { button, make } from "./dom.js";

/**
 * Shows a dialog, which leaves the page when it is closed.
 * @param {string} title
 * @param {Node[]} contents
 * @param {(close: () => void) => HTMLElement[]} buttons
 */
export function showDialog(title, contents, buttons) {
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const row = make("div", { className: "buttons" }, ...buttons(() => dialog.close()));
  const form = make("form", { className: "stack" }, make("h2", {}, title), ...contents, row);
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, form };
}

/**
 * Asks before something that cannot be taken lightly. The focus starts on the safe answer.
 * @param {string} title
 * @param {string} text
 * @param {string} verb
 * @param {() => void} action
 */
export function askFirst(title, text, verb, action) {
  const agree = (/** @type {() => void} */ close) => () => {
    close();
    action();
  };
  const buttons = (/** @type {() => void} */ close) => [button("Cancel", close), button(verb, agree(close), "primary")];
  return showDialog(title, [make("p", {}, text)], buttons).dialog;
}
