// The account page's time off from slow games.

import { request } from "../api.js";
import { attempt } from "../attempt.js";
import { byId, inputById, onSubmit } from "../dom.js";
import { count } from "../words.js";
import { moment } from "./phrases.js";

/** @import { Vacation } from "../../protocol.js" */

/** @param {Vacation} vacation */
function draw({ days_left, until }) {
  const away = until ? `You are away until ${moment(until)}. ` : "";
  byId("vacation-state").textContent = `${away}You have ${count(days_left, "day")} left this year.`;
  byId("vacation").hidden = until !== null || days_left === 0;
  byId("return").hidden = until === null;
  inputById("days").max = String(days_left);
}

/** @param {number} days */
async function take(days) {
  draw(/** @type {Vacation} */ (await request("api/me/vacation", { method: "PUT", body: JSON.stringify({ days }) })));
  byId(days ? "return" : "days").focus();
}

/** @param {Vacation} vacation */
export function showVacation(vacation) {
  const problem = byId("vacation-problem");
  const leave = () => take(inputById("days").valueAsNumber);
  onSubmit(byId("vacation"), () => attempt(byId("leave"), "Starting…", problem, leave));
  byId("return").onclick = () => attempt(byId("return"), "Ending…", problem, () => take(0));
  draw(vacation);
}
