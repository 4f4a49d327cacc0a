// What a room shows of registered players: their names, their ratings, and challenges between them.

import { account } from "../site/account.js";
import { profileUrl, request } from "../site/api.js";
import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";

/** @import { Challenge, Profile } from "../../protocol.js" */

const FIRST_RATING = 1500;

/**
 * A name. That of an account is a link with a badge, which no typed name can be.
 * @param {string} name
 */
export function nameTag(name, isRegistered = false) {
  const text = make("bdi", {}, name);
  if (!isRegistered) return text;
  const { href } = profileUrl(name);
  // Another tab, since a clock may be running in this one.
  return make("a", { className: "registered", href, target: "_blank", title: t("Registered player") }, text);
}

/**
 * A player's rating at a game, with a question mark while it is provisional. It is empty if it cannot be had.
 * @param {string} name
 * @param {string} game
 */
export async function fetchRating(name, game) {
  try {
    const { ratings } = /** @type {Profile} */ (await request(`api/players/${encodeURIComponent(name)}`));
    const { rating = FIRST_RATING, provisional = true } = ratings[game] ?? {};
    return `${Math.round(rating)}${provisional ? "?" : ""}`;
  } catch {
    return "";
  }
}

/**
 * Whether a room waits for the answer of whoever is signed in.
 * @param {{ challenge?: Challenge | null }} room
 */
export const isChallenged = ({ challenge }) => challenge?.waiting.includes(account()?.name ?? "") ?? false;
