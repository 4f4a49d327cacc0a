// The client's own words, in the page's language. A message is written where it is used, in English, as ICU
// MessageFormat, and is its own key in each catalogue. Importing this translates the text of the page's HTML.

import { IntlMessageFormat } from "../vendor/intl-messageformat.js";

/** Tests of wording run without a page, and so in English. */
const page = globalThis.document?.documentElement;

const catalogue = await fetchCatalogue();

export const language = catalogue.size ? page.lang : "en";

/** For `Intl`: the language, with the browser's region for it if it has one. */
export const locale = (page && navigator.languages.find(isRegionalForm)) ?? language;

/**
 * A system's own name for a locale, such as `en-US@posix`, is none, and `Intl` would throw at it.
 * @param {string} tag
 */
function isRegionalForm(tag) {
  return tag.startsWith(`${language}-`) && /^[a-z]+-([A-Z]{2}|\d{3})$/.test(tag);
}

/** @type {Map<string, IntlMessageFormat>} */
const parsed = new Map();

/**
 * A message in the page's language, such as `t("{name} has {n, plural, one {# card} other {# cards}}.", { name, n })`.
 * Whatever follows a `|` is not shown. It tells a translator which sense is meant, as in `t("Draw|result")`.
 * @param {string} message It must be written out here, so that `npm run words` finds it.
 * @param {Record<string, string | number | boolean | null | undefined>} [values]
 */
export const t = (message, values) => parts(message, values).join("");

/**
 * A message with elements in it. A value may be an element, or for a `<tag>` a function that wraps the tag's contents.
 * @param {string} message
 * @param {Record<string, string | number | Node | ((contents: (string | Node)[]) => Node)>} values
 */
export const rich = (message, values) => parts(message, values);

/**
 * @param {string} message
 * @param {Record<string, unknown>} [values]
 */
function parts(message, values) {
  const translation = catalogue.get(digest(message));
  try {
    if (translation) return format(translation, values);
  } catch (error) {
    console.warn("A translation is faulty:", translation, error);
  }
  return format(message.split("|")[0], values);
}

/**
 * @param {string} pattern
 * @param {Record<string, unknown>} [values]
 */
function format(pattern, values) {
  const formatter = parsed.get(pattern) ?? new IntlMessageFormat(pattern, locale);
  parsed.set(pattern, formatter);
  return [formatter.format(values)].flat();
}

/**
 * What stands for a message in the catalogue that the server sends, as this page has the English already: its FNV-1a hash.
 * @param {string} message
 */
export function digest(message) {
  let hash = 0x811c9dc5;
  for (let index = 0; index < message.length; index++) hash = Math.imul(hash ^ message.charCodeAt(index), 0x01000193);
  return String(hash >>> 0);
}

/**
 * It is empty for English, or if it cannot be had.
 * @returns {Promise<Map<string, string>>}
 */
async function fetchCatalogue() {
  const link = page?.querySelector("link#catalogue");
  if (!link) return new Map();
  try {
    const response = await fetch(/** @type {HTMLLinkElement} */ (link).href);
    return new Map(Object.entries(await response.json()));
  } catch {
    return new Map();
  }
}

/** @param {string} text */
const lookUp = (text) => (catalogue.has(digest(text)) ? parts(text).join("") : text);

/** @param {string | null} text */
const squeezed = (text) => (text ?? "").replace(/\s+/g, " ").trim();

/** @param {Element} element */
function translateElement(element) {
  for (const attribute of element.attributes) {
    if (["aria-label", "placeholder", "title", "alt"].includes(attribute.name))
      attribute.value = lookUp(attribute.value);
  }
  if (element.hasAttribute("data-sentence")) return translateSentence(element);
  for (const node of element.childNodes) {
    if (node instanceof Element) translateElement(node);
    else if (node instanceof Text) node.data = node.data.replace(/\S(.*\S)?/s, (text) => lookUp(squeezed(text)));
  }
}

/**
 * An element with `data-sentence` is one message, in which its children are tags: `New here? <a>Sign up</a>.`
 * @param {Element} element
 */
function translateSentence(element) {
  const written = [...element.childNodes].map((node) =>
    node instanceof Element ? `<${node.localName}>${node.textContent}</${node.localName}>` : node.textContent,
  );
  const tags = [...element.children].map((child) => {
    const fill = (/** @type {string[]} */ contents) => Object.assign(child, { textContent: contents.join("") });
    return [child.localName, fill];
  });
  element.replaceChildren(...parts(squeezed(written.join("")), Object.fromEntries(tags)));
}

if (page?.dataset.untranslated) {
  page.lang = language;
  document.title = lookUp(page.dataset.untranslated);
  translateElement(document.body);
  delete page.dataset.untranslated;
}
