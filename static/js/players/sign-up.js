// The page for making an account.

import { byId, inputById } from "../dom.js";
import { usualName } from "../memory.js";
import { leaveFor } from "../nav.js";
import { ROOT } from "../site.js";
import { count, sentence } from "../words.js";
import { claim, guestGames } from "./claims.js";
import { areSignUpsOpen, destination, offerForm } from "./credentials.js";

async function signedUp() {
  try {
    await claim(guestGames());
    location.replace(destination());
  } catch (error) {
    leaveFor(new URL("account", ROOT), `You have an account, but your games are not yet in it. ${sentence(error)}`);
  }
}

/** @param {boolean} areOpen */
function showWhetherOpen(areOpen) {
  byId("credentials").hidden = !areOpen;
  byId("closed").hidden = areOpen;
}

const kept = guestGames().length;
if (kept) byId("kept").textContent = `It keeps the ${count(kept, "game")} that you have played in this browser.`;
inputById("name").value ||= usualName();
offerForm("api/players", "Making it…", signedUp);
areSignUpsOpen().then(showWhetherOpen);
