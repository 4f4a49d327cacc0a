// The page that lists one's own tournaments, and makes new ones.

import { account, onAccountChange } from "../site/account.js";
import { listGames, persistently, request } from "../site/api.js";
import { showNav } from "../site/nav.js";
import { t } from "../text/translate.js";
import { sentence, spacedCode } from "../text/words.js";
import { byId, ignoreDoubleClicks, make, setText } from "../ui/dom.js";
import { offerForm } from "./create.js";
import { keptTournaments, keysOf } from "./keys.js";
import { tournamentUrl } from "./routes.js";
import { fillRows } from "./rows.js";

/** @import { OwnTournament, OwnTournaments } from "../../protocol.js" */

/** @param {OwnTournament & { role?: string }} tournament */
function row({ code, name, finished, role }) {
  const facts = make(
    "span",
    { className: "soft" },
    [role, finished && t("finished"), spacedCode(code)].filter(Boolean).join(" · "),
  );
  return make(
    "li",
    {},
    make("a", { href: tournamentUrl(code).href }, make("strong", {}, name || t("A tournament")), facts),
  );
}

/**
 * The server's list does not say which an account organises, but the browser knows of those that it has opened.
 * @param {OwnTournament} tournament
 */
function withRole(tournament) {
  const { organiser, owner } = keysOf(tournament.code);
  return organiser || owner === account()?.name ? { ...tournament, role: t("organiser") } : tournament;
}

/** @param {OwnTournament[]} ofAccount */
function list(ofAccount) {
  const ofBrowser = keptTournaments()
    .filter(({ code }) => !ofAccount.some((other) => other.code === code))
    .map(({ code, name, finished, organiser }) => ({
      code,
      name,
      finished,
      role: organiser ? t("organiser") : t("entrant"),
    }));
  const all = [...ofAccount.map(withRole), ...ofBrowser].sort(
    (one, other) => Number(one.finished) - Number(other.finished),
  );
  fillRows(byId("own-list"), all, row);
  byId("own").hidden = !all.length;
}

async function showOwn() {
  const token = account()?.token;
  list([]);
  setText(byId("own-problem"), "");
  if (!token) return;
  try {
    const { tournaments } = /** @type {OwnTournaments} */ (await request("api/me/tournaments"));
    if (token === account()?.token) list(tournaments);
  } catch (error) {
    if (account())
      setText(
        byId("own-problem"),
        t("Your account’s tournaments could not be loaded. {reason}", { reason: sentence(error) }),
      );
  }
}

/** @param {unknown} error */
function showGamesProblem(error) {
  setText(byId("games-problem"), t("The games could not be loaded. {reason}", { reason: sentence(error) }));
}

ignoreDoubleClicks();
showNav();
showOwn();
onAccountChange(showOwn);
addEventListener("pageshow", ({ persisted }) => persisted && showOwn());
persistently(listGames, showGamesProblem).then((games) => {
  setText(byId("games-problem"), "");
  offerForm(games);
}, showGamesProblem);
