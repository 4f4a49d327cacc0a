// The list of entrants.

import { t } from "../text/translate.js";
import { list } from "../text/words.js";
import { button, make } from "../ui/dom.js";
import { manageEntrant } from "./entrant-dialogs.js";
import { aside } from "./forms.js";
import { byesToCome } from "./phrases.js";
import { fillRows, nameTag } from "./rows.js";

/** @import { Entrant } from "../../protocol.js" */
/** @import { Section } from "./sections.js" */

/** @param {Entrant} entrant */
function factsOf({ bot, registered, rating, withdrawn, byes }) {
  const facts = [
    bot && t("bot"),
    registered && t("account"),
    rating && t("rated {rating}", { rating }),
    withdrawn && t("withdrawn"),
    byes.length > 0 && t("sits out round {rounds}", { rounds: list(byes.map(String)) }),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** @type {Section} */
export function entrantsSection(hall) {
  const none = aside(t("Nobody has entered yet."));
  const rows = make("ul", { className: "entrants" });

  /** @param {{ entrant: Entrant, isOwn: boolean, isOrganiser: boolean }} facts */
  function row({ entrant, isOwn, isOrganiser }) {
    const who = make("span", {}, nameTag(entrant.name), " ", make("small", { className: "soft" }, factsOf(entrant)));
    const manage = button(t("Manage"), () => manageEntrant(hall, entrant.id), "quiet");
    Object.assign(manage, { id: `manage-${entrant.id}`, ariaLabel: t("Manage {name}", { name: entrant.name }) });
    return make("li", { ariaCurrent: isOwn ? "true" : null }, who, isOrganiser ? manage : "");
  }

  return {
    element: make("div", {}, none, rows),
    draw(sieve) {
      const { tournament, isOrganiser, part } = hall;
      none.hidden = tournament.entrants.length > 0;
      const shown = sieve(tournament.entrants, ({ id }) => [id]);
      const facts = shown.map((entrant) => ({
        entrant: { ...entrant, byes: byesToCome(tournament, entrant) },
        isOwn: entrant.id === part?.entrant,
        isOrganiser,
      }));
      fillRows(rows, facts, row);
    },
  };
}
