// One page's place in a room: it follows the room's messages, and turns what the player does into commands.

import { BoardView } from "../board/board.js";
import { askFirst } from "../dialog.js";
import { byId } from "../dom.js";
import { sentence } from "../words.js";
import { Lookback } from "./lookback.js";
import { moveAt, news, status } from "./narrate.js";
import { Picker } from "./picker.js";
import { Room } from "./state.js";
import { announce, notify } from "./voice.js";

/** @import { Command, Failure, Marks, Message, Welcome } from "../../protocol.js" */
/** @import { Connection } from "./connection.js" */

/** @type {Marks} */
const NO_MOVES = {};
const ANSWERS = ["update", "error", "offer", "offer_closed"];

export class Table {
  /**
   * What draws the page. Each is called after every change.
   * @type {(() => void)[]}
   */
  panels = [];
  picker = new Picker(NO_MOVES);
  /**
   * The one command that the room has yet to deal with.
   * @type {Command | null}
   */
  #unanswered = null;
  #sent = 0;
  /** @type {HTMLDialogElement | undefined} */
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
    this.board.show(this.room.position, []);
    announce(status(this.room));
  }

  /** @param {Message} message */
  hear(message) {
    const { rev, ply } = this.room.standing;
    const changed = message.type === "peeked" ? this.lookback.answer(message) : this.room.apply(message);
    if (message.type === "welcome") this.#rejoin(message);
    if (message.type === "update") this.lookback.follow(message);
    // Once the command's effect is on show the player may act on it, even before the pong that follows.
    const isAnswer = message.type === "pong" ? message.id === this.#sent : ANSWERS.includes(message.type);
    if (message.type === "error") this.#refused(message);
    if (isAnswer) this.#unanswered = null;
    if (message.type === "offer_closed" && message.result !== "accepted") {
      notify(message.result === "lapsed" ? "The offer has lapsed." : `The offer was ${message.result}.`);
    }
    if (message.type === "peeked" && this.lookback.isActive)
      announce(`Move ${message.ply}. ${moveAt(this.room, message.ply)}`);
    else announce(news(this.room, message, ply));

    if (this.room.standing.rev !== rev) this.#question?.close();
    const touched = { update: this.room.position, peeked: this.lookback.isActive && this.lookback.shown.position };
    const { position } = this.lookback.shown;
    if ((message.type === "update" || message.type === "peeked") && touched[message.type] === position) {
      this.board.show(position, changed);
    }
    this.draw();
  }

  /** Brings the whole page up to date. */
  draw() {
    const { position } = this.lookback.shown;
    if (position !== this.board.position) this.board.show(position, []);
    const marks = this.room.isMyTurn && !this.lookback.isActive ? position.marks : NO_MOVES;
    if (this.picker.marks !== marks) this.picker = new Picker(marks);
    this.board.offer(this.picker.targets, this.picker.squares, marks.anywhere ?? false);
    for (const draw of this.panels) draw();
  }

  /**
   * Sends a command, unless it would answer a position that the player has not seen.
   * @param {Command} command
   * @returns {boolean} Whether it was sent.
   */
  send(command) {
    if (!this.connection.isUp) notify("The connection is lost, so that was not sent. Try again when it is back.");
    if (!this.connection.isUp || this.#unanswered) return false;
    notify("");
    this.#unanswered = command;
    this.connection.send(command);
    this.connection.send({ type: "ping", id: ++this.#sent });
    return true;
  }

  /** @param {string} move */
  play(move) {
    const sent = this.send({ type: "move", move, rev: this.room.standing.rev, careful: true });
    this.cancelPick();
    return sent;
  }

  /** @param {string} square */
  pickSquare(square) {
    const { room, picker } = this;
    if (this.lookback.isActive) return notify("You are looking back. Return to the game to play.");
    if (!room.isMyTurn) return notify(room.seats.length || room.standing.outcome ? status(room) : "You are watching.");
    const picked = picker.pickSquare(square);
    if (typeof picked === "string") return void this.play(picked);
    const isTaken = room.position.kinds[room.position.square(square)] >= 0;
    notify(picked ? "" : `${square} ${isTaken ? "is taken" : "cannot be played now"}. Choose a marked square.`);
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

  /** @param {number} ply */
  look(ply) {
    if (this.connection.isUp || ply === this.room.standing.ply) this.lookback.go(ply);
    else notify("Looking back needs the connection, which is lost.");
    this.draw();
  }

  /**
   * Sends a command that would cost the game, once the player has agreed. The question goes if the game moves on.
   * @param {Command} command
   * @param {[title: string, text: string, verb: string]} wording
   */
  askThenSend(command, ...wording) {
    this.#question = askFirst(...wording, () => this.send(command));
  }

  #newLookback() {
    return new Lookback(this.room, (from, ply) => this.connection.send({ type: "peek", from, ply, id: "peek" }));
  }

  /** @param {Welcome} welcome */
  #rejoin(welcome) {
    const moved = welcome.rev !== this.room.standing.rev;
    this.room = new Room(welcome);
    this.lookback = this.#newLookback();
    const wasLost = this.#unanswered?.type === "move" && !moved;
    notify(wasLost ? "Your move did not reach the server. Play it again." : "");
    this.#unanswered = null;
    if (moved) announce(`${moveAt(this.room, welcome.ply)} ${status(this.room)}`);
  }

  /** @param {Failure} failure */
  #refused({ code, message, id }) {
    if (id === "peek") {
      this.lookback.answer(null);
    } else if (code === "would_lose" && this.#unanswered?.type === "move") {
      this.askThenSend({ ...this.#unanswered, careful: false }, "Play a losing move?", sentence(message), "Play it");
    } else {
      notify(sentence(message));
    }
  }
}
