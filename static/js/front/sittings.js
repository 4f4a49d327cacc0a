// The games in play that the server lists for the account, and the challenges to it.

import { account } from "../site/account.js";
import { request } from "../site/api.js";
import { t } from "../text/translate.js";
import { clockName, list, spacedCode } from "../text/words.js";
import { opponents, turnText } from "./own-game.js";

/** @import { Sitting, Sittings } from "../../protocol.js" */
/** @import { OwnGame } from "./own-game.js" */

/** @param {Sitting} sitting */
function state({ your_turn, players, seats, challenge }) {
  if (challenge?.waiting.length) return t("Waiting for {names} to accept", { names: list(challenge.waiting) });
  const hasFreeSeat = players.some(({ kind, name }) => kind === "human" && name === null);
  if (hasFreeSeat && challenge?.declined.length)
    return t("{names} {n, plural, other {declined}}", {
      names: list(challenge.declined),
      n: challenge.declined.length,
    });
  const others = [...players.keys()].filter((seat) => !seats.includes(seat));
  if (your_turn || others.length === 1) return turnText(your_turn, players, others[0]);
  return hasFreeSeat ? t("Waiting for a player") : t("Their turn");
}

/**
 * @param {Sitting} sitting
 * @param {string} name The account's.
 * @returns {OwnGame}
 */
function fromSitting(sitting, name) {
  const { code, players, seats, settings, clock, rated, left, challenge } = sitting;
  const challenger = seats.length ? undefined : challenge?.by;
  const terms = [clock && clockName(clock), rated && t("rated")];
  return {
    ticket: { code, token: "", name, watch: !challenger },
    title: sitting.name,
    facts: challenger ? [...terms, settings] : [opponents(players, seats), ...terms, spacedCode(code)],
    state: state(sitting),
    isMyTurn: sitting.your_turn,
    deadline: left === null ? null : Date.now() + left,
    challenger,
  };
}

/** There are none for a guest, nor if the account has changed while the server was answering. */
export async function readSittings() {
  const player = account();
  if (!player) return [];
  const { games } = /** @type {Sittings} */ (await request("api/me/games"));
  return account()?.token === player.token ? games.map((sitting) => fromSitting(sitting, player.name)) : [];
}
