// Dates, ratings and players' names, as the pages about players show them.

import { profileUrl } from "../site/api.js";
import { PROSE_LOCALE } from "../text/words.js";
import { make } from "../ui/dom.js";

/** @import { Rating } from "../../protocol.js" */

/** @param {string} time */
export const day = (time) => new Date(time).toLocaleDateString(PROSE_LOCALE, { dateStyle: "medium" });

/** @param {string} time */
export const moment = (time) =>
  new Date(time).toLocaleString(PROSE_LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** @param {Rating} rating */
export const ratingText = ({ rating, provisional }) => `${Math.round(rating)}${provisional ? "?" : ""}`;

/** @param {number} change */
export const signed = (change) => `${change < 0 ? "−" : "+"}${Math.abs(change)}`;

/** @param {string} name A registered player's. */
export const playerLink = (name) => make("a", { href: profileUrl(name).href }, make("bdi", {}, name));

/** @param {(string | number)[]} values */
export const cells = (...values) => values.map((value) => make("td", {}, String(value)));
