// A board of points: two rows that face each other, with a bar across them and a tray at the end.

import { Position } from "../board/position.js";
import { t } from "../text/translate.js";
import { capitalised, list, pieceName } from "../text/words.js";
import { make, refill, setText } from "../ui/dom.js";
import { dragPieces } from "./drag.js";
import { face } from "./faces.js";
import { fillPlate, glide, isPickKey, isShortcut, setTabStop } from "./parts.js";
import { Pile } from "./pile.js";

/** @import { Board, Zone } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */

export class Points {
  help = [
    t("Click or tap a checker and then where it goes, or drag it there."),
    t("On the board, the arrow keys move, N goes to the next point that can be played, and Enter picks it."),
  ];
  #plates = [make("p", { className: "plate far" }), make("p", { className: "plate near" })];
  #caption = make("p", { className: "caption" });
  #zones = make("div", { className: "zones" });
  #grid = make("div", { className: "frame", role: "grid", ariaLabel: t("Board") });
  /** @type {Scene | undefined} */
  #scene;
  /** Whether row 0 is at the top. */
  #isTurned = false;
  #rows;
  #cursor;

  /** @param {Board} board */
  constructor(board) {
    const places = new Position(board);
    this.board = board;
    this.piles = (board.cells ?? []).map((cell) => new Pile(cell, places.place(places.square(cell.square))));
    this.piles.sort((one, other) => one.row - other.row || one.column - other.column);
    this.#cursor = this.piles[0];
    const elementsOf = (/** @type {number} */ row) =>
      this.piles.flatMap((pile) => (pile.row === row ? pile.element : []));
    this.#rows = [0, 1].map((row) => make("div", { role: "row" }, ...elementsOf(row)));
    this.#grid.append(...this.#rows.toReversed());
    const [far, near] = this.#plates;
    this.element = make("div", { className: "tabletop points" }, this.#caption, far, near, this.#zones, this.#grid);
  }

  focus() {
    this.#cursor.element.focus({ preventScroll: true });
  }

  /** @param {Hands} hands */
  listen(hands) {
    const pileAt = (/** @type {EventTarget | null} */ target) => this.piles.find(({ element }) => element === target);
    const canLift = (/** @type {Pile} */ { square }) => this.#scene?.movable.includes(square) ?? false;
    dragPieces(this.#grid, pileAt, canLift, hands);
    this.#grid.addEventListener("click", ({ target, detail }) => {
      const pile = pileAt(target);
      // The second click of a double click would put down what the first picked up.
      if (!pile || (detail > 1 && this.#scene?.held.includes(pile.square))) return;
      this.#moveTo(pile);
      hands.pick(pile.square);
    });
    this.#grid.addEventListener("focusin", ({ target }) => this.#moveTo(pileAt(target) ?? this.#cursor));
    this.#grid.addEventListener("keydown", (event) => {
      const next = this.#pileAfter(event.key);
      if (isShortcut(event) || (!next && !isPickKey(event))) return;
      event.preventDefault();
      if (next) this.#moveTo(next);
      else if (!event.repeat) hands.pick(this.#cursor.square);
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { position, seat, awaited } = scene;
    const { caption = "", zones = [], scores = [] } = position.marks;
    const isTurned = Boolean(this.board.sides?.[seat]?.opposite);
    const isSameWayUp = this.#scene !== undefined && isTurned === this.#isTurned;
    this.#scene = scene;
    if (isTurned !== this.#isTurned) this.#grid.append(this.#rows[Number(isTurned)]);
    this.#isTurned = isTurned;
    setText(this.#caption, caption);
    // A single game has no score to show until it is over.
    const hasScore = Boolean(caption) || scores.some(Boolean);
    fillPlate(this.#plates[0], scene, 1 - seat, hasScore);
    fillPlate(this.#plates[1], scene, seat, hasScore);

    // Two people at one screen each count the points from their own side.
    const counter = scene.targets.length ? awaited[0] : seat;
    const contents = contentsOf(scene);
    const changes = this.piles.map((pile) => pile.fill(contents(pile.square)));
    for (const pile of this.piles) pile.mark(scene, counter);
    setTabStop(
      this.piles.map(({ element }) => element),
      this.#cursor.element,
    );
    const departures = changes.flatMap(({ left }) => left);
    for (const { kind, element } of isSameWayUp ? changes.flatMap(({ came }) => came) : []) {
      const origin = departures.findIndex((departure) => departure.kind === kind);
      const [departure] = origin < 0 ? [] : departures.splice(origin, 1);
      if (departure && !departure.wasDragged) glide(element, departure.from);
    }
    const shown = zones.filter(({ role }) => role === "dice" || role === "marker");
    refill(this.#zones, [seat, shown, scene.names], () => shown.map((zone) => this.#zone(zone, scene)));
  }

  /**
   * @param {Zone} zone
   * @param {Scene} scene
   */
  #zone({ role, name, seat = null, pieces, spent = [] }, scene) {
    const side = seat === null ? "middle" : seat === scene.seat ? "near" : "far";
    const faces = pieces.map((kind) => face(this.board.kinds[kind]));
    for (const index of spent) faces[index]?.classList.add("spent");
    const n = pieces.length - spent.length;
    const left = spent.length && n > 0 ? `, ${t("{n, plural, one {# move} other {# moves}} left", { n })}` : "";
    const owner = seat === null ? "" : `, ${scene.names[seat]}`;
    const ariaLabel = `${capitalised(name)}${owner}: ${list(pieces.map((kind) => pieceName(this.board.kinds[kind])))}${left}`;
    return make("div", { className: `${role} ${side}`, role: "img", ariaLabel }, ...faces);
  }

  /**
   * Where a key takes the cursor, if it is one that does.
   * @param {string} key
   */
  #pileAfter(key) {
    const { row, column } = this.#cursor;
    const at = (/** @type {number} */ row, /** @type {number} */ column) =>
      this.piles.find((pile) => pile.row === row && pile.column === column) ?? this.#cursor;
    const start = this.piles.indexOf(this.#cursor) + 1;
    const onward = [...this.piles.slice(start), ...this.piles.slice(0, start)];
    const target = onward.find(({ cell }) => this.#scene?.targets.includes(cell.square)) ?? this.#cursor;
    return {
      ArrowLeft: at(row, column - 1),
      ArrowRight: at(row, column + 1),
      ArrowUp: at(Number(!this.#isTurned), column),
      ArrowDown: at(Number(this.#isTurned), column),
      n: target,
      N: target,
    }[key];
  }

  /** @param {Pile} pile */
  #moveTo(pile) {
    this.#cursor = pile;
    setTabStop(
      this.piles.map(({ element }) => element),
      pile.element,
    );
    this.focus();
  }
}

/**
 * What each square holds.
 * @param {Scene} scene
 */
function contentsOf({ position }) {
  const stacks = new Map(position.marks.stacks);
  return (/** @type {string} */ square) => {
    const kind = position.kinds[position.square(square)];
    return { piece: position.board.kinds[kind], count: stacks.get(square) ?? Number(kind >= 0) };
  };
}
