// Playing on a board of squares.

import { BoardView } from "../board/board.js";
import { t } from "../text/translate.js";
import { list, pieceName } from "../text/words.js";
import { byId } from "../ui/dom.js";
import { announce, notify } from "../ui/voice.js";
import { Picker, choosesPieces, movesPieces, squaresOf } from "./picker.js";
import { PREMOVE_HELP } from "./premove.js";
import { trayPanel } from "./tray.js";

/** @import { Marks, Message, Pick } from "../../protocol.js" */
/** @import { Picked } from "./picker.js" */
/** @import { AnyTable, Surface } from "./surface.js" */

/** @type {Marks} */
const NO_MOVES = {};

/** @implements {Surface} */
export class Grid {
  picker = new Picker(NO_MOVES);
  #drawTray;

  /** @param {AnyTable} table */
  constructor(table) {
    const { position } = table.room;
    const board = new BoardView(byId("board"), position, {
      pick: (square) => this.pickSquare(square),
      canLift: (square) => this.#canLift(square),
      lift: (square) => this.#lift(square),
      drop: (square) => this.#drop(square),
      say: announce,
    });
    this.table = table;
    this.board = board;
    this.#drawTray = trayPanel(this);
    board.show(position, [], true);
    byId("zoom").hidden = !board.zoomable;
    byId("zoom-in").onclick = () => board.zoom(1.6);
    byId("zoom-out").onclick = () => board.zoom(1 / 1.6);
    byId("zoom-play").onclick = () => board.goToPlay();
  }

  get marks() {
    return this.table.lookback.shown.position.marks;
  }

  /**
   * @param {Message} message
   * @param {number[]} changed
   */
  hear(message, changed) {
    const { room, lookback } = this.table;
    if (message.type === "hint") {
      this.cancelPick();
      const [first] = this.#lit(room.position.marks);
      if (first) this.board.bringIntoView(first);
    }
    if (message.type === (lookback.isActive ? "peeked" : "update")) {
      const isMine = message.type === "update" && room.seats.includes(message.by ?? -1);
      this.board.show(lookback.shown.position, changed, lookback.isActive || isMine || room.isMyTurn);
    } else if (changed.length && !lookback.isActive) {
      this.board.show(room.position, changed, false);
    }
  }

  /** @param {number[]} changed */
  show(changed) {
    this.cancelPick();
    this.board.show(this.table.room.position, changed, true);
  }

  draw() {
    const { room, lookback, awaited, pending, premove } = this.table;
    const { position } = lookback.shown;
    if (position !== this.board.position) this.board.show(position, [], true);
    this.board.turn(room.isTurned);
    const marks = room.isMyTurn && !lookback.isActive && !pending ? position.marks : NO_MOVES;
    if (this.picker.marks !== marks) this.picker = new Picker(marks);
    const isLive = !lookback.isActive;
    const sent = isLive && pending ? squaresOf(pending) : [];
    const standouts = {
      targets: this.picker.targets,
      lit: pending?.isExpected === false ? sent : this.#lit(marks),
      unsent: awaited?.isSlow && pending?.isExpected ? sent.slice(-1) : [],
      queued: isLive && premove ? premove.squares : [],
    };
    this.board.offer(standouts, marks.anywhere ?? false);
    this.#drawTray();
  }

  /**
   * Picks a piece and a square at once. If that is no move, neither stays picked.
   * @param {number} kind
   * @param {string} square
   */
  place(kind, square) {
    const { premove } = this.table;
    if (premove?.isOpen) {
      premove.cancel();
      if (this.pickSquare(square)) premove.point(kind);
      return;
    }
    this.cancelPick();
    this.picker.pickPiece(kind);
    this.pickSquare(square);
    this.cancelPick();
    this.table.draw();
  }

  /**
   * @param {string} square
   * @returns {boolean} Whether that made a move, or a premove.
   */
  pickSquare(square) {
    const { table, picker } = this;
    if (table.premove?.isOpen && table.premove.point(square)) return table.premove.picks.length > 0;
    if (!table.mayPoint()) return false;
    const picked = picker.pickSquare(square, table.givenHint?.move);
    this.#follow(picked, [...picker.squares, square]);
    return picked.move !== undefined;
  }

  /** @param {number} kind */
  pickPiece(kind) {
    const { table, picker } = this;
    if (table.premove?.isOpen && table.premove.point(kind)) return;
    if (table.mayPoint()) this.#follow(picker.pickPiece(kind), picker.squares);
  }

  /** @param {Pick[]} picks */
  resume(picks) {
    this.picker = new Picker(this.table.room.position.marks);
    for (const pick of picks) {
      if (typeof pick === "string") this.picker.pickSquare(pick);
      else this.picker.pickPiece(pick);
    }
    announce(this.#pickAnnouncement());
  }

  /** @param {string} square */
  name(square) {
    return this.table.room.position.title(square);
  }

  /** @param {string} square */
  #canLift(square) {
    const begins = (/** @type {string[]} */ [from, to]) => from === square && to !== undefined;
    return this.table.premove?.canLift(square) || this.picker.choices.map(squaresOf).some(begins);
  }

  /** @param {string} square */
  #lift(square) {
    const { premove } = this.table;
    if (premove?.isOpen) return premove.lift(square);
    this.resume([square]);
    this.table.draw();
  }

  /** @param {string | undefined} square */
  #drop(square) {
    const { premove } = this.table;
    if (premove?.isOpen) return premove.drop(square);
    if (square !== undefined && this.picker.squares.length) this.pickSquare(square);
    else this.cancelPick();
    this.table.draw();
  }

  cancelPick() {
    this.picker = new Picker(this.picker.marks);
  }

  get nextPick() {
    const { position } = this.table.room;
    const { squares, end, needsPiece } = this.picker;
    const last = squares.at(-1);
    if (last === undefined) return "";
    if (needsPiece) return t("What goes on {name}?", { name: position.title(last) });
    const from = position.title(last);
    return end === undefined
      ? t("From {name}, where to?", { name: from })
      : t("From {from}, which way to {to}?", { from, to: position.title(end) });
  }

  get help() {
    const keys = [
      t("On the board, the arrow keys move and Enter plays."),
      choosesPieces(this.table.room.position.marks) && t("A piece's own letter or digit plays it where the cursor is."),
      this.table.premove && PREMOVE_HELP,
      this.board.zoomable &&
        t("Drag to pan. Pinch, scroll, or press + and − to zoom. Shift and an arrow cross ten squares."),
    ];
    return [this.#howToPoint(), ...keys.flatMap((text) => text || [])];
  }

  #howToPoint() {
    const { board, position } = this.table.room;
    if (board.gravity) return t("Click or tap a column.");
    if (movesPieces(position.marks))
      return t("Click or tap a piece, and then each square that it lands on, or drag it.");
    if (choosesPieces(position.marks))
      return t("Click or tap a square, and choose one of the pieces on offer, before or after.");
    return t("Click or tap a square.");
  }

  /**
   * The squares that have been picked, or else those of the hint.
   * @param {Marks} marks
   */
  #lit({ choices, anywhere }) {
    const hint = this.table.givenHint;
    if (this.picker.squares.length || !hint) return this.picker.squares;
    return anywhere ? [hint.move] : (choices ?? []).filter(({ move }) => move === hint.move).flatMap(squaresOf);
  }

  /**
   * @param {Picked} picked
   * @param {string[]} squares
   */
  #follow({ move, refused }, squares) {
    const { table } = this;
    if (move !== undefined) {
      this.cancelPick();
      table.play(move, squares);
    } else if (refused) {
      table.send({ type: "explain", picks: refused, rev: table.room.standing.rev });
    } else {
      notify("");
      announce(this.#pickAnnouncement());
    }
    table.draw();
  }

  /** What a screen reader should hear of a pick that makes no move yet. */
  #pickAnnouncement() {
    const { position, board } = this.table.room;
    const { squares, piece, targets, needsPiece } = this.picker;
    const last = squares.at(-1);
    if (needsPiece) return this.nextPick;
    if (last !== undefined) {
      return t("{name} is picked. It can go to {targets}.", {
        name: position.title(last),
        targets: list(targets.map((each) => position.title(each))),
      });
    }
    return piece === undefined
      ? t("Nothing is picked.")
      : t("{piece} is picked. Choose a square.", { piece: pieceName(board.kinds[piece]) });
  }
}
