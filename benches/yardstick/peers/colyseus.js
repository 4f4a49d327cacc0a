// The walk on Colyseus, as plain messages sent at once. Usage: node colyseus.js PORT

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { start, step } from "./walk.js";

class Saw extends Room {
  maxClients = 2;
  // There is no synchronised state to patch. Null would be worse: it ticks a 60 Hz clock in each room.
  patchRate = 60_000;
  walk = start();
  /** @type {string[]} */
  seats = [];
  ply = 0;

  onCreate() {
    this.onMessage("move", (client, move) => {
      if (this.seats[this.ply % 2] !== client.sessionId) return client.send("error", { code: "not_your_turn" });
      if (!step(this.walk, move)) return client.send("error", { code: "illegal_move" });
      const ply = ++this.ply;
      const turn = ply % 2;
      this.broadcast("update", { rev: ply, ply, move, turn, outcome: this.walk.over ? { winner: turn } : null });
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    this.seats.push(client.sessionId);
  }
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("saw", Saw);
await server.listen(Number(process.argv[2]), "127.0.0.1");
