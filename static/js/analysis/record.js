// The game as it was played, which nothing on this page changes.

import { who } from "../game/names.js";
import { Room } from "../game/state.js";

/** @import { Outline } from "../../protocol.js" */

export class GameRecord {
  /** @param {Outline} outline */
  constructor({ room, heading, stops }) {
    const players = room.players.map((player, seat) => {
      const name = heading.players?.[seat] ?? "";
      return { ...player, name: player.kind === "human" ? name : null };
    });
    /** The game at its end, as the room's page would know it. */
    this.welcome = { ...room, players, token: "" };
    this.room = new Room(this.welcome);
    /** The plies at which a seat had a move to make, and the last. */
    this.stops = stops;
  }

  /**
   * The last stop up to a ply, or else the first.
   * @param {number} ply
   */
  stopAt(ply) {
    return this.stops.findLast((stop) => stop <= ply) ?? this.stops[0];
  }

  /**
   * The first stop after a ply, or else the last.
   * @param {number} ply
   */
  stopAfter(ply) {
    return this.stops.find((stop) => stop > ply) ?? this.stopAt(Infinity);
  }

  /**
   * The moves that were chosen at a stop. There are several where seats move together.
   * @param {number} ply
   */
  playedAt(ply) {
    return this.room.moves.slice(ply, this.stopAfter(ply)).flatMap((move, offset) => {
      const seat = this.room.mover(ply + offset);
      return seat === null ? [] : [{ seat, move }];
    });
  }

  /** @param {number} seat */
  name(seat) {
    return who(this.room, seat);
  }

  /**
   * A move's number as players write it: `12.`, or `12…` for the second of a pair.
   * @param {number} index
   */
  numberOf(index) {
    const { pairs_after } = this.room.board;
    if (typeof pairs_after !== "number") return `${index + 1}.`;
    const count = index + pairs_after;
    return `${Math.floor(count / 2) + 1}${count % 2 ? "…" : "."}`;
  }
}
