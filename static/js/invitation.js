// The door of a server that admits only those who have its invitation code.

import { showDialog } from "./dialog.js";
import { make, onSubmit } from "./dom.js";
import { field } from "./fields.js";
import { ROOT } from "./site.js";

const YEAR_SECONDS = 365 * 24 * 3600;

/** @type {Promise<never> | undefined} Several requests may be refused at once, and one dialog answers them all. */
let asking;

export function askForCode() {
  asking ??= new Promise(showForm);
  return asking;
}

function showForm() {
  const code = make("input", { type: "text", required: true, autocapitalize: "none", spellcheck: false });
  const contents = [make("p", {}, "Ask whoever runs this server for its code."), field("Invitation code", code)];
  const enter = make("button", { className: "primary" }, "Enter");
  const { dialog, form, problem } = showDialog("By invitation only", contents, () => [enter]);
  // Nothing works behind it.
  dialog.onclose = () => dialog.showModal();
  onSubmit(form, async () => {
    problem.textContent = "";
    setCookie(code.value.trim());
    const answer = await fetch(new URL("api/server", ROOT)).catch(() => undefined);
    if (answer?.ok) return location.reload();
    const isWrong = answer?.status === 403;
    problem.textContent = isWrong ? "That is not the code." : "The server is not answering. Try again in a moment.";
    code.select();
  });
}

/** @param {string} code */
function setCookie(code) {
  const attributes = [`path=${ROOT.pathname}`, `max-age=${YEAR_SECONDS}`, "samesite=strict"];
  if (ROOT.protocol === "https:") attributes.push("secure");
  document.cookie = [`boardroom-invitation=${encodeURIComponent(code)}`, ...attributes].join("; ");
}
