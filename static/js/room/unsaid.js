// The lines of chat that the room has yet to repeat. Each has a key, so it is sent until it arrives and is said once.

/** @import { Message } from "../../protocol.js" */
/** @import { Connection } from "./connection.js" */

/** @typedef {{ text: string, key: number, room?: string, done: () => void }} Line */

export class Unsaid {
  /** @type {Line[]} */
  lines = [];

  /** @param {Connection} connection */
  constructor(connection) {
    this.connection = connection;
  }

  /**
   * Resolves once the line has been said, or refused.
   * @param {string} text
   * @param {string} [room] A room that it asks the others into.
   * @returns {Promise<void>}
   */
  say(text, room) {
    const [key] = crypto.getRandomValues(new Uint32Array(1));
    return new Promise((done) => {
      const line = { text, key, room, done };
      this.lines = [...this.lines, line];
      if (this.connection.isUp) this.#send(line);
    });
  }

  /**
   * @param {Message} message
   * @returns {string | undefined} The text of a line that the message refuses.
   */
  hear(message) {
    if (message.type === "chat") this.#settle(message.key);
    if (message.type === "welcome") {
      for (const { key } of message.chat) this.#settle(key);
      for (const line of this.lines) this.#send(line);
    }
    const id = message.type === "error" || message.type === "pong" ? message.id : null;
    const settled = id instanceof Object && "line" in id ? this.#settle(id.line) : undefined;
    return message.type === "error" ? settled?.text : undefined;
  }

  /** @param {Line} line */
  #send({ text, key, room }) {
    this.connection.send({ type: "chat", text, key, room, id: { line: key } });
    this.connection.send({ type: "ping", id: { line: key } });
  }

  /** @param {unknown} key */
  #settle(key) {
    const line = this.lines.find((each) => each.key === key);
    if (line) this.lines = this.lines.filter((other) => other !== line);
    line?.done();
    return line;
  }
}
