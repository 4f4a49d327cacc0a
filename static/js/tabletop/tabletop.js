// Playing on a board that is no grid, where a move is one pick or is built in steps with the room's help.

import { byId } from "../dom.js";
import { shortName } from "../room/names.js";
import { announce, notify } from "../room/voice.js";
import { list, pieceName } from "../words.js";
import { controlsPanel } from "./controls.js";
import { isSame } from "./draft.js";
import { Drafting } from "./drafting.js";
import { layoutOf } from "./layouts.js";

/** @import { Message, Pick } from "../../protocol.js" */
/** @import { Surface } from "../room/surface.js" */
/** @import { Table } from "../room/table.js" */
/** @import { Scene } from "./scene.js" */

/** @implements {Surface} */
export class Tabletop {
  /** The seat at the bottom. A shared screen stays turned to whoever looked last. */
  #seat = 0;
  #rev = -1;
  #drawControls;

  /** @param {Table} table */
  constructor(table) {
    const board = byId("board");
    this.table = table;
    this.drafting = this.#newDrafting();
    this.layout = layoutOf(table.room.board);
    this.layout.listen({
      pick: (pick) => this.#point(pick),
      lift: (pick) => this.#step(() => this.drafting.lift(pick)),
      drop: (pick) => this.#step(() => this.drafting.drop(pick)),
    });
    this.#drawControls = controlsPanel(this);
    Object.assign(board, { tabIndex: -1, role: "group", ariaLabel: "Table" });
    board.replaceChildren(this.layout.element);
    board.addEventListener("focus", () => this.layout.focus());
  }

  get marks() {
    return this.#position.marks;
  }

  /** Whether the player has a move to make in the position on show. */
  get canMove() {
    const { room, lookback } = this.table;
    return room.isMyTurn && !lookback.isActive;
  }

  /** @param {Message} message */
  hear(message) {
    const { room } = this.table;
    const isAsItWas = message.type === "welcome" && room.standing.rev === this.#rev && !this.drafting.asked;
    this.#rev = room.standing.rev;
    if ((room.isMovedOnBy(message) && !isAsItWas) || message.type === "hint") this.cancelPick();
    if (this.drafting.hear(message)) announce(this.#progress());
  }

  draw() {
    this.layout.draw(this.#scene());
    this.#drawControls();
  }

  cancelPick() {
    this.drafting = this.#newDrafting();
  }

  takeBack() {
    const { taken, held } = this.drafting.draft;
    if (!taken.length && !held.length) return notify("There is nothing to take back.");
    this.#step(() => this.drafting.takeBack());
  }

  confirm() {
    const { whole, draft, asked } = this.drafting;
    if (whole === null || asked) notify(`The move is not whole yet. ${this.marks.note ?? ""}`);
    else this.table.play(whole, draft.taken.flat());
  }

  get nextPick() {
    const [held] = this.drafting.draft.held;
    if (held !== undefined) return `From ${this.#name(held)}, where to?`;
    return this.drafting.whole === null ? "" : `Confirm ${this.drafting.whole}?`;
  }

  get help() {
    const steps = "A move of several steps is yours until you press Confirm. Backspace or Escape takes a step back.";
    return [...this.layout.help, steps];
  }

  get #position() {
    const { lookback } = this.table;
    return lookback.isActive ? lookback.shown.position : this.drafting.position;
  }

  /** @returns {Scene} */
  #scene() {
    const { room, lookback, awaited, givenHint } = this.table;
    const { draft, steps, pending } = this.drafting;
    const { viewer, choices = [], sealed = [] } = this.marks;
    const isSending = awaited?.command.type === "move";
    const canPoint = this.canMove && !isSending;
    const moves = choices.flatMap(({ picks }) => picks?.slice(0, 1) ?? []);
    const hinted = givenHint?.picks ?? choices.find(({ move }) => move === givenHint?.move)?.picks ?? [];
    this.#seat = viewer ?? (room.seats.includes(this.#seat) ? this.#seat : (room.seats[0] ?? 0));
    return {
      position: this.#position,
      seat: this.#seat,
      names: room.players.map((_, seat) => shortName(room, seat)),
      awaited: lookback.isActive ? [] : room.awaited,
      targets: canPoint ? [...draft.targets(steps), ...moves] : [],
      held: canPoint ? draft.held : [],
      chosen: isSending ? awaited.picks : this.canMove ? [...draft.taken.flat(), ...pending] : sealed,
      pending: canPoint ? pending : [],
      hinted: canPoint && !draft.taken.length ? hinted : [],
      isOnePick: canPoint && moves.length > 0,
    };
  }

  /** @param {Pick} pick */
  #point(pick) {
    const { table } = this;
    if (!table.mayPoint()) return;
    const { steps, choices = [] } = table.room.position.marks;
    if (steps) return this.#step(() => this.drafting.pick(pick));
    const choice = choices.find(({ picks }) => isSame(picks ?? [], [pick]));
    if (choice) table.play(choice.move, [pick]);
    else table.send({ type: "explain", picks: [pick], rev: table.room.standing.rev });
  }

  /** @param {() => void} action */
  #step(action) {
    const { table } = this;
    if (!table.connection.isUp) return notify("The connection is lost. Try again when it is back.");
    if (table.awaited?.command.type === "move") return notify("Your move is on its way.");
    notify("");
    action();
    if (!this.drafting.asked) announce(this.#progress());
    table.draw();
  }

  /** What a screen reader should hear of how far the move has come. */
  #progress() {
    const { draft, steps, whole } = this.drafting;
    const names = (/** @type {Pick[]} */ picks) => picks.map((pick) => this.#name(pick));
    if (draft.held.length) return `${names(draft.held)} is picked. It can go to ${list(names(draft.targets(steps)))}.`;
    if (!draft.taken.length) return "Nothing is picked.";
    const taken = list(draft.taken.map((step) => names(step).join(" to ")));
    return whole === null ? `So far: ${taken}.` : `Ready to confirm: ${taken}.`;
  }

  /**
   * What the player who is to move calls a pick.
   * @param {Pick} pick
   */
  #name(pick) {
    const { board, myTurn = 0 } = this.table.room;
    if (typeof pick === "number") return pieceName(board.kinds[pick]);
    return board.cells?.find(({ square }) => square === pick)?.names[myTurn] ?? pick;
  }

  #newDrafting() {
    const { table } = this;
    const ask = (/** @type {Pick[]} */ picks) =>
      table.connection.send({ type: "draft", picks, rev: table.room.standing.rev, id: "draft" });
    return new Drafting(() => table.room.position, ask);
  }
}
