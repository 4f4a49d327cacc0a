// A room that is one game of a tournament: the way back, who is awaited, and the way on to the next game.

import { people } from "../game/names.js";
import { ratingsText } from "../game/terms.js";
import { account } from "../site/account.js";
import { roomUrl } from "../site/api.js";
import { t } from "../text/translate.js";
import { clockFace } from "../text/words.js";
import { goToBoard, hasBeenTo, noteBeenTo } from "../tournament/doors.js";
import { followPart } from "../tournament/feed.js";
import { keepGuest, tabGuest } from "../tournament/keys.js";
import { CODE_LAPSED } from "../tournament/phrases.js";
import { tournamentUrl } from "../tournament/routes.js";
import { byId, inputById, make } from "../ui/dom.js";
import { announce } from "../ui/voice.js";
import { takeSeat } from "./seat.js";

/** @import { Fixture, Part } from "../../protocol.js" */
/** @import { Prompt } from "./prompt.js" */
/** @import { Table } from "./table.js" */

/** How long a player sees how their game ended before they are taken anywhere. */
const RESULT_MS = 6000;
/** Whether the pairing needs another game may not be known yet, so this is true either way. */
const GOING_ON = t("In a few seconds you go on to your next game, or back to the tournament.");

export class TournamentRoom {
  #table;
  #code;
  /** The private code of the guest whom this tab is. With none, it is the account's, or a watcher's. */
  #guest;
  /** @type {string | null} Where they should be playing, if that is another room. */
  #otherBoard = null;
  /** @type {number | undefined} The timer that takes them away. */
  #leaving;
  #wasOver;
  #hasCodeLapsed = false;
  #fixture;
  #readAt = performance.now();
  #tick = 0;

  /**
   * @param {Table} table
   * @param {Fixture} fixture
   */
  constructor(table, fixture) {
    const { room, connection } = table;
    const { ticket } = connection;
    this.#table = table;
    this.#fixture = fixture;
    this.#code = fixture.code;
    this.#wasOver = room.standing.outcome !== null;
    const isAtOwnBoard = this.#isPlayer && !this.#wasOver;
    this.#guest = isAtOwnBoard ? ticket.token : tabGuest(this.#code);
    if (isAtOwnBoard) noteBeenTo(ticket.code, this.#guest);
    const token = this.#guest || account()?.token;
    if (token) followPart(this.#code, token, (part) => this.#hear(part));

    byId("title").replaceChildren(wayBack(fixture));
    // A bot stands in for someone who did not come to a table in time.
    const [lost] = room.lostSeats;
    if (isAtOwnBoard && room.permissions?.sit.includes(lost)) takeSeat(table, lost);
    table.panels.unshift(() => this.#follow());
    table.tournament = this;
    table.draw();
  }

  /** @returns {Prompt | undefined} */
  get prompt() {
    const { room, connection } = this.#table;
    const { outcome } = room.standing;
    const other = this.#otherBoard;
    const back = () => location.assign(tournamentUrl(this.#code));
    const play = () => this.#leave();
    const after = (/** @type {string} */ text) => [ratingsText(room), text].filter(Boolean).join(" ");
    if (this.#hasCodeLapsed) return [CODE_LAPSED, { [t("Back to the tournament")]: back }];
    if (other && this.#leaving)
      return [after(t("Your next game is ready, and opens in a moment.")), { [t("Play now")]: play }];
    if (other) return [t("Your own game is being played."), { [t("Go to your board")]: play }];
    if (this.#leaving) {
      return [after(GOING_ON), { [t("Go now")]: play, [t("Stay here")]: () => this.#stay() }];
    }
    const analyse = () => location.assign(`${roomUrl(connection.ticket.code)}/analysis`);
    if (outcome) return [after(""), { [t("Back to the tournament")]: back, [t("Analyse")]: analyse }];
    return this.#fixture.awaited.length ? [this.#awaitedText(), {}] : undefined;
  }

  get #isPlayer() {
    const { seats, lostSeats } = this.#table.room;
    return seats.length + lostSeats.length > 0;
  }

  #awaitedText() {
    const { room } = this.#table;
    const { awaited, left } = this.#fixture;
    const values = { names: people(room, awaited), n: awaited.length };
    if (left === null) return t("{names} {n, plural, one {has} other {have}} yet to come.", values);
    const time = clockFace(Math.max(0, left - (performance.now() - this.#readAt)));
    const limit = t("{names} {n, plural, one {has} other {have}} {time} left to come.", { ...values, time });
    return room.clock && !room.isSlow ? `${limit} ${t("The clocks start when everyone is here.")}` : limit;
  }

  /** Keeps up with the room. */
  #follow() {
    const { tournament, standing } = this.#table.room;
    if (tournament && tournament !== this.#fixture) {
      this.#fixture = tournament;
      this.#readAt = performance.now();
    }
    const isOver = standing.outcome !== null;
    if (isOver && !this.#wasOver && this.#isPlayer) this.#leaveSoon();
    this.#wasOver = isOver;
    clearTimeout(this.#tick);
    if (this.#fixture.left !== null) this.#tick = setTimeout(() => this.#table.draw(), 1000);
  }

  /** @param {Part | null} part */
  #hear(part) {
    if (this.#guest && typeof part?.entrant === "number") keepGuest(this.#code, part.token, part.entrant);
    this.#hasCodeLapsed = this.#guest !== "" && part === null;
    const room = part?.room ?? null;
    this.#otherBoard = room === this.#table.connection.ticket.code ? null : room;
    if (this.#otherBoard && !hasBeenTo(this.#otherBoard, this.#guest)) {
      // The tournament can know of a result before the room has told of it.
      if (this.#isPlayer && !this.#wasOver) this.#leaveSoon();
      if (!this.#leaving) this.#leave();
    }
    this.#table.draw();
  }

  #leaveSoon() {
    if (this.#leaving) return;
    if (!this.#otherBoard) announce(GOING_ON);
    const isWriting = () => inputById("chat-text").value !== "";
    this.#leaving = setTimeout(() => (isWriting() && !this.#otherBoard ? this.#stay() : this.#leave()), RESULT_MS);
  }

  #stay() {
    clearTimeout(this.#leaving);
    this.#leaving = undefined;
    this.#table.draw();
  }

  #leave() {
    this.#stay();
    if (this.#otherBoard) goToBoard(this.#otherBoard, this.#guest);
    else location.assign(tournamentUrl(this.#code));
  }
}

/** @param {Fixture} fixture */
function wayBack({ code, name, round, board, game }) {
  const place =
    game > 1
      ? t("Round {round}, board {board}, game {game}", { round, board, game })
      : t("Round {round}, board {board}", { round, board });
  return make("a", { href: tournamentUrl(code).href, title: t("Back to the tournament") }, `${place} · ${name}`);
}
