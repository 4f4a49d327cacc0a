// The organiser's desk.

import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { button, byId, make, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { askForArrangements, askForBot, askToEnd, askToLeave, askToTakeBack, showOwnLink } from "./desk-dialogs.js";
import { manageEntrant } from "./entrant-dialogs.js";
import { keysOf } from "./keys.js";
import { namesakes } from "./likeness.js";
import { askForNames } from "./names-dialog.js";
import { takesEntrants } from "./phrases.js";
import { fillRows } from "./rows.js";
import { keptSlips, showSlips } from "./slips.js";

/** @import { Entrant, Tournament } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/** @param {Hall} hall */
export function deskPanel(hall) {
  const problem = byId("desk-problem");
  /**
   * @param {string} id
   * @param {string} doing
   * @param {() => Promise<void>} action
   */
  function send(id, doing, action) {
    byId(id).onclick = () => attempt(byId(id), doing, problem, action).then(draw);
  }
  send("start-round", t("Starting…"), () => startRound(hall));
  send("add-round", t("Adding…"), () => addRound(hall));
  send("close-entries", t("Sending…"), () => toggleEntries(hall));
  byId("add-names").onclick = () => askForNames(hall);
  byId("print-slips").onclick = () => showSlips(hall.tournament, keptSlips(hall.tournament));
  byId("add-bot").onclick = () => askForBot(hall).catch((error) => setText(problem, sentence(error)));
  byId("arrange").onclick = () => askForArrangements(hall);
  byId("take-back").onclick = () => askToTakeBack(hall);
  byId("end-early").onclick = () => askToEnd(hall);
  byId("desk-link").onclick = () => showOwnLink(hall);
  byId("leave-desk").onclick = () => askToLeave(hall);

  function draw() {
    byId("desk").hidden = !hall.isOrganiser;
    if (!hall.isOrganiser) return;
    const { tournament } = hall;
    const { rounds, planned_rounds, asked_rounds, system, in_play, finished, closed, rated } = tournament;
    const takesMore = takesEntrants(tournament);
    const shown = {
      "start-round": !in_play && !finished,
      "add-names": takesMore && !rated,
      "print-slips": keptSlips(tournament).length > 0,
      "add-bot": takesMore && !rated,
      "close-entries": takesMore,
      "take-back": rounds.length > 0,
      "end-early": rounds.length > 0 && rounds.length < planned_rounds,
      "add-round": rounds.length > 0 && (system === "swiss" || asked_rounds === planned_rounds),
      "leave-desk": Boolean(keysOf(hall.code).organiser),
    };
    for (const [id, isShown] of Object.entries(shown)) {
      if (!isShown && byId(id) === document.activeElement) byId("desk-title").focus({ preventScroll: true });
      byId(id).hidden = !isShown;
    }
    setText(byId("start-round"), t("Start round {count}", { count: rounds.length + 1 }));
    setText(byId("take-back"), t("Take back round {count}", { count: rounds.length }));
    setText(byId("close-entries"), closed ? t("Open entries") : t("Close entries"));
    setText(byId("desk-advice"), advice(tournament));
    drawNamesakes(hall);
  }
  return draw;
}

/**
 * Points out those who may have been entered twice.
 * @param {Hall} hall
 */
function drawNamesakes(hall) {
  const { entrants, finished } = hall.tournament;
  const groups = finished ? [] : namesakes(entrants.filter(({ withdrawn }) => !withdrawn));
  /** @param {Entrant} entrant */
  const manage = ({ id, name }) =>
    Object.assign(
      button(name, () => manageEntrant(hall, id)),
      { id: `namesake-${id}` },
    );
  byId("namesakes").hidden = !groups.length;
  fillRows(byId("namesake-groups"), groups, (group) => make("li", { className: "tools" }, ...group.map(manage)));
}

/**
 * What the organiser might do next.
 * @param {Tournament} tournament
 */
function advice({ entrants, rounds, seats, in_play, finished, rated }) {
  if (finished) return t("Results can still be corrected, under Pairings.");
  if (in_play) return t("To type in a result, or move a game to a real board, press Result under Pairings.");
  if (!entrants.length)
    return rated
      ? t("Invite people with the link or the projector.")
      : t("Invite people with the link or the projector, or add their names.");
  const playing = entrants.filter(({ withdrawn, byes }) => !withdrawn && !byes.includes(rounds.length + 1)).length;
  const over = playing % seats;
  if (seats === 2 || !over) return "";
  const remedy = rated
    ? ""
    : t("Add {n, plural, one {# bot} other {# bots}} to fill another table.", { n: seats - over });
  const problem = t("A table has {seats} seats, so {over} of the {playing} would sit out.", { seats, over, playing });
  return `${problem} ${remedy}`.trim();
}

/** @param {Hall} hall */
async function startRound(hall) {
  await hall.order("POST", "/rounds", { round: hall.tournament.rounds.length + 1 });
}

/** @param {Hall} hall */
async function addRound(hall) {
  const before = hall.tournament.planned_rounds;
  await hall.order("PATCH", "", { rounds: before + 1 });
  const after = hall.tournament.planned_rounds;
  notify(
    after > before
      ? t("There will be {rounds, plural, one {# round} other {# rounds}}.", { rounds: after })
      : t("This system has no more rounds to play."),
  );
}

/** @param {Hall} hall */
async function toggleEntries(hall) {
  const closed = !hall.tournament.closed;
  await hall.order("PATCH", "", { closed });
  notify(closed ? t("Entries are closed. You can still add people yourself.") : t("Entries are open."));
}
