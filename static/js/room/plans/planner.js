// A line of conditional moves in the making. The board takes this for its table meanwhile, and so shows the position
// that the line leads to, and offers the moves of whoever would be to move there.

import { who } from "../../game/names.js";
import { t } from "../../text/translate.js";
import { announce, notify } from "../../ui/voice.js";
import { planText } from "./words.js";

/** @import { Command, Entry, Message } from "../../../protocol.js" */
/** @import { Room } from "../../game/state.js" */
/** @import { AnyTable } from "../../surface/surface.js" */
/** @import { Prompt } from "../prompt.js" */
/** @import { Table } from "../table.js" */

/** @param {Entry[]} line */
const movesOf = (line) => line.map(({ move }) => move);

/**
 * Leaves these lines with the room, in place of the earlier ones.
 * @param {Table} table
 * @param {Entry[][]} lines
 */
export const leave = (table, lines) =>
  table.send({ type: "plan", lines: lines.map(movesOf), rev: table.room.standing.rev });

/** @implements {AnyTable} */
export class Planner {
  /** @type {Entry[]} */
  line = [];
  awaited = null;
  givenHint = null;
  listsSeats = true;
  #isAsking = false;
  #isShown = false;
  #rev;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
    /** The room as it would be after the line. */
    this.room = table.room;
    this.#rev = table.room.standing.rev;
    this.#suppose([]);
  }

  get lookback() {
    return { isActive: false, shown: { position: this.room.position, ply: this.room.standing.ply } };
  }

  get connection() {
    return { isUp: this.table.connection.isUp, send: (/** @type {Command} */ command) => this.send(command) };
  }

  /** What the player must do next. */
  get status() {
    const { room } = this.table;
    const { turn, outcome } = this.room.standing;
    if (!this.#isShown) return t("Setting the board…");
    if (outcome || turn === null) return t("The game would end here.");
    return room.seats.includes(turn) ? t("What would you answer?") : t("If {name} plays…", { name: who(room, turn) });
  }

  /** @returns {Prompt} */
  get prompt() {
    const { table, line } = this;
    const isWhole = table.room.seats.includes(line.at(-1)?.by ?? -1);
    const actions = {
      ...(isWhole && { [t("Keep")]: () => leave(table, [...table.room.plans, this.line]) }),
      ...(line.length > 0 && { [t("Back")]: () => this.#suppose(movesOf(this.line).slice(0, -1)) }),
      [t("Cancel")]: () => this.#close(),
    };
    return [
      line.length ? planText(table.room, line) : t("Play their move on the board, and then your answer."),
      actions,
    ];
  }

  /** @param {string} move */
  play(move) {
    this.#suppose([...movesOf(this.line), move]);
  }

  mayPoint() {
    if (this.room.standing.outcome) notify(this.status);
    return this.room.isMyTurn && !this.#isAsking;
  }

  /**
   * Takes one of the board's questions about a move in the making.
   * @param {Command} command
   */
  send(command) {
    if (command.type !== "draft") return notify(t("That would not be a legal move there."));
    const moves = movesOf(this.line);
    this.table.connection.send({ type: "suppose", moves, picks: command.picks, rev: this.#rev, id: "draft" });
  }

  draw() {
    this.table.draw();
  }

  /** @param {Message} message One that the room has just applied. */
  hear(message) {
    const { room } = this.table;
    const isAnswer = message.type === "supposed" || (message.type === "error" && message.id === "suppose");
    if (isAnswer || message.type === "welcome") this.#isAsking = false;
    if (room.standing.rev !== this.#rev || !room.allows("plan")) {
      this.#close();
      notify(t("The game has moved on, so the line that you were making was not kept."));
    } else if (message.type === "supposed") {
      this.#show(message);
    } else if (message.type === "welcome") {
      this.#suppose(movesOf(this.line));
    } else if (isAnswer && !this.#isShown) {
      this.#close();
    } else if (message.type === "plans" && this.#isAmong(message.lines)) {
      this.#close();
    }
  }

  /** @param {Entry[][]} lines */
  #isAmong(lines) {
    const begins = (/** @type {Entry[]} */ other) => this.line.every(({ move }, index) => other[index]?.move === move);
    return this.table.awaited?.command.type === "plan" && this.line.length > 0 && lines.some(begins);
  }

  /** @param {string[]} moves */
  #suppose(moves) {
    if (!this.table.connection.isUp) return notify(t("The connection is lost. Try again when it is back."));
    if (this.#isAsking) return;
    this.#isAsking = true;
    notify("");
    this.table.connection.send({ type: "suppose", moves, rev: this.#rev, id: "suppose" });
  }

  /** @param {Message & { type: "supposed" }} answer */
  #show({ moves, turn, outcome, view }) {
    const { room, surface } = this.table;
    const position = room.position.copy();
    position.apply(view);
    const changes = {
      position: { value: position },
      standing: { value: { ...room.standing, turn: outcome ? null : turn, to_move: undefined, outcome } },
      // The player moves for everyone, from their own side of the board and whether or not the clocks are stopped.
      seats: { value: [...room.players.keys()] },
      isTurned: { value: room.isTurned },
      isOnPause: { value: false },
    };
    this.room = /** @type {Room} */ (Object.create(room, changes));
    this.line = moves;
    this.#isShown = true;
    surface.cancelPick();
    announce(`${moves.length ? planText(room, moves) : ""} ${this.status}`);
  }

  #close() {
    this.table.planner = null;
    this.table.surface.cancelPick();
    this.table.draw();
  }
}
