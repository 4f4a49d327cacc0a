import type { Command, Marks, Message, Pick } from "../../protocol.js";
import type { Position } from "../board/position.js";
import type { Room } from "../game/state.js";
import type { Premove } from "./premove.js";

/** What a surface shows and sends its moves to: a room's table, the planner of conditional moves, or an analysis. */
export interface AnyTable {
  readonly room: Room;
  readonly connection: { readonly isUp: boolean; send(command: Command & { id?: string }): void };
  /** The position on show, which is an earlier one while this is active. */
  readonly lookback: { readonly isActive: boolean; readonly shown: { position: Position; ply: number } };
  /** The command that the room has yet to deal with. */
  readonly awaited: { readonly isSlow: boolean } | null;
  /** That command as the board shows it, if it is a move. */
  readonly pending?: { move: string; picks: Pick[]; offered: Marks; isExpected: boolean } | null;
  readonly givenHint: { move: string; picks?: Pick[] } | null;
  readonly premove?: Premove;
  /** Whether the page has a line for each seat, whose facts need not then be repeated by the board. */
  readonly listsSeats?: boolean;
  /** Whether the player can point at the board for a move now. If not, they are told why. */
  mayPoint(): boolean;
  play(move: string, picks?: Pick[]): void;
  send(command: Command, picks?: Pick[]): void;
  /** Asks how the board would look after some steps that the player may yet take, and returns whether it could. */
  askAhead?(picks: Pick[]): boolean;
  draw(): void;
}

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
  /** What a first tap has raised or aimed at, on a board that is no grid. */
  readonly aimed?: Pick;
  /** How to move, in sentences. */
  readonly help: string[];
}
