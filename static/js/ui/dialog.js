// Modal dialogs.

import { t } from "../text/translate.js";
import { button, make } from "./dom.js";

/**
 * Shows a dialog, which leaves the page when it is closed. Its buttons and its `problem` stay in view as it scrolls.
 * @param {string} title
 * @param {Node[]} contents
 * @param {(close: () => void) => HTMLElement[]} buttons
 */
export function showDialog(title, contents, buttons) {
  const dialog = make("dialog", { ariaLabel: title, onclose: () => dialog.remove() });
  const body = make("div", { className: "stack body" }, ...contents);
  const problem = make("p", { className: "problem", role: "alert" });
  const more = make("span", { className: "more soft", ariaHidden: "true" }, t("More below ↓"));
  const row = make("div", { className: "buttons" }, more, ...buttons(() => dialog.close()));
  const form = make("form", {}, make("h2", {}, title), body, problem, row);
  const showMore = () => more.classList.toggle("wanted", body.scrollHeight - body.scrollTop - body.clientHeight > 8);
  body.onscroll = showMore;
  const observer = new ResizeObserver(showMore);
  for (const part of [body, ...body.children]) observer.observe(part);
  dialog.append(form);
  document.body.append(dialog);
  dialog.showModal();
  return { dialog, form, body, problem };
}

/**
 * Shows a dialog that is read from its top, with one button that closes it.
 * @param {string} title
 * @param {Node[]} contents
 * @param {string} [label]
 */
export function showPage(title, contents, label = t("Close")) {
  const { dialog, body } = showDialog(title, contents, (close) => [button(label, close)]);
  body.tabIndex = 0;
  body.scrollTop = 0;
  body.focus();
  return dialog;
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
  const buttons = (/** @type {() => void} */ close) => [
    button(t("Cancel"), close),
    button(verb, agree(close), "primary"),
  ];
  return showDialog(title, [make("p", {}, text)], buttons).dialog;
}
