// The door of a server that admits only those who have its invitation code.

import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { showDialog } from "../ui/dialog.js";
import { make, onSubmit } from "../ui/dom.js";
import { field } from "../ui/fields.js";
import { ROOT } from "./site.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** @type {Promise<never> | undefined} Several requests may be refused at once, and one dialog answers them all. */
let asking;

export function askForCode() {
  asking ??= new Promise(showForm);
  return asking;
}

function showForm() {
  dropCookie();
  const code = make("input", { type: "text", required: true, autocapitalize: "none", spellcheck: false });
  const contents = [make("p", {}, t("Ask whoever runs this server for its code.")), field(t("Invitation code"), code)];
  const enter = make("button", { className: "primary" }, t("Enter|the site"));
  const { dialog, form, problem } = showDialog(t("By invitation only"), contents, () => [enter]);
  // Nothing works behind it.
  dialog.onclose = () => dialog.showModal();
  onSubmit(form, async () => {
    problem.textContent = "";
    setCookie(code.value.trim(), YEAR_SECONDS);
    const answer = await fetch(new URL("api/server", ROOT)).catch(() => undefined);
    if (answer?.ok) return location.reload();
    dropCookie();
    const refusal = await answer?.json().catch(() => undefined);
    problem.textContent = sentence(refusal?.message ?? t("the server is not answering; try again in a moment"));
    code.select();
  });
}

/** A wrong code that stayed would count as a guess with every request. */
const dropCookie = () => setCookie("", 0);

/**
 * @param {string} code
 * @param {number} seconds
 */
function setCookie(code, seconds) {
  const attributes = [`path=${ROOT.pathname}`, `max-age=${seconds}`, "samesite=strict"];
  if (ROOT.protocol === "https:") attributes.push("secure");
  document.cookie = [`boardroom-invitation=${encodeURIComponent(code)}`, ...attributes].join("; ");
}
