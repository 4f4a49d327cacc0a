import type { Marks, Message } from "../../protocol.js";

/** What a game is played on: it draws the board and the tray, and turns pointing into moves. */
export interface Surface {
  /** Takes a message that the room has applied, and the squares whose piece it changed. */
  hear(message: Message, changed: number[]): void;
  draw(): void;
  /** Drops whatever has been picked of a move. */
  cancelPick(): void;
  /** What goes with the position on show, which may be that of a move in the making. */
  readonly marks: Marks;
  /** What the player must do next, if a move has been begun. */
  readonly nextPick: string;
  /** How to move, in sentences. */
  readonly help: string[];
}
