// A board of tiles, crossings or hexagons.

import { Position } from "../board/position.js";
import { make } from "../dom.js";
import { dragPieces } from "./drag.js";
import { Geometry } from "./geometry.js";
import { glide, isPickKey, isShortcut } from "./parts.js";
import { Spot } from "./spot.js";

/** @import { Board } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */

/** A finger cannot be sure of a cell that is fewer pixels across than this, so its first tap only aims. */
const FINGER = 32;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Plane {
  #grid = make("div", { className: "cells", role: "grid" });
  /** @type {Scene | undefined} */
  #scene;
  #places;
  #geometry;
  #cursor;

  /** @param {Board} board */
  constructor(board) {
    const { columns, rows, layout } = board;
    const places = new Position(board);
    const geometry = new Geometry(board, false);
    this.board = board;
    this.#places = places;
    this.#geometry = geometry;
    this.spots = Array.from({ length: columns * rows }, (_, index) => {
      const place = places.place(index);
      return new Spot(places.name(index), geometry.letter(place.column) + (place.row + 1), place);
    });
    this.#cursor = this.spots[Math.floor(rows / 2) * columns + Math.floor(columns / 2)];
    this.#cursor.element.tabIndex = 0;
    this.#grid.ariaLabel = `Board of ${columns} by ${rows}`;
    this.element = make("div", { className: `tabletop plane ${layout}` });
    this.help = [
      layout === "tiles"
        ? "Click or tap a piece and then where it goes, or drag it there."
        : "Click a point. Where they are small for a finger, the first tap only aims, and a second or the button plays.",
      "On the board, the arrow keys move, N goes to the next square that can be picked, and Enter picks it.",
    ];
    this.#lay();
  }

  focus() {
    this.#cursor.element.focus({ preventScroll: true });
  }

  /** @param {Hands} hands */
  listen(hands) {
    const spotAt = (/** @type {EventTarget | null} */ target) => this.spots.find(({ element }) => element === target);
    const canLift = (/** @type {Spot} */ { square }) =>
      Boolean(
        this.#scene?.targets.length &&
        this.#scene.position.marks.choices?.some(({ picks }) => picks?.[0] === square && picks[1]),
      );
    dragPieces(this.#grid, spotAt, canLift, hands);
    let isTouch = false;
    this.#grid.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
    this.#grid.addEventListener("click", ({ target, detail }) => {
      const spot = spotAt(target);
      const { isOnePick, targets = [], aimed } = this.#scene ?? {};
      if (!spot) return;
      const isUnsure = isTouch && detail > 0 && spot.element.offsetWidth < FINGER;
      this.#moveTo(spot);
      if (isUnsure && isOnePick && targets.includes(spot.square) && aimed !== spot.square) hands.aim(spot.square);
      else if (detail < 2 || aimed === spot.square) hands.pick(spot.square);
    });
    this.#grid.addEventListener("focusin", ({ target }) => this.#moveTo(spotAt(target) ?? this.#cursor));
    this.#grid.addEventListener("keydown", (event) => {
      const next = this.#spotAfter(event.key);
      if (isShortcut(event) || (!next && !isPickKey(event))) return;
      event.preventDefault();
      if (next) this.#moveTo(next);
      else if (!event.repeat) hands.pick(this.#cursor.square);
    });
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { position, seat, awaited, held, hinted, aimed, isOnePick } = scene;
    const { last = [], winning = [], territory = [] } = position.marks;
    const { kinds, sides } = this.board;
    const isTurned = Boolean(sides?.[seat]?.opposite);
    if (isTurned !== this.#geometry.isTurned) {
      this.#geometry = new Geometry(this.board, isTurned);
      this.#lay();
    }
    this.#placePieces(scene);
    this.#scene = scene;

    const tokenOf = (/** @type {number} */ seat) => kinds[sides?.[seat]?.token ?? -1];
    const targets = new Set(scene.targets);
    const [faded, alert] = [position.accented("faded"), position.accented("alert")].map(
      (lists) => new Set(lists.flat()),
    );
    this.element.style.setProperty("--mover", `var(--${tokenOf(awaited[0])?.colour ?? "grey"})`);
    this.spots.forEach((spot, index) => {
      const { square } = spot;
      const isTarget = targets.has(square);
      const states = {
        last: last.includes(square),
        winning: winning.some((line) => line.includes(square)),
        faded: faded.has(index),
        alert: alert.has(index),
        held: held[0] === square,
        aimed: aimed === square,
        source: isTarget && !isOnePick && !held.length,
        landing: isTarget && held.length > 0,
        open: isTarget && isOnePick,
        hinted: hinted.includes(square),
      };
      spot.mark(states, tokenOf(territory.findIndex((squares) => squares.includes(square))));
    });
  }

  /**
   * Shows the position with any move that is on its way already made. A piece that has moved glides there.
   * @param {Scene} scene
   */
  #placePieces({ position, pending, awaited }) {
    const { kinds, sides, layout } = this.board;
    const wanted = Array.from(position.kinds);
    const [from, to] = position.squares(pending.filter((pick) => typeof pick === "string"));
    if (to !== undefined) [wanted[to], wanted[from]] = [wanted[from], -1];
    else if (from !== undefined && wanted[from] < 0) wanted[from] = sides?.[awaited[0]]?.token ?? -1;

    const changed = this.spots.filter((spot, index) => spot.piece !== kinds[wanted[index]]);
    const left = changed.map(({ piece, top }) => ({ piece, place: top?.getBoundingClientRect() }));
    for (const spot of changed) {
      spot.fill(kinds[wanted[position.square(spot.square)]]);
      const origin = left.find(({ piece }) => piece === spot.piece)?.place;
      if (layout === "tiles" && origin && spot.top) glide(spot.top, origin);
    }
  }

  #lay() {
    const geometry = this.#geometry;
    const { columns, rows, dots } = this.board;
    const row = (/** @type {number} */ down) => {
      const cells = Array.from({ length: columns }, (_, across) => {
        const { element } = this.#spotAt(across, down);
        const { x, y } = geometry.at(across, down);
        Object.assign(element.style, {
          left: `${(100 * x) / geometry.width}%`,
          top: `${(100 * y) / geometry.height}%`,
        });
        return element;
      });
      return make("div", { role: "row" }, ...cells);
    };
    this.#grid.replaceChildren(...Array.from({ length: rows }, (_, down) => row(down)));
    this.element.style.setProperty("--cell", `${100 / geometry.width}cqw`);
    this.element.style.aspectRatio = `${geometry.width} / ${geometry.height}`;
    const places = this.#places;
    this.element.replaceChildren(geometry.ground(places.squares(dots).map((dot) => places.place(dot))), this.#grid);
  }

  /**
   * @param {number} across
   * @param {number} down
   */
  #spotAt(across, down) {
    return this.spots[this.#geometry.row(down) * this.board.columns + this.#geometry.column(across)];
  }

  /**
   * Where a key takes the cursor, if it is one that does.
   * @param {string} key
   */
  #spotAfter(key) {
    if (key === "n" || key === "N") {
      const start = this.spots.indexOf(this.#cursor) + 1;
      const onward = [...this.spots.slice(start), ...this.spots.slice(0, start)];
      return onward.find(({ square }) => this.#scene?.targets.includes(square)) ?? this.#cursor;
    }
    if (!(key in ARROWS)) return undefined;
    const [right, down] = ARROWS[key];
    const within = (/** @type {number} */ at, /** @type {number} */ length) => Math.min(Math.max(at, 0), length - 1);
    const across = within(this.#geometry.column(this.#cursor.column) + right, this.board.columns);
    return this.#spotAt(across, within(this.#geometry.row(this.#cursor.row) + down, this.board.rows));
  }

  /** @param {Spot} spot */
  #moveTo(spot) {
    this.#cursor.element.tabIndex = -1;
    this.#cursor = spot;
    spot.element.tabIndex = 0;
    this.focus();
  }
}
