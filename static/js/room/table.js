// One page's place in a room: it follows the room's messages, and turns what the player does into commands.

import { exposure, moveAt, withNames } from "../game/events.js";
import { announcement, outOfTouchText, situation, status } from "../game/narrate.js";
import { Room } from "../game/state.js";
import { Premove } from "../surface/premove.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { askFirst } from "../ui/dialog.js";
import { byId, inputById } from "../ui/dom.js";
import { announce, dropOutdatedNotice, notify } from "../ui/voice.js";
import { Allowance } from "./allowance.js";
import { Awaited } from "./awaited.js";
import { isSilenced } from "./chat.js";
import { Handover } from "./handover.js";
import { Lookback } from "./lookback.js";
import { missedMove, noticeOf, noticeOfReturn } from "./notices.js";
import { PendingMove } from "./pending.js";
import { Unsaid } from "./unsaid.js";

/** @import { Command, Failure, Message, Pick, Welcome } from "../../protocol.js" */
/** @import { MakeSurface } from "../surface/surfaces.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Planner } from "./plans/planner.js" */
/** @import { TournamentRoom } from "./tournament.js" */

/** A command that has had no answer after this long is marked as being sent. A quicker one would flicker. */
const SLOW_MS = 100;
/** A live region that changes as the page is being shown is not read out. */
const FIRST_WORDS_MS = 300;

/**
 * What the board deals with: the table, or in its place the planner of a line of conditional moves.
 * @param {Table} table
 */
function tableOrPlanner(table) {
  return new Proxy(table, {
    get(_, key) {
      const owner = table.planner ?? table;
      const value = Reflect.get(owner, key);
      return typeof value === "function" ? value.bind(owner) : value;
    },
  });
}

export class Table {
  /**
   * What draws the page. Each is called after every change.
   * @type {(() => void)[]}
   */
  panels = [];
  handover = new Handover();
  listsSeats = true;
  /** @type {Awaited | null} */
  awaited = null;
  /**
   * The awaited command as the board shows it, if it is a move.
   * @type {PendingMove | null}
   */
  pending = null;
  /**
   * The hint for the position on the board.
   * @type {(Message & { type: "hint" }) | "awaited" | null}
   */
  hint = null;
  /** @type {Planner | null} */
  planner = null;
  /** @type {TournamentRoom | null} */
  tournament = null;
  #sent = 0;
  #allowance = new Allowance();
  /** @type {{ dialog: HTMLDialogElement, command: Command } | undefined} */
  #question;

  /**
   * @param {Connection} connection
   * @param {Welcome} welcome
   * @param {MakeSurface} makeSurface
   */
  constructor(connection, welcome, makeSurface) {
    this.connection = connection;
    this.room = new Room(welcome);
    this.unsaid = new Unsaid(connection);
    this.lookback = this.#newLookback();
    this.handover.cover(this.room);
    /** @type {Premove} */
    this.premove = new Premove(this);
    this.surface = makeSurface(tableOrPlanner(this));
    byId("take-over").onclick = () => {
      this.handover.takeOver(this.room);
      announce(situation(this.room));
      this.draw();
    };
    setTimeout(() => announce(situation(this.room)), FIRST_WORDS_MS);
    const warning = exposure(this.room);
    if (warning) notify(warning);
  }

  /** @param {Message} message */
  hear(message) {
    const { ply } = this.room.standing;
    const lifted = this.pending?.lift() ?? [];
    const { choices = [] } = this.room.position.marks;
    const before = { command: this.awaited?.command, lostSeats: this.room.lostSeats, choices };
    this.handover.uncover(this.room);
    const changed = message.type === "peeked" ? this.lookback.answer(message) : this.room.apply(message);
    if (message.type === "welcome") this.#rejoin(message);
    else this.handover.cover(this.room);
    const hasMovedOn = this.room.isMovedOnBy(message);
    this.lookback.follow(message);
    if (hasMovedOn) this.hint = null;
    if (message.type === "hint") this.hint = message;
    const refusedLine = this.unsaid.hear(message);
    if (refusedLine) inputById("chat-text").value ||= refusedLine;
    if (message.type === "error") this.#refused(message);
    const notice = message.type === "welcome" ? null : noticeOf(this.room, message, before);
    if (notice) {
      notify(notice);
    } else if (message.type === "peeked" && this.lookback.isActive) {
      announce(`${t("Move {ply}.", { ply: message.ply })} ${moveAt(this.room, message.ply)}`);
    } else if (message.type !== "chat" || !isSilenced(message)) {
      announce(announcement(this.room, message, ply));
    }
    this.planner?.hear(message);
    if (this.awaited?.isAnsweredBy(message, this.room)) this.#settle();
    if (hasMovedOn) this.premove.learn();
    const laid = this.pending?.lay(this.room) ?? [];

    // A move answers one position, but a resignation stands until the game is over.
    const isOutdated = this.#question?.command.type === "move" ? hasMovedOn : this.room.standing.outcome;
    if (isOutdated) this.#question?.dialog.close();
    this.surface.hear(message, changed.concat(lifted, laid));
    this.premove.follow(message);
    this.draw();
  }

  loseTouch() {
    const isNews = this.room.isInTouch;
    this.room.loseTouch();
    if (isNews) announce(outOfTouchText(this.room));
    this.draw();
  }

  /** Brings the whole page up to date. */
  draw() {
    dropOutdatedNotice();
    this.handover.draw(this.room);
    this.surface.draw();
    for (const draw of this.panels) draw();
  }

  /**
   * Sends a command, unless it would answer a position that the player has not seen.
   * @param {Command} command
   * @param {Pick[]} [picks] What was pointed at for it.
   */
  send(command, picks = []) {
    if (!this.connection.isUp)
      return notify(t("The connection is lost, so that was not sent. Try again when it is back."));
    if (this.awaited && this.awaited.command.type !== "explain") {
      const isRepeat = JSON.stringify(command) === JSON.stringify(this.awaited.command);
      if (!isRepeat) notify(t("What you did before is still on its way, so that was not sent."));
      return;
    }
    notify("");
    const awaited = (this.awaited = new Awaited(command, ++this.#sent, this.room));
    this.#transmit(awaited);
    // Whatever comes of it, the player will want to see the game as it is.
    this.lookback.stop();
    if (command.type === "move" && this.room.isMyTurn) {
      this.pending = new PendingMove(this.room, command, picks);
      this.surface.show(this.pending.lay(this.room));
    }
    this.draw();
    setTimeout(() => {
      awaited.isSlow = true;
      if (this.awaited === awaited) this.draw();
    }, SLOW_MS);
  }

  /**
   * Asks how the board would look after some steps that the player may yet take.
   * @param {Pick[]} picks
   * @returns {boolean} Whether it could.
   */
  askAhead(picks) {
    if (!this.connection.isUp || this.pending || !this.#allowance.take()) return false;
    this.connection.send({ type: "draft", picks, rev: this.room.standing.rev, id: "ahead" });
    return true;
  }

  /**
   * @param {string} move
   * @param {Pick[]} [picks]
   */
  play(move, picks) {
    if (this.planner) return this.planner.play(move);
    if (this.lookback.isActive) return this.#sayLookingBack();
    if (this.handover.seat !== null) return this.#sayCovered();
    this.send({ type: "move", move, rev: this.room.standing.rev, careful: true }, picks);
  }

  /** Whether the player can point at the board for a move now. If not, they are told why. */
  mayPoint() {
    const { room, lookback, pending } = this;
    if (lookback.isActive) this.#sayLookingBack();
    else if (!room.isMyTurn) this.#sayWhoseTurn();
    else if (pending && this.awaited?.isSlow) notify(t("Your move is on its way."), () => this.pending === pending);
    return room.isMyTurn && !lookback.isActive && !pending;
  }

  get givenHint() {
    return this.hint === "awaited" ? null : this.hint;
  }

  askForHint() {
    if (!this.connection.isUp) return notify(t("A hint needs the connection, which is lost."));
    if (this.handover.seat !== null) return this.#sayCovered();
    this.hint ??= "awaited";
    if (this.hint === "awaited") this.connection.send({ type: "hint", rev: this.room.standing.rev, id: "hint" });
    this.look(this.room.standing.ply);
  }

  /** @param {number} ply */
  look(ply) {
    // Looking back begins from a copy of the position as the room has it.
    this.pending?.lift();
    if (this.handover.seat !== null) this.#sayCovered();
    else if (this.planner) notify(t("Keep or cancel your line first."), () => this.planner !== null);
    else if (this.connection.isUp || ply === this.room.standing.ply) this.lookback.go(ply);
    else notify(t("Looking back needs the connection, which is lost."));
    this.pending?.lay(this.room);
    this.draw();
  }

  /**
   * Sends a command that would cost the game, once the player has agreed.
   * @param {Command} command
   * @param {[title: string, text: string, verb: string]} wording
   */
  askThenSend(command, ...wording) {
    this.#question = { dialog: askFirst(...wording, () => this.send(command)), command };
  }

  #sayWhoseTurn() {
    const text = () =>
      this.room.seats.length || this.room.standing.outcome ? status(this.room) : t("You are watching.");
    const said = text();
    notify(said, () => text() === said);
  }

  #sayLookingBack() {
    notify(t("You are looking back. Return to the game to play."), () => this.lookback.isActive);
  }

  #sayCovered() {
    notify(t("The hand is covered until its player presses Show my hand."), () => this.handover.seat !== null);
  }

  /** @param {Awaited} awaited */
  #transmit({ command, id }) {
    this.connection.send({ ...command, id });
    this.connection.send({ type: "ping", id });
  }

  /** Stops waiting for the awaited command. */
  #settle() {
    this.awaited = this.pending = null;
    this.room.releaseClock();
  }

  #newLookback() {
    return new Lookback(this.room, (from, ply) => this.connection.send({ type: "peek", from, ply, id: "peek" }));
  }

  /** @param {Welcome} welcome */
  #rejoin(welcome) {
    const old = this.room;
    this.room = new Room(welcome);
    this.lookback = this.#newLookback();
    this.handover.cover(this.room);
    const due = this.awaited?.isStillDue(this.room) ? this.awaited : null;
    const loss = due ? null : this.awaited?.noticeOfLoss(this.room);
    notify(loss ?? noticeOfReturn(old, this.room) ?? "");
    if (due) this.#transmit(due);
    else this.#settle();
    announce(`${missedMove(old, this.room)} ${situation(this.room)}`);
  }

  /** @param {Failure} failure */
  #refused({ code, message, id }) {
    const command = this.awaited?.command;
    if (id === "hint") this.hint = null;
    if (id === "ahead") return;
    if (["hint", "draft", "suppose"].includes(String(id)) && code === "stale") return;
    const reason = withNames(this.room, sentence(message));
    if (id === "peek") this.lookback.answer(null);
    else if (code === "not_your_turn" && !this.room.isMyTurn) this.#sayWhoseTurn();
    else if (code !== "would_lose" || command?.type !== "move") notify(reason);
    else this.askThenSend({ ...command, careful: false }, t("Play a losing move?"), reason, t("Play it"));
  }
}
