// One page's place in a room: it follows the room's messages, and turns what the player does into commands.

import { BoardView } from "../board/board.js";
import { askFirst } from "../dialog.js";
import { byId, inputById } from "../dom.js";
import { sentence } from "../words.js";
import { moveAt } from "./events.js";
import { Lookback } from "./lookback.js";
import { announcement, situation, status, whyNot } from "./narrate.js";
import { Picker, squaresOf } from "./picker.js";
import { Room } from "./state.js";
import { announce, notify } from "./voice.js";

/** @import { ChosenMove, Command, Failure, Marks, Message, Welcome } from "../../protocol.js" */
/** @import { Connection } from "./connection.js" */

/** @type {Marks} */
const NO_MOVES = {};
/** A command that has had no answer after this long is shown as being sent. */
const SLOW_MS = 300;

export class Table {
  /**
   * What draws the page. Each is called after every change.
   * @type {(() => void)[]}
   */
  panels = [];
  picker = new Picker(NO_MOVES);
  /** Whether the last command has been waiting long enough to say so. */
  isSlow = false;
  /**
   * The one command that the room has yet to deal with, and the squares to keep lit meanwhile.
   * @type {{ command: Command, id: number, squares: string[] } | null}
   */
  #unanswered = null;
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
    this.lookback = this.#newLookback();
    this.board = new BoardView(byId("board"), this.room.position, {
      pick: (square) => this.pickSquare(square),
      say: announce,
    });
    this.board.show(this.room.position, [], true);
    announce(situation(this.room));
  }

  /** @param {Message} message */
  hear(message) {
    const { rev, ply } = this.room.standing;
    const changed = message.type === "peeked" ? this.lookback.answer(message) : this.room.apply(message);
    if (message.type === "welcome") this.#rejoin(message);
    if (message.type === "update") this.lookback.follow(message);
    if (message.type === "update" || message.type === "welcome") this.hint = null;
    if (message.type === "hint") this.hint = message;
    if (message.type === "error") this.#refused(message);
    if (
      message.type === "offer_closed" &&
      message.result === "declined" &&
      this.#unanswered?.command.type !== "decline"
    ) {
      notify("The offer was declined.");
    } else if (message.type === "peeked" && this.lookback.isActive) {
      announce(`Move ${message.ply}. ${moveAt(this.room, message.ply)}`);
    } else {
      announce(announcement(this.room, message, ply));
    }
    if (this.#isAnswer(message)) {
      this.#unanswered = null;
      this.isSlow = false;
    }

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

  /** Brings the whole page up to date. */
  draw() {
    const { position } = this.lookback.shown;
    if (position !== this.board.position) this.board.show(position, [], true);
    this.board.turn(this.room.isTurned);
    const marks = this.room.isMyTurn && !this.lookback.isActive ? position.marks : NO_MOVES;
    if (this.picker.marks !== marks) this.picker = new Picker(marks);
    if (this.#unanswered?.command.type === "move") this.board.offer([], this.#unanswered.squares, false);
    else this.board.offer(this.picker.targets, this.#lit(marks), marks.anywhere ?? false);
    for (const draw of this.panels) draw();
  }

  /**
   * Sends a command, unless it would answer a position that the player has not seen.
   * @param {Command} command
   * @param {string[]} [squares] The squares that were picked for it.
   */
  send(command, squares = []) {
    if (!this.connection.isUp) notify("The connection is lost, so that was not sent. Try again when it is back.");
    if (!this.connection.isUp || this.#unanswered) return;
    notify("");
    const id = ++this.#sent;
    this.#unanswered = { command, id, squares };
    this.connection.send({ ...command, id });
    this.connection.send({ type: "ping", id });
    // Whatever comes of it, the player will want to see the game as it is.
    this.lookback.stop();
    this.draw();
    setTimeout(() => {
      if (this.#unanswered?.id !== id) return;
      this.isSlow = true;
      this.draw();
    }, SLOW_MS);
  }

  /**
   * @param {string} move
   * @param {string[]} [squares]
   */
  play(move, squares = this.picker.squares) {
    this.send({ type: "move", move, rev: this.room.standing.rev, careful: true }, squares);
    this.cancelPick();
  }

  /**
   * Picks a piece and a square at once. If that is no move, neither stays picked.
   * @param {number} kind
   * @param {string} square
   */
  place(kind, square) {
    this.picker.pickPiece(kind);
    this.pickSquare(square);
    this.cancelPick();
  }

  /** @param {string} square */
  pickSquare(square) {
    const { room, picker } = this;
    if (this.lookback.isActive) return notify("You are looking back. Return to the game to play.");
    if (!room.isMyTurn) return notify(room.seats.length || room.standing.outcome ? status(room) : "You are watching.");
    const picked = picker.pickSquare(square);
    if (typeof picked === "string") return this.play(picked, [...picker.squares, square]);
    notify(picked ? "" : `${whyNot(room.position, square)}. Choose a marked square.`);
    this.draw();
  }

  /** @param {number} kind */
  pickPiece(kind) {
    const move = this.picker.pickPiece(kind);
    if (move) this.play(move);
    else this.draw();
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

  #newLookback() {
    return new Lookback(this.room, (from, ply) => this.connection.send({ type: "peek", from, ply, id: "peek" }));
  }

  /**
   * Whether a message shows that the last command has been dealt with. Its pong always does, but the player may act
   * on its effect before that comes.
   * @param {Message} message
   */
  #isAnswer(message) {
    if (message.type === "pong" || message.type === "error") return message.id === this.#unanswered?.id;
    if (message.type === "welcome" || message.type === "update") return true;
    return (
      this.#unanswered?.command.type !== "move" &&
      ["offer", "offer_closed", "your_seats", "vacated"].includes(message.type)
    );
  }

  /** @param {Welcome} welcome */
  #rejoin(welcome) {
    const moved = welcome.rev !== this.room.standing.rev;
    this.room = new Room(welcome);
    this.lookback = this.#newLookback();
    const wasLost = this.#unanswered?.command.type === "move" && !moved;
    notify(wasLost ? "Your move did not reach the server. Play it again." : "");
    announce(`${moved ? moveAt(this.room, welcome.ply) : ""} ${situation(this.room)}`);
  }

  /** @param {Failure} failure */
  #refused({ code, message, id }) {
    const command = this.#unanswered?.command;
    // A refused line of chat comes back as its id, so that it need not be typed again.
    if (id instanceof Object && "unsaid" in id) inputById("chat-text").value ||= String(id.unsaid);
    if (id === "hint") this.hint = null;
    if (id === "hint" && code === "stale") return;
    if (id === "peek") this.lookback.answer(null);
    else if (code !== "would_lose" || command?.type !== "move") notify(sentence(message));
    else this.askThenSend({ ...command, careful: false }, "Play a losing move?", sentence(message), "Play it");
  }
}
