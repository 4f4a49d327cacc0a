// The room's websocket, and the reconnection that keeps the seat. It never sends a command again by itself.

import { CLOCK_CHECK_MS } from "../game/state.js";
import { account } from "../site/account.js";
import { isServerUp, request } from "../site/api.js";
import { ROOT } from "../site/site.js";
import { expand } from "./compact.js";

/** @import { Command, Message } from "../../protocol.js" */
/** @import { Ticket } from "../site/memory.js" */

/** A quiet connection is pinged this often. */
const QUIET_MS = 20_000;
/** It counts as lost if an attempt to connect, or a ping, gets no answer in this time. */
const PATIENCE_MS = 8000;
/** The largest welcome takes this long at 1 Mbit/s. */
const WELCOME_MS = 120_000;
const FIRST_RETRY_MS = 200;
const LONGEST_RETRY_MS = 3000;

export class Connection {
  /** Whether the room has welcomed this connection. */
  isUp = false;
  /** @type {WebSocket | null} */
  #socket = null;
  /** One timer serves for whatever is next: a ping, giving up, or trying again. */
  #timer = 0;
  #retry = FIRST_RETRY_MS;
  /** Whether something has been sent since anything was last received. */
  #expecting = false;
  #stopped = false;
  #isAsking = false;
  #clocksRead = 0;

  /**
   * @param {Ticket} ticket
   * @param {{ message: (message: Message) => void, lost: () => void, isTimed: () => boolean }} listener
   */
  constructor(ticket, listener) {
    this.ticket = ticket;
    this.listener = listener;
    this.#connect();
    // A phone that slept comes back with a socket that looks open and is not.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    for (const type of ["online", "offline", "pageshow"]) addEventListener(type, () => this.#check());
  }

  /** @param {Command & { id?: string | number | { line: number } }} command */
  send(command) {
    this.#socket?.send(JSON.stringify(command));
    // Sending more must not put off finding that the link is dead.
    if (this.isUp && !this.#expecting) this.#after(PATIENCE_MS, () => this.#drop());
    this.#expecting = true;
  }

  stop() {
    this.#stopped = true;
    this.#drop();
  }

  /** Joins afresh, as whoever the ticket now stands for. */
  rejoin() {
    if (!this.#socket) return;
    this.#close();
    this.#connect();
  }

  #connect() {
    const url = new URL(`ws/${this.ticket.code}`, ROOT);
    const socket = (this.#socket = new WebSocket(url.href.replace(/^http/, "ws")));
    const { name, watch } = this.ticket;
    const token = this.ticket.token || (account()?.token ?? null);
    socket.onopen = () => {
      socket.onerror = null;
      this.send({ type: "join", name, token, watch, permissions: true, effects: true, compact: true });
      this.#after(WELCOME_MS, () => this.#drop());
    };
    socket.onmessage = ({ data }) => this.#receive(expand(JSON.parse(data)));
    // A browser does not say why a websocket was refused. If it was for want of an invitation, a request asks for one.
    socket.onerror = () => request("api/server").catch(() => {});
    socket.onclose = () => this.#drop();
    this.#after(PATIENCE_MS, () => this.#drop());
  }

  /** @param {Message} message */
  #receive(message) {
    this.#expecting = false;
    if (message.type === "welcome") {
      this.isUp = true;
      this.#retry = FIRST_RETRY_MS;
    }
    if (this.isUp || message.type === "error") this.listener.message(message);
    if (this.isUp) this.#rest(message);
    if (!this.isUp && message.type === "error") this.#drop();
  }

  /**
   * Waits for the next ping, unless the listener has sent something. Chat does not put off reading a clock.
   * @param {Message} message
   */
  #rest(message) {
    if (["welcome", "update", "clocks", "pong"].includes(message.type)) this.#clocksRead = performance.now();
    const untilClockCheck = this.#clocksRead + CLOCK_CHECK_MS - performance.now();
    if (!this.#expecting) this.#after(this.listener.isTimed() ? untilClockCheck : QUIET_MS, () => this.#check());
  }

  /** Firefox holds a websocket back for up to a minute after others have failed, so none is tried in vain. */
  async #reconnect() {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const isUp = await isServerUp();
    this.#isAsking = false;
    if (isUp && !this.#stopped) this.#connect();
    else this.#drop();
  }

  #check() {
    if (this.isUp) this.send({ type: "ping" });
    else if (!this.#socket && !this.#stopped) this.#reconnect();
  }

  #close() {
    const unheard = { onopen: null, onmessage: null, onerror: null, onclose: null };
    if (this.#socket) Object.assign(this.#socket, unheard).close();
    this.#socket = null;
    this.isUp = false;
    clearTimeout(this.#timer);
  }

  #drop() {
    this.#close();
    if (this.#stopped) return;
    // The spread keeps a server's clients from all returning in the same instant.
    this.#after(this.#retry * (0.5 + Math.random() / 2), () => this.#reconnect());
    this.#retry = Math.min(2 * this.#retry, LONGEST_RETRY_MS);
    this.listener.lost();
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}
