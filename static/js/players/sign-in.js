// The page for signing in.

import { readMe } from "../site/me.js";
import { showNotice } from "../site/nav.js";
import { t } from "../text/translate.js";
import { byId } from "../ui/dom.js";
import { offerGuestGames } from "./claims.js";
import { areSignUpsOpen, destination, offerForm } from "./credentials.js";

const goOn = () => location.replace(destination());

/** @param {string} name */
async function signedIn(name) {
  // A room needs to know who is blocked, but can do without.
  await readMe().catch(() => {});
  // The computer may be shared, so its guests' games are not taken unasked.
  if (!offerGuestGames(goOn)) return goOn();
  showNotice(t("You are signed in as {name}.", { name }));
  byId("credentials").hidden = true;
  byId("skip").onclick = goOn;
  byId("guest-title").focus();
}

offerForm("api/sessions", t("Signing in…"), signedIn);
areSignUpsOpen().then((areOpen) => (byId("newcomer").hidden = !areOpen));
