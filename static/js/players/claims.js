// Moving the games that were played in this browser as a guest to the account.

import { account } from "../site/account.js";
import { request } from "../site/api.js";
import { amend, hasPart, usualName, visits } from "../site/memory.js";
import { t } from "../text/translate.js";
import { ago } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { byId, make } from "../ui/dom.js";

/** @import { Visit } from "../site/memory.js" */

/** The most that the server takes in one request. */
const BATCH = 50;

/** One visit for each room. Where two people played at this browser, it is that of the one whose name it knows. */
export function guestGames() {
  const own = visits().filter(hasPart);
  const isAccounts = (/** @type {string} */ code) => own.some((visit) => visit.code === code && !visit.token);
  const free = own.filter(({ code, isGone, isUnclaimable }) => !isGone && !isUnclaimable && !isAccounts(code));
  return [...new Set(free.map(({ code }) => code))].map((code) => {
    const inRoom = free.filter((visit) => visit.code === code);
    return inRoom.find(({ name }) => name === usualName()) ?? inRoom[0];
  });
}

/**
 * @param {Visit[]} games
 * @returns {Promise<number>} How many of them the account got.
 */
export async function claim(games) {
  let total = 0;
  for (let first = 0; first < games.length; first += BATCH) {
    const batch = games.slice(first, first + BATCH);
    const body = JSON.stringify({ rooms: batch.map(({ code, token }) => ({ code, token })) });
    const { claimed } = /** @type {{ claimed: string[] }} */ (await request("api/me/claims", { body }));
    for (const visit of batch) {
      const asAccount = { token: "", name: account()?.name, claimedFrom: visit.token };
      amend(visit, claimed.includes(visit.code) ? asAccount : { isUnclaimable: true });
    }
    total += claimed.length;
  }
  return total;
}

/**
 * Lists them for the player to choose from.
 * @param {(claimed: number) => void} done
 * @returns {boolean} Whether there are any.
 */
export function offerGuestGames(done) {
  const choices = guestGames().map((visit) => ({ visit, box: make("input", { type: "checkbox", checked: true }) }));
  const rows = choices.map(({ visit: { title, name, time }, box }) => {
    const text = `${name ? t("{title} as {name}", { title, name }) : title}, ${ago(time)}`;
    return make("li", {}, make("label", { className: "tick" }, box, text));
  });
  const claimChosen = async () => done(await claim(choices.filter(({ box }) => box.checked).map(({ visit }) => visit)));
  byId("guest-list").replaceChildren(...rows);
  byId("guest-games").hidden = !rows.length;
  byId("claim").onclick = () => attempt(byId("claim"), t("Adding…"), byId("claim-problem"), claimChosen);
  return rows.length > 0;
}
