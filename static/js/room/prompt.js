// The prompt by the board: an offer, the ways on from looking back, a hint, a lost or absent player, a new game.

import { absenceRule, hintText, lostSeatText, offerText, postscript } from "../game/events.js";
import { writer } from "../game/names.js";
import { challengeText, needsAccount, pauseText, ratingsText, vacationText } from "../game/terms.js";
import { account, signInUrl } from "../site/account.js";
import { declineChallenge, fetchSave, findGame, loaded, roomUrl, sleep } from "../site/api.js";
import { newToken, setTabTicket, visits } from "../site/memory.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { button, byId, isInView, make, refill } from "../ui/dom.js";
import { notify, withdrawNotice } from "../ui/voice.js";
import { isBlocked } from "./chat.js";
import { isChallenged } from "./registered.js";
import { canChange, changeSeat, countdownText, takeSeat } from "./seat.js";

/** @import { Save } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

/** @typedef {[text: string, actions: Record<string, () => void>]} Prompt */

/** How long the way to a new room waits for the others to be told of it. */
const FAREWELL_MS = 2000;

/**
 * The one thing that the player is being asked or offered, if there is any.
 * @param {Table} table
 */
export function promptPanel(table) {
  const element = byId("prompt");
  const result = make("p", { className: "result", ariaHidden: "true" });
  let timer = 0;
  function draw() {
    const [text, actions] = promptFor(table);
    const buttons = Object.entries(actions).map(([label, action], index) =>
      button(label, action, index ? "" : "primary"),
    );
    const parts = () => [
      ...(text ? [make("p", {}, text)] : []),
      ...(buttons.length ? [make("div", { className: "answers" }, ...buttons)] : []),
    ];
    result.remove();
    refill(element, [text, Object.keys(actions), table.room.offer?.id], parts, byId("board"));
    element.hidden = !element.children.length;
    repeatCoveredResult(element, result);
    // A lost seat needs its notice only if this prompt is busy with something else, or off the screen.
    const loss = lostSeatText(table.room);
    if (loss && text.includes(loss) && isInView(element)) withdrawNotice(loss);
    clearTimeout(timer);
    if (countdownText(table.room, table.room.inFocus ?? 0)) timer = setTimeout(draw, 250);
  }
  return draw;
}

/**
 * On a small screen the prompt floats, and may hide the status line. If that tells the result, the prompt tells it too.
 * @param {HTMLElement} prompt
 * @param {HTMLElement} copy
 */
function repeatCoveredResult(prompt, copy) {
  const status = byId("status");
  if (!status.classList.contains("over") || getComputedStyle(prompt).position !== "fixed") return;
  copy.textContent = status.querySelector(".words")?.textContent ?? "";
  const isCovered = status.getBoundingClientRect().bottom + scrollY > prompt.offsetTop;
  if (isCovered && !prompt.hidden) prompt.prepend(copy);
}

/**
 * @param {Table} table
 * @returns {Prompt}
 */
function promptFor(table) {
  if (table.planner && !table.room.owesAnswer) return table.planner.prompt;
  const mostPressingFirst = [
    table.room.owesAnswer ? offerPrompt : lookbackPrompt,
    hintPrompt,
    offerPrompt,
    lostSeatPrompt,
    pausePrompt,
    pausedBotPrompt,
    () => table.tournament?.prompt,
    elsewherePrompt,
    endPrompt,
    signInPrompt,
    challengePrompt,
    vacationPrompt,
    absencePrompt,
  ];
  return mostPressingFirst.map((prompt) => prompt(table)).find(Boolean) ?? ["", {}];
}

/** @type {(table: Table) => Prompt | undefined} */
function offerPrompt(table) {
  const { room } = table;
  const { offer } = room;
  if (!offer) return undefined;
  const answer = (/** @type {"accept" | "decline"} */ type) => () => table.send({ type, offer: offer.id });
  if (room.owesAnswer)
    return [offerText(room, offer), { [t("Accept")]: answer("accept"), [t("Decline")]: answer("decline") }];
  return [offerText(room, offer), room.seats.includes(offer.by) ? { [t("Withdraw")]: answer("decline") } : {}];
}

/** @type {(table: Table) => Prompt | undefined} */
function lookbackPrompt(table) {
  const { room, lookback } = table;
  if (!lookback.isActive) return undefined;
  const seek = () => table.send({ type: "seek", ply: table.lookback.shown.ply, rev: table.room.standing.rev });
  const canSeek = room.allows("seek") && lookback.shown.ply >= room.fixed;
  const actions = {
    [t("Back to the game")]: () => table.look(table.room.standing.ply),
    ...(!room.hasSecrets &&
      !room.tournament && { [t("New room from here")]: () => newRoom(table, table.lookback.shown.ply) }),
    ...(canSeek && { [lookback.shown.ply < room.standing.ply ? t("Undo to here") : t("Redo to here")]: seek }),
  };
  return ["", actions];
}

/** @type {(table: Table) => Prompt | undefined} */
function hintPrompt(table) {
  const { room, hint } = table;
  if (hint === "awaited") return [t("Looking for a hint…"), {}];
  return hint ? [hintText(room, hint), { [t("Play it")]: () => table.play(hint.move) }] : undefined;
}

/** @type {(table: Table) => Prompt | undefined} */
function lostSeatPrompt(table) {
  const { room } = table;
  const [seat] = room.lostSeats;
  const text = lostSeatText(room);
  if (!text || room.standing.outcome) return undefined;
  return [
    text,
    room.permissions?.sit.includes(seat) ? { [t("Take it back|a seat")]: () => takeSeat(table, seat) } : {},
  ];
}

/** @type {(table: Table) => Prompt | undefined} */
function pausePrompt(table) {
  const text = pauseText(table.room);
  if (!text || table.room.standing.outcome) return undefined;
  return [text, table.room.seats.length ? { [t("Resume")]: () => table.send({ type: "resume" }) } : {}];
}

/** @type {(table: Table) => Prompt | undefined} */
function pausedBotPrompt(table) {
  const { paused, undone } = table.room.standing;
  if (!paused || !table.room.allows("resume")) return undefined;
  const text = t(
    "The bot waits, as a new move would drop the {moves, plural, one {# undone move} other {# undone moves}}.",
    { moves: undone },
  );
  return [text, { [t("Let it move")]: () => table.send({ type: "resume" }) }];
}

/** @type {(table: Table) => Prompt | undefined} */
function elsewherePrompt(table) {
  const { rematch, invitation, seats } = table.room;
  if (rematch)
    return [t("The players have gone on to a rematch."), { [t("Go there")]: () => table.send({ type: "rematch" }) }];
  const code = invitation?.room;
  if (!code || isBlocked(invitation) || table.room.present.includes(invitation.seat ?? -1)) return undefined;
  const go = () => {
    const fresh = { code, token: newToken(), name: table.connection.ticket.name, watch: !seats.length };
    // A player who has signed in is asked at the door, as the game may be rated.
    if (!account() && !visits().some((visit) => visit.code === code)) setTabTicket(fresh);
    location.assign(roomUrl(code));
  };
  const isTimed = seats.length > 0 && (table.room.clocks?.running ?? null) !== null;
  const news = t("{name} has gone to a new room, and asks you to follow.", { name: writer(invitation) });
  const text = isTimed ? `${news} ${t("This game is not over, and its clock will run on.")}` : news;
  return [text, { [t("Go there")]: go }];
}

/** @type {(table: Table) => Prompt | undefined} */
function endPrompt(table) {
  const { room } = table;
  if (!room.standing.outcome || room.tournament) return undefined;
  const label = room.pair && !room.pair.first_winners ? t("Play game 2") : t("Rematch");
  const actions = {
    ...(room.allows("rematch") && { [label]: () => table.send({ type: "rematch" }) }),
    [t("New game")]: () => newRoom(table, null),
    [t("Analyse")]: () => location.assign(`${roomUrl(table.connection.ticket.code)}/analysis`),
  };
  const sentences = [lostSeatText(room), ...postscript(room, room.standing.outcome), ratingsText(room)];
  return [sentences.filter(Boolean).join(" "), actions];
}

/** @type {(table: Table) => Prompt | undefined} */
function challengePrompt(table) {
  const { room } = table;
  const { code, token } = table.connection.ticket;
  const text = challengeText(room);
  if (!text) return undefined;
  if (!token && isChallenged(room)) {
    const accept = () => takeSeat(table, table.room.permissions?.sit[0] ?? 0);
    const decline = () => declineChallenge(code).catch((error) => notify(sentence(error)));
    return [t("{by} challenges you.", { by: room.challenge?.by }), { [t("Accept")]: accept, [t("Decline")]: decline }];
  }
  // Whoever was challenged may not have signed in at this browser.
  return [text, room.keptFor.length && !account() ? { [t("Sign in")]: signIn } : {}];
}

/** @type {(table: Table) => Prompt | undefined} */
function signInPrompt({ room }) {
  const text = needsAccount(room);
  return text && !account() ? [text, { [t("Sign in")]: signIn }] : undefined;
}

/** @type {(table: Table) => Prompt | undefined} */
function vacationPrompt({ room }) {
  const text = vacationText(room);
  return text && room.awaited.some((seat) => room.onVacation.includes(seat)) ? [text, {}] : undefined;
}

const signIn = () => location.assign(signInUrl());

/** @type {(table: Table) => Prompt | undefined} */
function absencePrompt(table) {
  const { room } = table;
  const seat = room.inFocus;
  if (seat === null || !room.isAway(seat) || !room.seats.length || room.tournament?.awaited.length) return undefined;
  if (canChange(room, seat))
    return [t("The game has waited long enough."), { [t("Replace them")]: () => changeSeat(table, seat) }];
  return [countdownText(room, seat) ?? absenceRule(room), {}];
}

/**
 * Offers a room like this one, which the other players are asked into.
 * @param {Table} table
 * @param {number | null} ply The position to go on from, or none for a new game.
 */
async function newRoom({ room, connection, unsaid }, ply) {
  const hasCompany = room.players.some(({ name }, seat) => name !== null && !room.seats.includes(seat));
  const beforeLeaving = async (/** @type {string} */ code) => {
    if (!hasCompany || !room.seats.length) return;
    const said = unsaid.say(t("I have opened a new room, {code}. Come and play there.", { code }), code);
    await Promise.race([said, sleep(FAREWELL_MS)]);
  };
  const kinds = room.players.map(({ kind }) => kind);
  try {
    const [{ setUp }, { sittersFor }] = await loaded(
      Promise.all([import("../setup/setup.js"), import("../setup/start.js")]),
    );
    const save = ply === null ? undefined : cutAt(await fetchSave(connection.ticket.code, room.moves.length), ply);
    const from = {
      options: room.options,
      sitters: sittersFor(kinds, room.seats),
      save,
      rated: room.rated,
      beforeLeaving,
    };
    const game = await findGame(room.about.id);
    if (game) setUp(game, from);
    else notify(t("This server no longer offers {name}.", { name: room.about.name }));
  } catch (error) {
    notify(sentence(error));
  }
}

/**
 * A save as it was at a ply, with nothing after that and nothing fixed.
 * @param {Save} save
 * @param {number} ply
 * @returns {Save}
 */
function cutAt(save, ply) {
  const moves = save.moves.concat(save.undone).slice(0, ply);
  return { ...save, moves, undone: [], sealed: undefined, fixed: 0, result: undefined };
}
