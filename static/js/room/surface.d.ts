import type { Marks, Message, Pick } from "../../protocol.js";

/** What a game is played on: it draws the board and the tray, and turns pointing into moves. */
export interface Surface {
  /** Takes a message that the room has applied, and the squares whose piece it changed. */
  hear(message: Message, changed: number[]): void;
  /** Takes the squares whose piece the player's own move has changed, ahead of the room's answer. */
  show(changed: number[]): void;
  draw(): void;
  /** Goes on from a premove that is the beginning of a move, and not a whole one. */
  resume(picks: Pick[]): void;
  /** What the player calls a square. */
  name(square: string): string;
  /** Drops whatever has been picked of a move. */
  cancelPick(): void;
  /** What goes with the position on show, which may be that of a move in the making. */
  readonly marks: Marks;
  /** What the player must do next, if a move has been begun. */
  readonly nextPick: string;
  /** How to move, in sentences. */
  readonly help: string[];
}
