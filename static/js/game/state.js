// The room as this page knows it: a welcome, and every message since.

import { Position } from "../board/position.js";
import { DAY_SECONDS, awaitedIn } from "../text/words.js";

/** @import { CommandKind, Message, Permissions, Splice, Standing, Update, Welcome } from "../../protocol.js" */

/** How often a running clock is read afresh, by a ping. A server's time stands still in a stall. */
export const CLOCK_CHECK_MS = 3000;
/** How long a clock runs on from the latest reading. After that the server may be standing still. */
const TRUSTED_MS = CLOCK_CHECK_MS + 2000;

export class Room {
  #clocksRead = performance.now();
  #permissionsRead = performance.now();
  /** When the connection was lost, if it has been. */
  #lost = Infinity;
  /** @type {(Message & { type: "effects" }) | undefined} */
  #effects;
  /**
   * The clock of a player whose move is on its way. The server gives back the time that the journey takes.
   * @type {{ seat: number, left: number | undefined } | undefined}
   */
  #stopped;

  /** @param {Welcome} welcome */
  constructor(welcome) {
    /** @type {Permissions | null} */
    this.permissions = welcome.permissions ?? null;
    this.about = welcome.about;
    this.options = welcome.options;
    this.settings = welcome.settings;
    this.absent = welcome.absent;
    this.pair = welcome.pair;
    this.undo = welcome.undo;
    this.rated = welcome.rated ?? false;
    this.ratingChanges = welcome.rating_changes ?? [];
    this.challenge = welcome.challenge;
    this.tournament = welcome.tournament;
    this.chat = welcome.chat;
    this.rematch = welcome.rematch;
    this.clock = welcome.clock;
    this.seatClocks = welcome.seat_clocks ?? [];
    this.timeout = welcome.timeout;
    this.clocks = welcome.clocks;
    this.plans = welcome.plans ?? [];
    this.board = welcome.board;
    this.fixed = welcome.fixed;
    this.seats = welcome.seats;
    this.players = welcome.players;
    this.present = welcome.present;
    this.offer = welcome.offer;
    this.final = welcome.final;
    this.moves = welcome.moves;
    this.movers = new Map(welcome.movers);
    this.chance = new Set(welcome.chance);
    this.position = Position.of(welcome.board, welcome.view);
    /** @type {Standing} */
    this.standing = welcome;
  }

  /**
   * @param {Message} message
   * @returns {number[]} The squares whose piece changed.
   */
  apply(message) {
    if (message.type === "update" || message.type === "clocks" || (message.type === "pong" && message.clocks)) {
      this.clocks = message.type === "clocks" ? message : (message.clocks ?? null);
      this.#clocksRead = performance.now();
    }
    if (message.type === "update") return this.#update(message);
    if (message.type === "seated") {
      const { seat, name, shared, seen, registered } = message;
      this.players[seat] = { kind: "human", name, shared, seen, registered };
    }
    if (message.type === "renamed") {
      Object.assign(this.players[message.seat], { name: message.name, registered: message.registered || undefined });
    }
    if (message.type === "effects") this.#effects = message;
    if (message.type === "challenge") this.challenge = message;
    if (message.type === "tournament") this.tournament = message;
    if (message.type === "plans") this.plans = message.lines;
    if (message.type === "rated") this.ratingChanges = message.changes;
    if (message.type === "vacated") {
      this.players[message.seat] = { kind: message.kind, name: null, shared: message.shared, seen: message.seen };
      this.standing.paused = message.paused;
    }
    if (message.type === "chat") this.chat = [...this.chat.slice(-99), message];
    if (message.type === "rematch") this.rematch = message.code;
    if (message.type === "your_seats") {
      this.seats = message.seats;
      this.plans = message.plans ?? [];
      if (message.splice) this.#splice(message.splice);
      if (message.view) this.position = Position.of(this.board, message.view);
    }
    if (message.type === "permissions") {
      this.permissions = message;
      this.#permissionsRead = performance.now();
    }
    if (message.type === "presence") this.present = message.present;
    if (message.type === "offer") this.offer = message;
    if (message.type === "offer_waiting" && this.offer) this.offer.waiting = message.waiting;
    if (message.type === "offer_closed") this.offer = null;
    if (message.type === "resumed") this.standing.paused = false;
    return [];
  }

  /** @param {Update} update */
  #update(update) {
    if (update.splice) {
      this.#splice(update.splice);
    } else if (!update.cause && update.move !== null) {
      this.#splice({ keep: update.ply - 1, add: [{ move: update.move, by: update.by }] });
    }
    this.#truncate(update.ply + update.undone);
    this.final = update.cause === "result";
    this.standing = update;
    return this.position.apply(update.view);
  }

  /** @param {Splice} splice */
  #splice({ keep, add }) {
    this.#truncate(keep);
    for (const { move, by = null } of add) {
      const index = this.moves.push(move) - 1;
      if (by === null) this.chance.add(index);
      else if (by !== this.mover(index)) this.movers.set(index, by);
    }
  }

  /** @param {number} length */
  #truncate(length) {
    for (let index = length; index < this.moves.length; index++) {
      this.movers.delete(index);
      this.chance.delete(index);
    }
    this.moves.length = length;
  }

  /**
   * The seat that made a move, unless chance did.
   * @param {number} index
   */
  mover(index) {
    return this.chance.has(index) ? null : (this.movers.get(index) ?? index % this.players.length);
  }

  /**
   * The next ply in one direction at which a seat had a move to make, or else the last that there is.
   * @param {number} ply
   * @param {1 | -1} step
   */
  stepFrom(ply, step) {
    for (let next = ply + step; next >= 0 && next < this.moves.length; next += step) {
      if (next === this.standing.ply || !this.chance.has(next)) return next;
    }
    return step > 0 ? this.moves.length : ply;
  }

  /** Whether the game hides anything now. */
  get hasSecrets() {
    return Boolean(this.about.secrets) && !this.standing.outcome;
  }

  /** What the moves on offer would do, if the room has said. */
  get effects() {
    return this.#effects?.rev === this.standing.rev ? this.#effects : undefined;
  }

  /** Holds this page's running clock where it is, until `releaseClock`. */
  stopClock() {
    const seat = this.myTurn;
    if (seat !== undefined) this.#stopped ??= { seat, left: this.timeLeft(seat) };
  }

  releaseClock() {
    this.#stopped = undefined;
  }

  /** @param {number} seat */
  isClockRunning(seat) {
    if (seat === this.#stopped?.seat) return false;
    return this.clocks?.running === seat || Boolean(this.clocks?.also_running?.includes(seat));
  }

  /** @param {number} seat */
  isFree(seat) {
    return this.players[seat].kind === "human" && this.players[seat].name === null;
  }

  /** Whether the game is not over, and has a free seat. */
  get isVacant() {
    return !this.standing.outcome && this.players.some((_, seat) => this.isFree(seat));
  }

  /** Those who were challenged, if all the free seats are kept for them. */
  get keptFor() {
    const waiting = this.challenge?.waiting ?? [];
    return this.players.filter((_, seat) => this.isFree(seat)).length > waiting.length ? [] : waiting;
  }

  /** Whether each move may take a day or more. */
  get isSlow() {
    return (this.clock?.per_move ?? 0) >= DAY_SECONDS;
  }

  /**
   * Whether a seat's holder has left. In a slow game nobody is expected to be there.
   * @param {number} seat
   */
  isAway(seat) {
    return (
      !this.isSlow && this.players[seat].name !== null && !this.present.includes(seat) && !this.seats.includes(seat)
    );
  }

  /**
   * The milliseconds that a person's seat has left, if the room has clocks.
   * @param {number} seat
   */
  timeLeft(seat) {
    if (!this.clocks || this.players[seat].kind !== "human") return undefined;
    if (seat === this.#stopped?.seat) return this.#stopped.left;
    const sinceReading = Math.min(Math.min(performance.now(), this.#lost) - this.#clocksRead, this.#trusted);
    const charged = Math.max(0, sinceReading - (this.clocks.delays?.[seat] ?? this.clocks.delay ?? 0));
    return Math.max(0, this.clocks.left[seat] - (this.isClockRunning(seat) ? charged : 0));
  }

  /** Whether the connection has held since the welcome. */
  get isInTouch() {
    return this.#lost === Infinity;
  }

  /** Whether the clocks are known to be as they are shown. */
  get isTimeKnown() {
    return this.isInTouch && performance.now() - this.#clocksRead < this.#trusted;
  }

  /** A stall is nothing beside days, so the clocks of a slow game are not checked. */
  get #trusted() {
    return this.isSlow ? Infinity : TRUSTED_MS;
  }

  /** Whether the players have paused the game. For a bot that is paused, see the standing. */
  get isOnPause() {
    return typeof this.clocks?.pause === "number";
  }

  /** The milliseconds until any one player may end the pause. */
  get pauseLeft() {
    return Math.max(0, (this.clocks?.pause ?? 0) - (performance.now() - this.#clocksRead));
  }

  /** The seats whose holders are on vacation. */
  get onVacation() {
    return this.standing.outcome ? [] : (this.clocks?.on_vacation ?? []);
  }

  /** Stops the clocks. Nothing is charged while the server is down, and the next welcome will tell if it was not. */
  loseTouch() {
    this.#lost = Math.min(this.#lost, performance.now());
  }

  /**
   * The milliseconds until this page may replace a seat's holder, if waiting is enough.
   * @param {number} seat
   */
  timeToReplace(seat) {
    const countdown = this.permissions?.free_later.find((each) => each.seat === seat);
    return countdown && Math.max(0, countdown.left - (performance.now() - this.#permissionsRead));
  }

  /** The seats that were taken from this page's player. */
  get lostSeats() {
    return this.permissions?.lost ?? [];
  }

  /** The line in which another player last asked the others into a new room. */
  get invitation() {
    return this.chat.findLast(({ seat, room }) => room && seat !== null && !this.seats.includes(seat));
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

  /** The seats that the game is waiting for. */
  get awaited() {
    return awaitedIn(this.standing);
  }

  /** This page's seat that is to move, or the lowest of several. */
  get myTurn() {
    return this.awaited.find((seat) => this.seats.includes(seat));
  }

  get isMyTurn() {
    return this.myTurn !== undefined && !this.isOnPause;
  }

  /** The seat to move that matters most: this page's, or else one that is holding things up. */
  get inFocus() {
    return this.myTurn ?? this.awaited.find((seat) => this.isFree(seat) || this.isAway(seat)) ?? this.standing.turn;
  }

  /**
   * Whether a message that has just been applied ends whatever the player was doing about their move.
   * @param {Message} message
   */
  isMovedOnBy(message) {
    if (message.type === "update") return message.cause !== "seal" || this.seats.includes(message.by ?? -1);
    return message.type === "welcome" || (message.type === "your_seats" && Boolean(message.view));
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
