// The links at the top of every page outside a room, and the line of news under them.

import { t } from "../text/translate.js";
import { byId, make } from "../ui/dom.js";
import { account, onAccountChange, signInUrl } from "./account.js";
import { profileUrl } from "./api.js";
import { languageMenu } from "./language-menu.js";
import { readMe } from "./me.js";
import { ROOT, stored } from "./site.js";

/** @param {string} text */
export function showNotice(text) {
  byId("notice").textContent = text;
}

/**
 * Goes to another page in place of this one, which then says what has happened.
 * @param {URL} url
 * @param {string} notice
 */
export function leaveFor(url, notice) {
  stored("sessionStorage", "notice", notice);
  location.replace(url);
}

/**
 * @param {string} text
 * @param {URL} url
 */
function link(text, url, className = "") {
  return make(
    "a",
    { href: url.href, className, ariaCurrent: url.pathname === location.pathname ? "page" : null },
    text,
  );
}

function draw() {
  const name = account()?.name;
  const signIn = link(t("Sign in"), signInUrl());
  // The address may have changed since, as the archive's does.
  signIn.onclick = () => void (signIn.href = signInUrl().href);
  const own = name
    ? make(
        "span",
        { className: "own-links" },
        link(name, profileUrl(name), "own-name"),
        link(t("Account"), new URL("account", ROOT)),
      )
    : signIn;
  const pages = { tournaments: t("Tournaments"), leaderboards: t("Leaderboards"), archive: t("Archive") };
  const lists = Object.entries(pages).map(([path, text]) => link(text, new URL(path, ROOT)));
  byId("nav").replaceChildren(...lists, own);
}

export function showNav() {
  document.body.append(languageMenu());
  draw();
  showNotice(stored("sessionStorage", "notice") ?? "");
  stored("sessionStorage", "notice", null);
  onAccountChange(() => {
    draw();
    showNotice(account() ? "" : t("You have been signed out."));
  });
  // This finds out if the account was signed out elsewhere. Any other failure, the page's own requests will report.
  if (account()) readMe().catch(() => {});
}
