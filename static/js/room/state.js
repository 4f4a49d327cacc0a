// The room as this page knows it: a welcome, and every message since.

import { Position } from "../board/position.js";

/** @import { CommandKind, Message, Permissions, Standing, Update, Welcome } from "../../protocol.js" */

export class Room {
  /** @param {Welcome} welcome */
  constructor(welcome) {
    /** @type {Permissions | null} */
    this.permissions = welcome.permissions ?? null;
    this.about = welcome.about;
    this.options = welcome.options;
    this.undo = welcome.undo;
    this.chat = welcome.chat;
    this.rematch = welcome.rematch;
    this.clocks = welcome.clocks;
    /** When the readings of the clocks arrived. */
    this.clocksRead = performance.now();
    this.board = welcome.board;
    this.fixed = welcome.fixed;
    this.seats = welcome.seats;
    this.players = welcome.players;
    this.present = welcome.present;
    this.offer = welcome.offer;
    this.final = welcome.final;
    this.moves = welcome.moves;
    this.movers = new Map(welcome.movers);
    this.position = Position.of(welcome.board, welcome.view);
    /** @type {Standing} */
    this.standing = welcome;
  }

  /**
   * @param {Message} message
   * @returns {number[]} The squares whose piece changed.
   */
  apply(message) {
    if (message.type === "update" || message.type === "clocks") {
      this.clocks = message.type === "clocks" ? message : (message.clocks ?? null);
      this.clocksRead = performance.now();
    }
    if (message.type === "update") return this.#update(message);
    if (message.type === "seated") this.players[message.seat].name = message.name;
    if (message.type === "vacated") {
      this.players[message.seat] = { kind: message.kind, name: null };
      this.standing.paused = message.paused;
    }
    if (message.type === "chat") this.chat = [...this.chat.slice(-99), message];
    if (message.type === "rematch") this.rematch = message.code;
    if (message.type === "your_seats") this.seats = message.seats;
    if (message.type === "permissions") this.permissions = message;
    if (message.type === "presence") this.present = message.present;
    if (message.type === "offer") this.offer = message;
    if (message.type === "offer_waiting" && this.offer) this.offer.waiting = message.waiting;
    if (message.type === "offer_closed") this.offer = null;
    if (message.type === "resumed") this.standing.paused = false;
    return [];
  }

  /** @param {Update} update */
  #update(update) {
    if (!update.cause && update.move !== null && update.by !== null) {
      const index = update.ply - 1;
      this.moves[index] = update.move;
      if (update.by === index % this.players.length) this.movers.delete(index);
      else this.movers.set(index, update.by);
    }
    this.moves.length = update.ply + update.undone;
    this.final = update.cause === "result";
    this.standing = update;
    return this.position.apply(update.view);
  }

  /**
   * The seat that made a move.
   * @param {number} index
   */
  mover(index) {
    return this.movers.get(index) ?? index % this.players.length;
  }

  /** @param {number} seat */
  isFree(seat) {
    return this.players[seat].kind === "human" && this.players[seat].name === null;
  }

  /** @param {number} seat */
  isAway(seat) {
    return this.players[seat].name !== null && !this.present.includes(seat) && !this.seats.includes(seat);
  }

  /**
   * The milliseconds that a person's seat has left, if the room has clocks.
   * @param {number} seat
   */
  timeLeft(seat) {
    if (!this.clocks || this.players[seat].kind !== "human") return undefined;
    return Math.max(
      0,
      this.clocks.left[seat] - (this.clocks.running === seat ? performance.now() - this.clocksRead : 0),
    );
  }

  /**
   * Whether the room would take this command from this page now. A room that does not say must be asked.
   * @param {CommandKind} command
   */
  allows(command) {
    return this.permissions?.now.includes(command) ?? true;
  }

  /**
   * Whether it would take effect with nobody else's consent.
   * @param {CommandKind} command
   */
  takesAtOnce(command) {
    return this.permissions !== null && this.allows(command) && !this.permissions.needs_consent.includes(command);
  }

  /**
   * Whether the room will not take it from this page, however the game goes.
   * @param {CommandKind} command
   */
  rulesOut(command) {
    return this.permissions?.never.includes(command) ?? false;
  }

  get isMyTurn() {
    return this.standing.turn !== null && this.seats.includes(this.standing.turn);
  }

  /** Whether the board is seen from its far edge, as it is when this page plays only seats that are there. */
  get isTurned() {
    return this.seats.length > 0 && this.seats.every((seat) => this.board.sides?.[seat]?.opposite);
  }

  /** Whether the open offer is waiting for this page. */
  get owesAnswer() {
    return this.offer?.waiting.some((seat) => this.seats.includes(seat)) ?? false;
  }

  /**
   * The piece that stands for a seat, if there is one.
   * @param {number} seat
   */
  token(seat) {
    return this.board.kinds[this.board.sides?.[seat]?.token ?? -1];
  }
}
