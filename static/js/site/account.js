// Who is signed in at this browser.

import { forgetAccountTickets } from "./memory.js";
import { ROOT, stored } from "./site.js";

/** @typedef {{ token: string, name: string, blocked: string[] }} Account */

/** @returns {Account | null} */
export const account = () => stored("localStorage", "account");

/** @param {Account | null} value */
export function setAccount(value) {
  stored("localStorage", "account", value);
  // The browser tells only the other tabs.
  dispatchEvent(new Event("storage"));
}

/** Leaves nothing of the account in this browser. */
export function forgetAccount() {
  forgetAccountTickets();
  setAccount(null);
}

/**
 * Calls the listener after someone has signed in or out, in this tab or another.
 * @param {() => void} listener
 */
export function onAccountChange(listener) {
  let known = account()?.token;
  const check = () => {
    if (account()?.token === known) return;
    known = account()?.token;
    listener();
  };
  for (const type of ["storage", "pageshow"]) addEventListener(type, check);
}

/** @param {string | URL} [returnTo] A page of this server. Its fragment, which may be a secret, is left off. */
export function signInUrl(returnTo = location.href) {
  const to = String(returnTo).split("#")[0].replace(ROOT.href, "");
  return new URL(`sign-in${to && `?${new URLSearchParams({ to })}`}`, ROOT);
}

/** Asks for the code of a server that answered `needs_invitation`, and reloads the page. It never resolves. */
export const askForInvitation = () => import("./invitation.js").then((module) => module.askForCode());

// Each tab has tickets of its own.
onAccountChange(() => account() || forgetAccountTickets());
