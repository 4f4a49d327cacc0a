// One page's place in a room: it follows the room's messages, and turns what the player does into commands.

import { BoardView } from "../board/board.js";
import { askFirst } from "../dialog.js";
import { byId, inputById } from "../dom.js";
import { sentence } from "../words.js";
import { Awaited } from "./awaited.js";
import { moveAt } from "./events.js";
import { Lookback } from "./lookback.js";
import { announcement, pickAnnouncement, situation, status } from "./narrate.js";
import { missedMove, noticeOf, noticeOfReturn } from "./notices.js";
import { Picker, squaresOf } from "./picker.js";
import { Room } from "./state.js";
import { Unsaid } from "./unsaid.js";
import { announce, notify } from "./voice.js";

/** @import { ChosenMove, Command, Failure, Marks, Message, Welcome } from "../../protocol.js" */
/** @import { Connection } from "./connection.js" */
/** @import { Picked } from "./picker.js" */

/** @type {Marks} */
const NO_MOVES = {};
/** A command that has had no answer after this long is shown as being sent. */
const SLOW_MS = 300;
const LOOKING_BACK = "You are looking back. Return to the game to play.";

export class Table {
  /**
   * What draws the page. Each is called after every change.
   * @type {(() => void)[]}
   */
  panels = [];
  picker = new Picker(NO_MOVES);
  /** @type {Awaited | null} */
  awaited = null;
  /**
   * The hint for the position on the board.
   * @type {ChosenMove | "awaited" | null}
   */
  hint = null;
  #sent = 0;
  /** @type {{ dialog: HTMLDialogElement, command: Command } | undefined} */
  #question;

  /**
   * @param {Connection} connection
   * @param {Welcome} welcome
   */
  constructor(connection, welcome) {
    this.connection = connection;
    this.room = new Room(welcome);
    this.unsaid = new Unsaid(connection);
    this.lookback = this.#newLookback();
    this.board = new BoardView(byId("board"), this.room.position, {
      pick: (square) => this.pickSquare(square),
      say: announce,
    });
    this.board.show(this.room.position, [], true);
    // A live region that changes as the page is being shown is not read out.
    setTimeout(() => announce(situation(this.room)), SLOW_MS);
  }

  /** @param {Message} message */
  hear(message) {
    const { rev, ply } = this.room.standing;
    const before = { command: this.awaited?.command, lostSeats: this.room.lostSeats };
    const changed = message.type === "peeked" ? this.lookback.answer(message) : this.room.apply(message);
    if (message.type === "welcome") this.#rejoin(message);
    if (message.type === "update") this.lookback.follow(message);
    if (message.type === "update" || message.type === "welcome") this.hint = null;
    if (message.type === "hint") this.#showHint(message);
    const refusedLine = this.unsaid.hear(message);
    if (refusedLine) inputById("chat-text").value ||= refusedLine;
    if (message.type === "error") this.#refused(message);
    const notice = message.type === "welcome" ? null : noticeOf(this.room, message, before);
    if (notice) {
      notify(notice);
    } else if (message.type === "peeked" && this.lookback.isActive) {
      announce(`Move ${message.ply}. ${moveAt(this.room, message.ply)}`);
    } else {
      announce(announcement(this.room, message, ply));
    }
    if (this.awaited?.isAnsweredBy(message, this.room)) this.awaited = null;

    // A move answers one position, but a resignation stands until the game is over.
    const isOutdated =
      this.#question?.command.type === "move" ? this.room.standing.rev !== rev : this.room.standing.outcome;
    if (isOutdated) this.#question?.dialog.close();
    if (message.type === (this.lookback.isActive ? "peeked" : "update")) {
      const isMine = message.type === "update" && this.room.seats.includes(message.by ?? -1);
      this.board.show(this.lookback.shown.position, changed, this.lookback.isActive || isMine || this.room.isMyTurn);
    }
    this.draw();
  }

  loseTouch() {
    this.room.loseTouch();
    this.draw();
  }

  /** Brings the whole page up to date. */
  draw() {
    const { position } = this.lookback.shown;
    if (position !== this.board.position) this.board.show(position, [], true);
    this.board.turn(this.room.isTurned);
    const marks = this.room.isMyTurn && !this.lookback.isActive ? position.marks : NO_MOVES;
    if (this.picker.marks !== marks) this.picker = new Picker(marks);
    if (this.awaited?.command.type === "move") this.board.offer([], this.awaited.squares, false);
    else this.board.offer(this.picker.targets, this.#lit(marks), marks.anywhere ?? false);
    for (const draw of this.panels) draw();
  }

  /**
   * Sends a command, unless it would answer a position that the player has not seen.
   * @param {Command} command
   * @param {string[]} [squares] The squares that were picked for it.
   */
  send(command, squares = []) {
    if (!this.connection.isUp)
      return notify("The connection is lost, so that was not sent. Try again when it is back.");
    if (this.awaited && this.awaited.command.type !== "explain") {
      const isRepeat = JSON.stringify(command) === JSON.stringify(this.awaited.command);
      if (!isRepeat) notify("What you did before is still on its way, so that was not sent.");
      return;
    }
    notify("");
    const id = ++this.#sent;
    const awaited = (this.awaited = new Awaited(command, id, squares, this.room));
    this.connection.send({ ...command, id });
    this.connection.send({ type: "ping", id });
    // Whatever comes of it, the player will want to see the game as it is.
    this.lookback.stop();
    this.draw();
    setTimeout(() => {
      awaited.isSlow = true;
      if (this.awaited === awaited) this.draw();
    }, SLOW_MS);
  }

  /**
   * @param {string} move
   * @param {string[]} [squares]
   */
  play(move, squares = this.picker.squares) {
    if (this.lookback.isActive) return notify(LOOKING_BACK);
    this.send({ type: "move", move, rev: this.room.standing.rev, careful: true }, squares);
    this.cancelPick();
  }

  /**
   * Picks a piece and a square at once. If that is no move, neither stays picked.
   * @param {number} kind
   * @param {string} square
   */
  place(kind, square) {
    this.picker = new Picker(this.picker.marks);
    this.picker.pickPiece(kind);
    this.pickSquare(square);
    this.cancelPick();
  }

  /**
   * @param {string} square
   * @returns {boolean} Whether that made a move.
   */
  pickSquare(square) {
    const { room, picker, hint } = this;
    if (this.lookback.isActive) notify(LOOKING_BACK);
    else if (!room.isMyTurn) notify(room.seats.length || room.standing.outcome ? status(room) : "You are watching.");
    else {
      const picked = picker.pickSquare(square, hint && hint !== "awaited" ? hint.move : undefined);
      this.#follow(picked, [...picker.squares, square]);
      return picked.move !== undefined;
    }
    return false;
  }

  /** @param {number} kind */
  pickPiece(kind) {
    this.#follow(this.picker.pickPiece(kind), this.picker.squares);
  }

  cancelPick() {
    this.picker = new Picker(this.picker.marks);
    this.draw();
  }

  askForHint() {
    if (!this.connection.isUp) return notify("A hint needs the connection, which is lost.");
    this.hint ??= "awaited";
    if (this.hint === "awaited") this.connection.send({ type: "hint", rev: this.room.standing.rev, id: "hint" });
    this.look(this.room.standing.ply);
  }

  /** @param {number} ply */
  look(ply) {
    if (this.connection.isUp || ply === this.room.standing.ply) this.lookback.go(ply);
    else notify("Looking back needs the connection, which is lost.");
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

  /**
   * The squares that have been picked, or else those of the hint.
   * @param {Marks} marks
   */
  #lit({ choices, anywhere }) {
    const { hint, picker } = this;
    if (picker.squares.length || !hint || hint === "awaited") return picker.squares;
    return anywhere ? [hint.move] : (choices ?? []).filter(({ move }) => move === hint.move).flatMap(squaresOf);
  }

  /**
   * @param {Picked} picked
   * @param {string[]} squares
   */
  #follow({ move, refused }, squares) {
    if (move !== undefined) return this.play(move, squares);
    if (refused) {
      this.send({ type: "explain", picks: refused, rev: this.room.standing.rev });
    } else {
      notify("");
      announce(pickAnnouncement(this.room, this.picker));
    }
    this.draw();
  }

  /** @param {ChosenMove} hint */
  #showHint(hint) {
    this.hint = hint;
    this.picker = new Picker(this.picker.marks);
    const [first] = this.#lit(this.room.position.marks);
    if (first) this.board.bringIntoView(first);
  }

  #newLookback() {
    return new Lookback(this.room, (from, ply) => this.connection.send({ type: "peek", from, ply, id: "peek" }));
  }

  /** @param {Welcome} welcome */
  #rejoin(welcome) {
    const old = this.room;
    this.room = new Room(welcome);
    this.lookback = this.#newLookback();
    notify(this.awaited?.noticeOfLoss(this.room) ?? noticeOfReturn(old, this.room) ?? "");
    this.awaited = null;
    announce(`${missedMove(old, this.room)} ${situation(this.room)}`);
  }

  /** @param {Failure} failure */
  #refused({ code, message, id }) {
    const command = this.awaited?.command;
    if (id === "hint") this.hint = null;
    if (id === "hint" && code === "stale") return;
    if (id === "peek") this.lookback.answer(null);
    else if (code !== "would_lose" || command?.type !== "move") notify(sentence(message));
    else this.askThenSend({ ...command, careful: false }, "Play a losing move?", sentence(message), "Play it");
  }
}
