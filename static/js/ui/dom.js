// Making and finding elements. Text only ever becomes a text node, so nothing that a user wrote can become markup.

// The page's own text is translated before any script adds a user's to it.
import { t } from "../text/translate.js";

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/**
 * @param {string} label
 * @param {() => void} onclick
 * @param {string} [className]
 */
export function button(label, onclick, className = "") {
  return make("button", { type: "button", className, onclick }, label);
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new TypeError(`the page has no #${id}`);
  return element;
}

/** @param {string} id */
export function inputById(id) {
  return /** @type {HTMLInputElement} */ (byId(id));
}

/**
 * Leaves text that has not changed alone, so that a live region does not repeat it.
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * Dims a control without taking the keyboard's focus from it, as `disabled` would.
 * @param {HTMLElement} element
 * @param {boolean} enabled
 */
export function enable(element, enabled) {
  element.ariaDisabled = String(!enabled);
}

/**
 * Runs a form's action in place of sending it.
 * @param {HTMLElement} form
 * @param {() => void} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * Drops the second click of a double click on a button, which would act twice or land on whatever the first one opened.
 * Buttons inside `.repeats` are meant to be clicked quickly.
 */
export function ignoreDoubleClicks() {
  let beganOnButton = false;
  const buttonOf = (/** @type {MouseEvent} */ { target }) =>
    target instanceof Element && !target.closest(".repeats") && target.closest("button, .button") !== null;
  const drop = (/** @type {MouseEvent} */ event) => {
    if (event.detail === 1) beganOnButton = buttonOf(event);
    if (event.detail < 2 || !(beganOnButton || buttonOf(event))) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  document.addEventListener("mousedown", drop, { capture: true });
  document.addEventListener("click", drop, { capture: true });
}

/**
 * Whether any of an element is in the window.
 * @param {Element} element
 */
export function isInView(element) {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/**
 * Scrolls a list so that an item is in its middle, without scrolling the page.
 * @param {HTMLElement} list
 * @param {HTMLElement | undefined} item
 */
export function reveal(list, item) {
  if (item) list.scrollTop = item.offsetTop - (list.clientHeight - item.offsetHeight) / 2;
}

/**
 * Replaces an element's children only when what they depend on has changed, so that the focus is not lost for nothing.
 * If it would be lost all the same, it goes to `fallback`.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => (Node | string)[]} children
 * @param {HTMLElement} [fallback]
 */
export function refill(element, facts, children, fallback) {
  if (element.dataset.facts === JSON.stringify(facts)) return;
  element.dataset.facts = JSON.stringify(facts);
  if (element.contains(document.activeElement)) fallback?.focus({ preventScroll: true });
  element.replaceChildren(...children());
}

/**
 * Puts the link in a field on the clipboard, and tells how that went.
 * @param {HTMLInputElement} input
 * @param {(text: string) => void} tell
 */
export async function copyLink(input, tell) {
  try {
    await navigator.clipboard.writeText(input.value);
  } catch {
    // Plain HTTP has no clipboard API.
    input.select();
    if (!document.execCommand("copy")) return tell(t("The link is selected. Copy it as you would any text."));
  }
  tell(t("The link is copied."));
}
