// What the forms for signing in and signing up share.

import { account, setAccount } from "../site/account.js";
import { request } from "../site/api.js";
import { showNav } from "../site/nav.js";
import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { byId, ignoreDoubleClicks, inputById, onSubmit } from "../ui/dom.js";

/** @import { SignedIn, Site } from "../../protocol.js" */

/** The page that the player came from, if it is one of this server's, and otherwise the front page. */
export function destination() {
  const wanted = new URLSearchParams(location.search).get("to") ?? "";
  const url = URL.canParse(wanted, ROOT) ? new URL(wanted, ROOT) : ROOT;
  const isOurs = url.href.startsWith(ROOT.href);
  return isOurs && !url.href.startsWith(`${ROOT.href}sign-`) ? url : ROOT;
}

/** If the server does not say, the form is offered, and its answer will tell. */
export async function areSignUpsOpen() {
  const site = /** @type {Site | undefined} */ (await request("api/server").catch(() => undefined));
  return site?.sign_ups ?? true;
}

/**
 * @param {string} route Where the name and the password go.
 * @param {string} doing
 * @param {(name: string) => Promise<void>} signedIn
 */
export function offerForm(route, doing, signedIn) {
  if (account()) return location.replace(destination());
  const password = inputById("password");
  const send = async () => {
    const body = JSON.stringify({ name: inputById("name").value.trim(), password: password.value });
    const { token, name } = /** @type {SignedIn} */ (await request(route, { body, token: "" }));
    setAccount({ token, name, blocked: [] });
    if (!account())
      throw new Error(t("this browser does not let the site store anything, so it cannot stay signed in"));
    // A password manager offers to save only what is in a password's field.
    password.type = "password";
    await signedIn(name);
  };
  showNav();
  ignoreDoubleClicks();
  /** @type {HTMLAnchorElement} */ (byId("other-form")).search = location.search;
  byId("reveal").onchange = () => (password.type = inputById("reveal").checked ? "text" : "password");
  onSubmit(byId("credentials"), () => attempt(byId("submit"), doing, byId("problem"), send));
  byId("submit").removeAttribute("disabled");
}
