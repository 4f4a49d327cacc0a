// The choice of language, at the foot of a page. `language.js` reads it as each page opens.

import { t } from "../text/translate.js";
import { capitalised } from "../text/words.js";
import { make } from "../ui/dom.js";
import { stored } from "./site.js";

/** @param {string} code */
const ownName = (code) => capitalised(new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code);

export function languageMenu() {
  const codes = document.documentElement.dataset.languages?.split(" ") ?? [];
  const chosen = stored("localStorage", "language");
  const options = codes.map((code) =>
    make("option", { value: code, lang: code, selected: code === chosen }, ownName(code)),
  );
  const menu = make("select", { id: "language" }, new Option(t("As in the browser"), ""), ...options);
  menu.onchange = () => {
    stored("localStorage", "language", menu.value || null);
    location.reload();
  };
  const note = t(
    "Languages other than English are machine translations. Games’ names and rules, and the server’s messages, stay in English.",
  );
  const label = make("label", { htmlFor: menu.id }, t("Language"));
  return make("footer", { className: "language" }, label, menu, make("small", { className: "soft" }, note));
}
