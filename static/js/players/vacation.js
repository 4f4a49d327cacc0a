// The account page's time off from slow games.

import { request } from "../site/api.js";
import { t } from "../text/translate.js";
import { attempt } from "../ui/attempt.js";
import { byId, inputById, onSubmit } from "../ui/dom.js";
import { moment } from "./phrases.js";

/** @import { Vacation } from "../../protocol.js" */

/** @param {Vacation} vacation */
function draw({ days_left, until }) {
  const away = until ? t("You are away until {time}.", { time: moment(until) }) : "";
  const left = t("You have {days, plural, one {# day} other {# days}} left this year.", { days: days_left });
  byId("vacation-state").textContent = `${away} ${left}`.trim();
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
  onSubmit(byId("vacation"), () => attempt(byId("leave"), t("Starting…"), problem, leave));
  byId("return").onclick = () => attempt(byId("return"), t("Ending…"), problem, () => take(0));
  draw(vacation);
}
