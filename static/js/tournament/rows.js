// Lists and tables that change while they are being read and used.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";

/** @typedef {{ text: string, title?: string }} Column */
/** @typedef {{ element: HTMLElement, body: HTMLElement, setColumns: (columns: Column[]) => void }} LiveTable */

/** @type {WeakMap<Element, string>} What each row was made from. */
const madeFrom = new WeakMap();

/**
 * Gives an element one child for each item. The child of an item that has not changed stays in place, so a click or a
 * selection in it is not lost. If the focus was in one that has, it goes to the control with the same `id`.
 * @template T
 * @param {Element} parent
 * @param {T[]} items Everything that the children depend on, as JSON.
 * @param {(item: T) => Element} build
 */
export function fillRows(parent, items, build) {
  const focused = parent.contains(document.activeElement) ? document.activeElement : null;
  const spare = new Map([...parent.children].map((row) => [madeFrom.get(row), row]));
  const rows = items.map((item) => {
    const facts = JSON.stringify(item);
    const row = spare.get(facts) ?? build(item);
    spare.delete(facts);
    madeFrom.set(row, facts);
    return row;
  });
  const wanted = new Set(rows);
  for (const row of [...parent.children]) if (!wanted.has(row)) row.remove();
  let next = parent.firstElementChild;
  for (const row of rows) {
    if (row === next) next = row.nextElementSibling;
    else parent.insertBefore(row, next);
  }
  if (focused && focused !== document.activeElement) {
    const successor = document.getElementById(focused.id) ?? parent.closest("[tabindex]");
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }
}

/**
 * An empty table, and a way to give it its columns' headings.
 * @param {string} className
 * @returns {LiveTable}
 */
export function liveTable(className) {
  const head = make("tr");
  const body = make("tbody");
  const element = make("table", { className }, make("thead", {}, head), body);
  /** @param {Column} column */
  const heading = ({ text, title }) => make("th", { scope: "col" }, title ? make("abbr", { title }, text) : text);
  /** @param {Column[]} columns */
  const setColumns = (columns) => fillRows(head, columns, heading);
  return { element, body, setColumns };
}

/**
 * A name, which is isolated so that right-to-left letters in it cannot reorder a result.
 * @param {string} name
 */
export const nameTag = (name) => make("bdi", {}, name);

/**
 * A name in a table of results, which is marked if its owner has withdrawn.
 * @param {string} name
 * @param {boolean} hasLeft
 */
export const markedName = (name, hasLeft) =>
  hasLeft ? [nameTag(name), make("small", { className: "soft withdrawn" }, ` ${t("withdrawn")}`)] : [nameTag(name)];
