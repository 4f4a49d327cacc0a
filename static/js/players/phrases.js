// Dates, ratings and players' names, as the pages about players show them.

import { make } from "../dom.js";
import { PROSE_LOCALE } from "../words.js";
import { profileUrl } from "./routes.js";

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
