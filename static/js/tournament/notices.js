// What has been done by hand.

import { t } from "../text/translate.js";
import { PROSE_LOCALE } from "../text/words.js";
import { make } from "../ui/dom.js";
import { aside } from "./forms.js";
import { fillRows } from "./rows.js";

/** @import { Notice } from "../../protocol.js" */
/** @import { Section } from "./sections.js" */

const TIME = new Intl.DateTimeFormat(PROSE_LOCALE, { dateStyle: "medium", timeStyle: "short" });

/** @param {Notice} notice */
function row({ at, text, correction }) {
  const time = make("time", { className: "soft", dateTime: at }, TIME.format(new Date(at)));
  return make("li", { className: correction ? "correction" : "" }, make("span", {}, text), " ", time);
}

/** @type {Section} */
export function noticesSection(hall) {
  const none = aside(
    t("Late entries, withdrawals, typed results and corrections are listed here. There are none yet."),
  );
  const list = make("ol", { className: "notices" });
  return {
    element: make("div", {}, none, list),
    draw() {
      const { notices } = hall.tournament;
      none.hidden = notices.length > 0;
      fillRows(list, notices.toReversed(), row);
    },
  };
}
