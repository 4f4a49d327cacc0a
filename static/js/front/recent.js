// The front page's lists of the player's own rooms: the unfinished games at the top, and the rest below.

import { account, onAccountChange } from "../site/account.js";
import { declineChallenge, roomUrl } from "../site/api.js";
import { forget, hasPart, setTabTicket, visits } from "../site/memory.js";
import { showNotice } from "../site/nav.js";
import { t } from "../text/translate.js";
import { sentence, spacedCode } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { askFirst } from "../ui/dialog.js";
import { button, byId, make, refill, setText } from "../ui/dom.js";
import { byUrgency, timeLeft } from "./own-game.js";
import { readSittings } from "./sittings.js";
import { askAfter, fromVisit, isUnfinished } from "./visited.js";

/** @import { Visit } from "../site/memory.js" */
/** @import { OwnGame } from "./own-game.js" */

const REFRESH_MS = 10_000;
/** A tab that is out of sight shows only its title, and asks less often. */
const HIDDEN_REFRESH_MS = 60_000;
/** The server's lists trail its rooms by a moment, so a page that has just come from one soon asks again. */
const SECOND_LOOK_MS = 2000;
/** How many of each list are shown until the player asks for all. Those that wait for the player always are. */
const SHOWN = { unfinished: 5, rooms: 12 };
const TITLE = document.title;

/** @type {OwnGame[]} What the server last said of the account's games. */
let sittings = [];
let refreshedAt = 0;
/** @type {Set<string>} The codes of the challenges that have been declined here. */
const declined = new Set();
/** @type {Set<string>} */
const expanded = new Set();

/** The tickets for rooms that are not among the account's games. */
const otherVisits = () =>
  visits().filter(({ code, token }) => token || !sittings.some((it) => it.ticket.code === code));

/**
 * @param {string} title
 * @param {unknown[]} facts
 */
function about(title, facts) {
  const details = make("span", { className: "soft" }, facts.filter(Boolean).join(" · "));
  return make("span", {}, make("strong", {}, title), " ", details);
}

/** @param {Visit} visit */
function forgetButton(visit) {
  const drop = () => {
    forget(visit);
    draw();
  };
  const loss = visit.seats.length
    ? t("You would not be able to get your seat back.")
    : t("You would not be able to be its host again.");
  const ask = () => askFirst(t("Forget this room?"), loss, t("Forget"), drop);
  // An account keeps its seats whatever the browser forgets.
  const remove = button("×", visit.token && hasPart(visit) ? ask : drop, "quiet");
  remove.ariaLabel = t("Forget room {code}", { code: spacedCode(visit.code) });
  return remove;
}

/** @param {OwnGame} game */
function challengeRow({ ticket, title, facts, challenger }) {
  const accept = () => {
    setTabTicket(ticket);
    location.assign(roomUrl(ticket.code));
  };
  const refuse = async () => {
    await declineChallenge(ticket.code);
    showNotice(t("You have declined the challenge from {challenger}.", { challenger }));
    declined.add(ticket.code);
    draw();
  };
  const decline = button(t("Decline"), () => attempt(decline, t("Declining…"), byId("own-problem"), refuse));
  const text = t("{challenger} challenges you to {title}", { challenger, title });
  const group = { className: "actions", role: "group", ariaLabel: text };
  const answers = make("div", group, button(t("Accept"), accept, "primary"), decline);
  return make("li", { className: "challenge" }, about(text, facts), answers);
}

/** @param {OwnGame} game */
function row(game) {
  if (game.challenger) return challengeRow(game);
  const { ticket, visit, title, facts, state, isMyTurn } = game;
  const link = make(
    "a",
    { href: roomUrl(ticket.code).href, onclick: () => void setTabTicket(ticket) },
    about(title, facts),
    make("strong", { className: isMyTurn ? "call" : "soft" }, state, make("span", { className: "left" })),
  );
  return make("li", {}, link, ...(visit ? [forgetButton(visit)] : []));
}

/**
 * @param {"unfinished" | "rooms"} id
 * @param {OwnGame[]} all
 */
function fill(id, all) {
  const element = byId(id);
  const shown = all.filter(({ isMyTurn }, index) => isMyTurn || index < SHOWN[id] || expanded.has(id));
  const expand = () => {
    expanded.add(id);
    draw();
  };
  const more =
    all.length > shown.length
      ? [make("li", {}, button(t("Show all {count}", { count: all.length }), expand, "quiet"))]
      : [];
  element.closest("section")?.toggleAttribute("hidden", !all.length);
  // The times are written into the rows as they stand, so that a ticking clock does not move the focus.
  const untimed = shown.map((game) => ({ ...game, deadline: null }));
  const heading = element.closest("section")?.querySelector("h2") ?? undefined;
  refill(element, [untimed, all.length], () => [...shown.map(row), ...more], heading);
  shown.forEach(({ deadline }, index) => {
    const left = element.children[index].querySelector(".left");
    if (left) setText(left, deadline === null ? "" : ` · ${timeLeft(deadline)}`);
  });
}

function draw() {
  const others = otherVisits();
  const standing = sittings.filter(({ ticket, challenger }) => !(challenger && declined.has(ticket.code)));
  const unfinished = [...standing, ...others.filter(isUnfinished).map(fromVisit)].sort(byUrgency);
  fill("unfinished", unfinished);
  fill("rooms", others.filter((visit) => !isUnfinished(visit)).map(fromVisit));
  const waiting = unfinished.filter(({ isMyTurn }) => isMyTurn).length;
  document.title = waiting ? `(${waiting}) ${TITLE}` : TITLE;
}

/** @param {boolean} [isRoutine] Whether to leave the finished games alone. */
async function refresh(isRoutine = false) {
  refreshedAt = Date.now();
  try {
    sittings = await readSittings();
    setText(byId("own-problem"), "");
  } catch (error) {
    setText(
      byId("own-problem"),
      account() ? t("Your games could not be loaded. {reason}", { reason: sentence(error) }) : "",
    );
  }
  draw();
  await askAfter(otherVisits(), isRoutine);
  draw();
}

function tick() {
  if (Date.now() - refreshedAt >= (document.hidden ? HIDDEN_REFRESH_MS : REFRESH_MS)) refresh(true);
  else if (!document.hidden) draw();
}

function arrive() {
  draw();
  refresh();
  if (account()) setTimeout(() => refresh(true), SECOND_LOOK_MS);
}

export function showRecent() {
  // Going back to this page may bring it out of the browser's cache, with an old list.
  addEventListener("pageshow", ({ persisted }) => persisted && arrive());
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  onAccountChange(() => {
    sittings = [];
    draw();
    refresh();
  });
  setInterval(tick, 1000);
  arrive();
}
