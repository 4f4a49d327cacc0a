// The routes about the signed-in player's own account that several pages use.

import { account, setAccount } from "./account.js";
import { request } from "./api.js";

/** @import { Me } from "../../protocol.js" */

/** Reads the account, and brings the browser's list of those whom it has blocked up to date. */
export async function readMe() {
  const token = account()?.token;
  const me = /** @type {Me} */ (await request("api/me"));
  if (token && token === account()?.token) setAccount({ token, name: me.name, blocked: me.blocked });
  return me;
}

/**
 * @param {string} name
 * @param {boolean} isBlocked
 */
export async function setBlocked(name, isBlocked) {
  await request(`api/me/blocks/${encodeURIComponent(name)}`, { method: isBlocked ? "PUT" : "DELETE" });
  return readMe();
}
