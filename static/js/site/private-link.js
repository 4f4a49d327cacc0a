// The dialog that shows a link which stands for its holder, to copy or to scan.

import { t } from "../text/translate.js";
import { showPage } from "../ui/dialog.js";
import { button, copyLink, make, setText } from "../ui/dom.js";
import { RequestError } from "./api.js";
import { ROOT } from "./site.js";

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
  const copy = button(t("Copy"), () => copyLink(input, (text) => setText(said, text)), "primary");
  const image = make("img", { className: "qr", width: 200, height: 200, alt: t("QR code of the private link") });
  const row = make("div", { className: "inline-form" }, input, copy);
  const dialog = showPage(title, [...explanation, row, said, image, ...afterword]);
  try {
    image.src = URL.createObjectURL(await secretQrCode(link));
    dialog.addEventListener("close", () => URL.revokeObjectURL(image.src));
  } catch {
    image.remove();
  }
}

/**
 * The QR code of a link that must not appear in a URL.
 * @param {string} link
 */
export async function secretQrCode(link) {
  const response = await fetch(new URL("api/qr", ROOT), { method: "POST", body: link });
  if (!response.ok) throw new RequestError("unreachable", t("the QR code could not be made"));
  return response.blob();
}
