// The slips that the organiser prints and hands out, each with one entrant's private code.

import { secretQrCode } from "../site/private-link.js";
import { rich, t } from "../text/translate.js";
import { spacedCode } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { showDialog } from "../ui/dialog.js";
import { button, make } from "../ui/dom.js";
import { aside } from "./forms.js";
import { keysOf } from "./keys.js";
import { invitation } from "./routes.js";
import { privateLink } from "./sharing.js";

/** @import { Slip, Tournament } from "../../protocol.js" */

/**
 * The slips that this browser has kept for those who are still entered, under their present names.
 * @param {Tournament} tournament
 * @returns {Slip[]}
 */
export function keptSlips({ code, entrants }) {
  const tokens = new Map(keysOf(code).slips.map(({ entrant, token }) => [entrant, token]));
  return entrants.flatMap(({ id, name }) => {
    const token = tokens.get(id);
    return token ? [{ entrant: id, name, token }] : [];
  });
}

/**
 * @param {Tournament} tournament
 * @param {Slip} slip
 */
function paper(tournament, { name, token }) {
  const address = invitation(tournament).replace(/^http:\/\//, "");
  const words = make(
    "div",
    {},
    make("strong", { className: "holder" }, name),
    make("p", { className: "event" }, tournament.name),
    make("p", {}, ...rich("Tournament code {code}", { code: make("b", {}, spacedCode(tournament.code)) })),
    make(
      "p",
      {},
      ...rich("Scan this, or go to {address} and press “I have a code”. Your private code is", {
        address: make("b", {}, address),
      }),
    ),
    make("p", { className: "private-code" }, token),
  );
  return make(
    "li",
    { className: "slip" },
    words,
    make("img", { alt: t("QR code for {name}", { name }), hidden: true }),
  );
}

/**
 * Shows some slips. While it does, printing the page prints only them.
 * @param {Tournament} tournament
 * @param {Slip[]} slips
 */
export function showSlips(tournament, slips) {
  const papers = () => slips.map((slip) => paper(tournament, slip));
  const preview = make("ul", { className: "slips" }, ...papers());
  const sheet = make("ul", { className: "slips printed" }, ...papers());
  const closing = new AbortController();

  /** @param {number} index */
  async function addQrCode(index) {
    const images = [preview, sheet].flatMap((list) => list.children[index].querySelector("img") ?? []);
    if (images[0].src) return;
    const src = URL.createObjectURL(await secretQrCode(privateLink(tournament, slips[index].token)));
    closing.signal.addEventListener("abort", () => URL.revokeObjectURL(src));
    await Promise.all(images.map((image) => Object.assign(image, { src, hidden: false }).decode()));
  }
  async function addQrCodes() {
    for (let index = 0; index < slips.length && !closing.signal.aborted; index++) await addQrCode(index);
  }
  // Printing tries again for any that are missing, and says what is wrong.
  const firstTry = addQrCodes().catch(() => {});
  async function printAll() {
    await firstTry.then(addQrCodes);
    if (!closing.signal.aborted) print();
  }

  const printButton = button(t("Print"), () => attempt(printButton, t("Preparing…"), problem, printAll), "primary");
  const advice = aside(t("Whoever has a slip can play under its name. Only this browser can show these again."));
  const buttons = (/** @type {() => void} */ close) => [button(t("Close"), close), printButton];
  const { dialog, body, problem } = showDialog(
    t("{n, plural, one {# slip} other {# slips}}", { n: slips.length }),
    [advice, preview],
    buttons,
  );
  body.tabIndex = 0;
  printButton.focus();
  document.body.append(sheet);
  dialog.addEventListener("close", () => {
    closing.abort();
    sheet.remove();
  });
}
