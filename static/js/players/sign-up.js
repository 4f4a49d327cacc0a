// The page for making an account.

import { usualName } from "../site/memory.js";
import { leaveFor } from "../site/nav.js";
import { ROOT } from "../site/site.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { byId, inputById } from "../ui/dom.js";
import { claim, guestGames } from "./claims.js";
import { areSignUpsOpen, destination, offerForm } from "./credentials.js";

async function signedUp() {
  try {
    await claim(guestGames());
    location.replace(destination());
  } catch (error) {
    leaveFor(
      new URL("account", ROOT),
      t("You have an account, but your games are not yet in it. {reason}", { reason: sentence(error) }),
    );
  }
}

/** @param {boolean} areOpen */
function showWhetherOpen(areOpen) {
  byId("credentials").hidden = !areOpen;
  byId("closed").hidden = areOpen;
}

const kept = guestGames().length;
if (kept)
  byId("kept").textContent = t(
    "It keeps the {games, plural, one {# game} other {# games}} that you have played in this browser.",
    { games: kept },
  );
inputById("name").value ||= usualName();
offerForm("api/players", t("Making it…"), signedUp);
areSignUpsOpen().then(showWhetherOpen);
