// The controls of a form.

import { t } from "../text/translate.js";
import { make } from "./dom.js";

/** @import { OptionSpec } from "../../protocol.js" */

/**
 * @param {string} label
 * @param {HTMLElement} input
 * @param {string | Node} [help]
 */
export function field(label, input, help = "") {
  return make("label", { className: "field" }, label, input, help && make("small", {}, help));
}

/**
 * @param {Record<string, string>} labels
 * @param {string} chosen
 */
export function select(labels, chosen) {
  const options = Object.entries(labels).map(([value, text]) => new Option(text, value, false, value === chosen));
  return make("select", {}, ...options);
}

export const checkbox = (checked = false) => make("input", { type: "checkbox", checked });

/** @param {string} [value] */
export const nameInput = (value = "") => make("input", { type: "text", value, maxLength: 40, autocomplete: "off" });

/**
 * The control for one of a game's options. A number's is plain text, as a number input silently drops the x of 7x7.
 * @param {OptionSpec} spec
 * @param {string | number} [value]
 */
export function optionControl(spec, value = "default" in spec ? spec.default : "") {
  if (spec.type === "text") return make("input", { type: "text", value: String(value), placeholder: t("Optional") });
  if (spec.type === "decimal") return make("input", { type: "text", required: true, value: String(value) });
  if (spec.type === "choice") {
    return select(Object.fromEntries(spec.values.map((word) => [word, spec.labels?.[word] ?? word])), String(value));
  }
  const input = make("input", { type: "text", inputMode: "numeric", required: true, value: String(value) });
  const form = spec.is_side ? /^\s*(\d+)\s*(?:[x×]\s*\1\s*)?$/i : /^\s*(\d+)\s*$/;
  input.oninput = () => {
    const number = Number(form.exec(input.value)?.[1]);
    const isAllowed = number >= spec.min && number <= spec.max;
    input.setCustomValidity(
      isAllowed ? "" : t("Give a whole number from {min} to {max}.", { min: spec.min, max: spec.max }),
    );
  };
  return input;
}
