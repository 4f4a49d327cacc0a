// The dialog that shows a link which stands for its holder, to copy or to scan.

import { secretQrCode } from "../api.js";
import { showPage } from "../dialog.js";
import { button, make, setText } from "../dom.js";
import { t } from "../translate.js";
import { copy } from "./invite.js";

/**
 * @param {string} title
 * @param {string} link
 * @param {Node[]} explanation
 * @param {Node[]} [afterword]
 */
export async function showSecretLink(title, link, explanation, afterword = []) {
  const input = make("input", {
    readOnly: true,
    value: link,
    ariaLabel: t("Private link"),
    onfocus: () => input.select(),
  });
  const said = make("p", { role: "status" });
  const copyLink = button(t("Copy"), () => copy(input, (text) => setText(said, text)), "primary");
  const image = make("img", { className: "qr", width: 200, height: 200, alt: t("QR code of the private link") });
  const row = make("div", { className: "inline-form" }, input, copyLink);
  const dialog = showPage(title, [...explanation, row, said, image, ...afterword]);
  try {
    image.src = URL.createObjectURL(await secretQrCode(link));
    dialog.addEventListener("close", () => URL.revokeObjectURL(image.src));
  } catch {
    image.remove();
  }
}
