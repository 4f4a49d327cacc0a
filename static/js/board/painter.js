// Paints the part of a position that the camera shows. The work follows the squares on show, not the game's length.

import { isFrame, paintCoordinates, paintLabels, paintPattern } from "./ground.js";
import { Overview } from "./overview.js";
import { readPalette } from "./palette.js";
import { paintPromises } from "./promises.js";
import { sprite } from "./sprites.js";

/** @import { Camera } from "./camera.js" */
/** @import { Passage } from "./motion.js" */
/** @import { Position } from "./position.js" */

/**
 * The squares that stand out for the player's sake, by number.
 * @typedef {object} Standouts
 * @property {number[]} [targets] Those that can be picked.
 * @property {number[]} [lit] Those that are picked, or under the pointer.
 * @property {number[]} [unsent] Those of a move that the room has yet to store.
 * @property {number[]} [queued] Those of a premove.
 */

/**
 * What else is drawn over the position.
 * @typedef {object} Moment
 * @property {number} [cursor] The keyboard's square.
 * @property {{ arriving: Passage[], fading: Passage[] }} [motion]
 * @property {{ square: number, x: number, y: number }} [carried] The piece that is being dragged, and where it is.
 * @property {number} [progress] How far the marks of a result have come in, from 0 to 1.
 */

/** @typedef {Standouts & Moment} Hints */

/** With more squares across than this, each is a pixel of an overview rather than a drawing. */
const DETAILED = 56;
/** With more changed squares than this, the overview is quicker to make afresh. */
const PATCHABLE = 2000;

export class Painter {
  /** Whether to name the squares, which a small picture does not. */
  isLabelled = false;
  /** @type {Map<number, HTMLCanvasElement>} */
  #sprites = new Map();
  #spritePixels = 0;
  /** @type {Overview | undefined} */
  #overview;
  /** @type {Path2D[] | undefined} */
  #areas;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Camera} camera
   * @param {Position} position
   */
  constructor(canvas, camera, position) {
    this.canvas = canvas;
    this.pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.camera = camera;
    this.palette = readPalette(position.board);
    this.position = position;
  }

  /**
   * @param {Position} position
   * @param {number[]} changed The squares that have changed, if it is the same position as before.
   */
  follow(position, changed) {
    if (position !== this.position || changed.length > PATCHABLE) this.#overview = undefined;
    this.#overview?.refresh(changed);
    this.#areas = undefined;
    this.position = position;
  }

  changeTheme() {
    this.palette = readPalette(this.position.board);
    this.#sprites.clear();
    this.#overview = undefined;
  }

  /**
   * @param {number} side The canvas's side, in CSS pixels.
   * @param {Hints} hints
   */
  paint(side, hints) {
    const { pen, camera, canvas, position, palette } = this;
    const pixels = Math.round(side * devicePixelRatio);
    if (canvas.width !== pixels || canvas.height !== pixels) canvas.width = canvas.height = pixels;
    pen.setTransform(pixels / side, 0, 0, pixels / side, 0, 0);
    pen.clearRect(0, 0, side, side);
    const left = Math.max(camera.left, camera.corner.left);
    const top = Math.max(camera.top, camera.corner.top);
    const width = camera.size - 2 * (left - camera.left);
    const height = camera.size - 2 * (top - camera.top);
    if (camera.left) paintCoordinates(this, left, top + height);

    pen.save();
    pen.beginPath();
    pen.roundRect(left, top, width, height, 8);
    pen.clip();
    pen.fillStyle = palette.ground(position.board.pattern);
    pen.fillRect(left, top, width, height);
    // From here on, one unit is a square and x and y run as the columns and rows do.
    pen.transform(
      camera.cell * camera.rightward,
      0,
      0,
      -camera.cell * camera.upward,
      camera.pixelX(0),
      camera.pixelY(0),
    );
    Object.assign(pen, { lineCap: "round", lineJoin: "round" });

    const detailed = camera.span <= DETAILED;
    const last = position.squares(position.marks.last);
    if (detailed) paintPattern(this);
    this.#fill(last, palette.last);
    this.#fill(hints.lit ?? [], palette.lit);
    this.#filledAreas(hints.progress ?? 1);
    this.#winningLines(hints.progress ?? 1);
    if (detailed) {
      this.#trail();
      this.#pieces(hints);
      for (const square of hints.targets ?? []) {
        if (position.kinds[square] < 0)
          this.#circle(square, Math.min(0.14, 11 / camera.cell), palette.targetOn(position.board.pattern));
        else this.#circle(square, 0.41, palette.winning, 0.07);
      }
    } else {
      pen.imageSmoothingEnabled = camera.cell * devicePixelRatio < 1.5;
      pen.drawImage((this.#overview ??= new Overview(position, palette)).canvas, 0, 0);
      for (const square of last) this.#circle(square, 9 / camera.cell, palette.trail, 2 / camera.cell);
    }
    paintPromises(this, hints);
    if (hints.cursor !== undefined) {
      const { column, row } = position.place(hints.cursor);
      const inset = 2 / camera.cell;
      Object.assign(pen, { strokeStyle: palette.accent, lineWidth: 2 * inset });
      pen.strokeRect(column + inset, row + inset, 1 - 2 * inset, 1 - 2 * inset);
    }
    if (this.isLabelled) paintLabels(this, pixels / side);
    pen.restore();
  }

  /** @param {(square: number, column: number, row: number) => void} visit */
  #eachShown(visit) {
    const { left, right, bottom, top } = this.camera.shown;
    // One more to the left and below, as their links reach into view.
    for (let row = Math.max(0, bottom - 1); row < top; row++) {
      for (let column = Math.max(0, left - 1); column < right; column++)
        visit(row * this.camera.columns + column, column, row);
    }
  }

  #trail() {
    const { pen, position, palette } = this;
    pen.fillStyle = palette.trail;
    this.#eachShown((square, column, row) => {
      if (position.right[square]) pen.fillRect(column + 0.5, row + 0.45, 1, 0.1);
      if (position.above[square]) pen.fillRect(column + 0.45, row + 0.5, 0.1, 1);
    });
    if (position.trail.length) this.#circle(position.trail[0], 0.455, palette.trail, 0.05);
  }

  /** @param {Hints} hints */
  #pieces({ motion = { arriving: [], fading: [] }, carried }) {
    const { pen, position, camera } = this;
    // Rounding up to a few sizes spares a zoom from drawing every kind again in each frame.
    const pixels = Math.ceil(1.25 ** Math.ceil(Math.log(camera.cell * devicePixelRatio) / Math.log(1.25)));
    if (pixels !== this.#spritePixels) this.#sprites.clear();
    this.#spritePixels = pixels;

    const hollows = new Set(position.accented("hollow").flat());
    const { gravity, pattern } = position.board;
    const fullSide = isFrame(pattern) ? 1.06 : 0.92;
    pen.save();
    // Pieces stay upright, whichever way the board is seen.
    const across = camera.rightward;
    const down = -camera.upward;
    pen.scale(across, down);
    /** @type {(kind: number, square: number, middle: { x: number, y: number }, scale?: number) => void} */
    const stamp = (kind, square, { x, y }, scale = 1) => {
      const hollow = hollows.has(square);
      const key = 2 * kind + Number(hollow);
      const image = this.#sprites.get(key) ?? sprite(position.board.kinds[kind], hollow, pixels, this.palette);
      this.#sprites.set(key, image);
      const side = fullSide * scale;
      pen.drawImage(image, across * x - side / 2, down * y - side / 2, side, side);
    };
    for (const { kind, square, progress } of motion.fading) {
      pen.globalAlpha = 1 - progress;
      stamp(kind, square, position.middle(square));
    }
    pen.globalAlpha = 1;
    const moving = new Set([carried?.square, ...motion.arriving.map(({ square }) => square)]);
    this.#eachShown((square) => {
      const kind = position.kinds[square];
      if (kind >= 0 && !moving.has(square)) stamp(kind, square, position.middle(square));
    });
    // A piece slides from where it was. A new one drops down its column, or else grows where it is.
    for (const { kind, square, from, progress } of motion.arriving) {
      const end = position.middle(square);
      const entry = gravity ? { x: end.x, y: camera.rows + 0.5 } : end;
      const start = from === undefined ? entry : position.middle(from);
      const middle = { x: start.x + (end.x - start.x) * progress, y: start.y + (end.y - start.y) * progress };
      stamp(kind, square, middle, start === end ? 0.33 + 0.67 * progress : 1);
    }
    const held = carried ? position.kinds[carried.square] : -1;
    if (carried && held >= 0) stamp(held, carried.square, carried, 1.15);
    pen.restore();
  }

  /** @param {number} progress */
  #filledAreas(progress) {
    const { pen, position } = this;
    this.#areas ??= position.accented("filled").map((squares) => this.#outline(squares));
    Object.assign(pen, { fillStyle: this.palette.winning, globalAlpha: 0.45 * progress });
    for (const area of this.#areas) pen.fill(area);
    pen.globalAlpha = 1;
  }

  /**
   * The path through the middles of some squares. Those on the way straight between two others are left out.
   * @param {number[]} squares
   */
  #outline(squares) {
    const path = new Path2D();
    for (const [index, square] of squares.entries()) {
      const { column, row } = this.position.place(square);
      const step = square - squares[index - 1];
      const isNeighbour = [1, this.position.board.columns].includes(Math.abs(step));
      if (!isNeighbour || squares[index + 1] - square !== step) path.lineTo(column + 0.5, row + 0.5);
    }
    return path;
  }

  /** @param {number} progress */
  #winningLines(progress) {
    const { pen, position } = this;
    // A frame and the pieces that fill it would hide a band, so there each piece gets a ring.
    if (isFrame(position.board.pattern)) {
      for (const square of position.squares((position.marks.winning ?? []).flat()))
        this.#circle(square, 0.38 + 0.14 * progress, this.palette.winning);
      return;
    }
    Object.assign(pen, { strokeStyle: this.palette.winning, lineWidth: 0.78, globalAlpha: 0.35 * progress });
    pen.beginPath();
    for (const line of position.marks.winning ?? []) {
      const places = position.squares(line).map((square) => position.place(square));
      places.forEach(({ column, row }, index) => pen[index ? "lineTo" : "moveTo"](column + 0.5, row + 0.5));
    }
    pen.stroke();
    pen.globalAlpha = 1;
  }

  /**
   * @param {number[]} squares
   * @param {string} colour
   */
  #fill(squares, colour) {
    this.pen.fillStyle = colour;
    for (const { column, row } of squares.map((square) => this.position.place(square)))
      this.pen.fillRect(column, row, 1, 1);
  }

  /**
   * A disk, or a ring if it has a thickness.
   * @param {number} square
   * @param {number} radius
   * @param {string} colour
   * @param {number} [thickness]
   */
  #circle(square, radius, colour, thickness) {
    const { pen } = this;
    const { column, row } = this.position.place(square);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colour, lineWidth: thickness ?? 1 });
    pen.beginPath();
    pen.arc(column + 0.5, row + 0.5, radius, 0, 2 * Math.PI);
    if (thickness) pen.stroke();
    else pen.fill();
  }
}
