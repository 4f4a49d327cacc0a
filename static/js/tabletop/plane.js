// A board of tiles, crossings or hexagons.

import { Position } from "../board/position.js";
import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { CURSOR_HELP, Cursor } from "./cursor.js";
import { Geometry } from "./geometry.js";
import { Spot, markSpots, placePieces } from "./spot.js";

/** @import { Board } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */

export class Plane {
  #grid = make("div", { className: "cells", role: "grid" });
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
    const middle = this.spots[Math.floor(rows / 2) * columns + Math.floor(columns / 2)];
    this.#cursor = new Cursor(this.spots, middle, (from, right, down) => this.#neighbour(from, right, down));
    this.#grid.ariaLabel = t("Board of {columns} by {rows}", { columns, rows });
    this.element = make("div", { className: `tabletop plane ${layout}` });
    this.help = [
      layout === "tiles"
        ? t("Click or tap a piece and then where it goes, or drag it there.")
        : t(
            "Click a point. Where they are small for a finger, the first tap only aims, and a second or the button plays.",
          ),
      CURSOR_HELP,
    ];
    this.#lay();
  }

  focus() {
    this.#cursor.focus();
  }

  /** @param {Hands} hands */
  listen(hands) {
    this.#cursor.listen(this.#grid, hands);
  }

  /** @param {Scene} scene */
  draw(scene) {
    const isTurned = Boolean(this.board.sides?.[scene.seat]?.opposite);
    if (isTurned !== this.#geometry.isTurned) {
      this.#geometry = new Geometry(this.board, isTurned);
      this.#lay();
    }
    placePieces(this.spots, scene, this.board.layout === "tiles");
    markSpots(this.element, this.spots, scene);
    this.#cursor.scene = scene;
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
   * @param {Spot} from
   * @param {number} right
   * @param {number} down
   */
  #neighbour(from, right, down) {
    const within = (/** @type {number} */ at, /** @type {number} */ length) => Math.min(Math.max(at, 0), length - 1);
    const across = within(this.#geometry.column(from.column) + right, this.board.columns);
    return this.#spotAt(across, within(this.#geometry.row(from.row) + down, this.board.rows));
  }
}
