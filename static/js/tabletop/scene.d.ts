import type { Pick } from "../../protocol.js";
import type { Position } from "../board/position.js";

/** All that a layout needs to draw itself. */
export interface Scene {
  position: Position;
  /** The seat that sits at the bottom. */
  seat: number;
  names: string[];
  /** The seats that are to move. */
  awaited: number[];
  /** What can be pointed at next. */
  targets: Pick[];
  /** The pieces among them that have buttons of their own, away from the table. */
  loose: number[];
  /** The beginning of the next step. */
  held: Pick[];
  /** What has been chosen for the move, or sealed. */
  chosen: Pick[];
  /** What the room has yet to store, or to answer. */
  unsent: Pick[];
  /** The premove. */
  queued: Pick[];
  /** The squares whose piece can be dragged. */
  movable: string[];
  hinted: Pick[];
  /** What one tap has pointed at, and a second would play. */
  aimed?: Pick;
  /** Whether one pick would make a move. */
  isOnePick: boolean;
  /** The picks that would each make a move, even if others would only begin one. */
  finishing: Pick[];
  /** Whether pointing would make a premove. */
  isEarly: boolean;
}

/** What a layout reports. */
export interface Hands {
  pick(pick: Pick): void;
  aim(pick: Pick): void;
  lift(pick: Pick): void;
  drop(pick: Pick | undefined): void;
}
