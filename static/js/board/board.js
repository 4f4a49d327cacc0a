// The board on the page. It is told what to show and which squares can be picked, and reports what is pointed at.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { Camera } from "./camera.js";
import { carryPieces } from "./carry.js";
import { steerWithPointers } from "./gestures.js";
import { gutterOf } from "./ground.js";
import { Motion, REDUCED_MOTION, progressSince } from "./motion.js";
import { Painter } from "./painter.js";
import { DARK_MODE } from "./palette.js";
import { Squares, describe } from "./squares.js";

/** @import { Standouts } from "./painter.js" */
/** @import { Position } from "./position.js" */

/**
 * What the board reports, and asks.
 * @typedef {object} Listener
 * @property {(square: string) => boolean} pick Returns whether that made a move.
 * @property {(square: string) => boolean} canLift
 * @property {(square: string) => void} lift
 * @property {(square: string | undefined) => void} drop
 * @property {(text: string) => void} say
 */

/** Up to this many squares across, a board starts with all of them on show and has an element for each. */
const SMALL = 32;
/** Above this many squares across, a board can be zoomed. */
const ZOOMABLE = 10;
/** The side of a square, in pixels, at which a large board starts. */
const COMFORTABLE = 38;
/** A second tap within this of one that made a move is part of the first, though a bot may have answered. */
const DOUBLE_TAP_MS = 450;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

export class BoardView {
  /** @type {Required<Standouts>} */
  #standouts = { targets: [], lit: [], unsent: [], queued: [] };
  #anywhere = false;
  /** @type {number | undefined} */
  #hovered;
  #byKeyboard = false;
  #wandering = false;
  /** @type {{ start: number, from: { x: number, y: number }, to: { x: number, y: number } | null } | null} */
  #animation = null;
  #motion;
  /** @type {{ square: number, x: number, y: number } | undefined} The piece that is being dragged. */
  #carried;
  /** @type {number | undefined} Where it is being let go. */
  #dropped;
  /** When the marks of a result first showed. */
  #resultSince = -Infinity;
  #frame = 0;
  #side = 0;
  /** @type {{ square: number | undefined, time: number } | undefined} The last tap that made a move. */
  #lastTap;

  /**
   * @param {HTMLElement} element
   * @param {Position} position
   * @param {Listener} listener
   */
  constructor(element, position, listener) {
    const { columns, rows } = position.board;
    this.element = element;
    this.listener = listener;
    this.camera = new Camera(position.board);
    this.painter = new Painter(make("canvas", { ariaHidden: "true" }), this.camera, position);
    this.painter.isLabelled = true;
    this.#motion = new Motion(position);
    this.squares = this.camera.widest <= SMALL ? new Squares(position) : undefined;
    this.zoomable = this.camera.widest > ZOOMABLE;
    /** The keyboard's square. */
    this.cursor = Math.floor((rows - 1) / 2) * columns + Math.floor((columns - 1) / 2);

    const ariaLabel = t("Board of {columns} by {rows} squares. The arrow keys move, and Enter plays.", {
      columns,
      rows,
    });
    Object.assign(element, { tabIndex: 0, role: this.squares ? "grid" : "application", ariaLabel });
    element.replaceChildren(this.painter.canvas, ...(this.squares ? [this.squares.element] : []));
    element.classList.toggle("zoomable", this.zoomable);
    this.#measure();
    if (!this.squares) this.camera.zoom(this.camera.span / (this.camera.size / COMFORTABLE));
    this.#listen();
  }

  get position() {
    return this.painter.position;
  }

  /**
   * Shows a position, and follows the play to its last move.
   * @param {Position} position
   * @param {number[]} changed The squares that have changed, if it is the same position as before.
   * @param {boolean} insist Whether to follow even if the player has gone to look at another part of the board.
   */
  show(position, changed, insist) {
    this.#wandering &&= !insist;
    this.painter.follow(position, changed);
    this.#motion.follow(position, changed, this.#dropped);
    const hasResult = position.marks.winning?.length || position.accented("filled").length;
    if (!hasResult) this.#resultSince = Infinity;
    else if (this.#resultSince === Infinity) this.#resultSince = REDUCED_MOTION.matches ? -Infinity : performance.now();
    const last = position.squares(position.marks.last).at(-1);
    // A line goes on from its end, so that is where the keyboard is wanted next.
    if (last !== undefined && position.trail.length) this.#setCursor(last);
    this.#glideTo(this.#wandering ? undefined : last);
  }

  /**
   * @param {Record<keyof Standouts, string[]>} standouts
   * @param {boolean} anywhere Whether every square can be picked.
   */
  offer(standouts, anywhere) {
    const [targets, lit, unsent, queued] = [standouts.targets, standouts.lit, standouts.unsent, standouts.queued].map(
      (names) => this.position.squares(names),
    );
    this.#standouts = { targets, lit, unsent, queued };
    this.#anywhere = anywhere;
    this.squares?.label(this.position, this.#standouts);
    this.#redraw();
  }

  /** @param {boolean} turned Whether to show the board from its far edge. */
  turn(turned) {
    this.camera.turned = turned;
    this.squares?.align(this.camera);
  }

  /** @param {number} factor */
  zoom(factor) {
    const { column, row } = this.position.place(this.cursor);
    const { left, right, bottom, top } = this.camera.shown;
    const inView = column >= left && column < right && row >= bottom && row < top;
    this.camera.zoom(factor, inView ? { x: column + 0.5, y: row + 0.5 } : undefined);
    this.#steered();
  }

  /**
   * Brings the board, a square of it and the cursor to the player's eye.
   * @param {string} name
   */
  bringIntoView(name) {
    const square = this.position.square(name);
    this.camera.zoom(Math.max(1, this.zoomable ? COMFORTABLE / 2 / this.camera.cell : 1));
    this.#setCursor(square);
    this.#glideTo(square);
    this.element.scrollIntoView({ block: "nearest" });
  }

  goToPlay() {
    const last = this.position.squares(this.position.marks.last).at(-1) ?? this.cursor;
    const { column, row } = this.position.place(last);
    this.camera.zoom(Math.max(1, COMFORTABLE / this.camera.cell));
    this.camera.lookAt(column + 0.5, row + 0.5);
    this.#setCursor(last);
    this.#wandering = false;
    this.#steered();
  }

  #listen() {
    const { element } = this;
    const steered = () => {
      this.#wandering = true;
      this.#steered();
    };
    if (this.zoomable) steerWithPointers(element, this.camera, steered, (event) => this.#liftable(event) !== undefined);
    this.#listenForDrags();
    element.addEventListener("click", (event) => {
      const tap = { square: this.#squareAt(event), time: event.timeStamp };
      const square = this.#landing(tap.square);
      const last = this.#lastTap;
      if (square === undefined || (last && last.square === tap.square && tap.time - last.time < DOUBLE_TAP_MS)) return;
      this.#byKeyboard = false;
      this.#setCursor(square);
      if (this.listener.pick(this.position.name(square))) this.#lastTap = tap;
    });
    element.addEventListener("pointermove", (event) =>
      this.#hover(event.pointerType === "mouse" ? this.#landing(this.#squareAt(event)) : undefined),
    );
    element.addEventListener("pointerleave", () => this.#hover(undefined));
    element.addEventListener("keydown", (event) => this.#press(event) && event.preventDefault());
    for (const type of ["focus", "blur"]) {
      element.addEventListener(type, () => {
        this.#byKeyboard = element.matches(":focus-visible");
        this.#setCursor(this.cursor);
      });
    }
    new ResizeObserver(() => this.#measure()).observe(element);
    DARK_MODE.addEventListener("change", () => {
      this.painter.changeTheme();
      this.#redraw();
    });
  }

  #listenForDrags() {
    carryPieces(this.element, {
      liftable: (event) => this.#liftable(event),
      lift: (square) => {
        this.#carried = { square, ...this.position.middle(square) };
        this.listener.lift(this.position.name(square));
      },
      move: ({ clientX, clientY }) => {
        const { left, top } = this.element.getBoundingClientRect();
        this.#carried &&= { ...this.#carried, ...this.camera.point(clientX - left, clientY - top) };
        this.#redraw();
      },
      drop: (event) => {
        const square = event && this.#squareUnder(event);
        const from = this.#carried?.square;
        [this.#carried, this.#dropped] = [undefined, square];
        // One that is let go where it was stays picked, as after a click that slipped.
        if (square !== from) this.listener.drop(square === undefined ? undefined : this.position.name(square));
        this.#dropped = undefined;
        this.#redraw();
      },
    });
  }

  /** @param {MouseEvent} event */
  #liftable(event) {
    const square = this.#squareUnder(event);
    return square !== undefined && this.listener.canLift(this.position.name(square)) ? square : undefined;
  }

  #measure() {
    const gutter = gutterOf(this.position.board);
    this.#side = this.element.clientWidth;
    Object.assign(this.camera, { left: gutter, size: Math.max(1, this.#side - gutter) });
    this.squares?.align(this.camera);
    this.#redraw();
  }

  /** @param {MouseEvent} event */
  #squareAt(event) {
    // A screen reader's click has its element, but no place.
    const named = event.target instanceof HTMLElement && event.target.dataset.square;
    return named ? this.position.square(named) : this.#squareUnder(event);
  }

  /** @param {MouseEvent} event */
  #squareUnder(event) {
    const box = this.element.getBoundingClientRect();
    const { camera } = this;
    const left = event.clientX - box.left;
    const top = event.clientY - box.top;
    const { x, y } = camera.point(left, top);
    const inside =
      left >= camera.left && top < camera.size && x >= 0 && x < camera.columns && y >= 0 && y < camera.rows;
    return inside ? Math.floor(y) * camera.columns + Math.floor(x) : undefined;
  }

  /**
   * With gravity, the square that a piece would drop to in this one's column. Otherwise the square itself.
   * @param {number | undefined} square
   */
  #landing(square) {
    const { gravity, columns } = this.position.board;
    if (square === undefined || !gravity) return square;
    return this.#standouts.targets.find((target) => target % columns === square % columns) ?? square;
  }

  /** @param {number | undefined} square */
  #hover(square) {
    if (square !== this.#hovered) this.#redraw();
    this.#hovered = square;
  }

  /**
   * Returns whether the key was one of the board's.
   * @param {KeyboardEvent} event
   */
  #press({ key, shiftKey, ctrlKey, metaKey, altKey, repeat }) {
    if (ctrlKey || metaKey || altKey) return false;
    if (key in ARROWS) {
      const { column, row } = this.position.place(this.cursor);
      const { columns, rows, rightward, upward } = this.camera;
      const [right, up] = ARROWS[key].map((step) => step * (shiftKey ? 10 : 1));
      const within = (/** @type {number} */ at, /** @type {number} */ length) => Math.min(Math.max(at, 0), length - 1);
      this.#byKeyboard = true;
      this.#setCursor(within(row + up * upward, rows) * columns + within(column + right * rightward, columns));
      if (!this.squares) this.listener.say(describe(this.position, this.cursor, this.#standouts));
      this.#glideTo(this.cursor);
    } else if (key === "Enter" || key === " ") {
      if (!repeat) this.listener.pick(this.position.name(this.#landing(this.cursor) ?? this.cursor));
    } else if (this.zoomable && ["+", "=", "-"].includes(key)) {
      this.zoom(key === "-" ? 1 / 1.5 : 1.5);
    } else {
      return false;
    }
    return true;
  }

  /** @param {number} square */
  #setCursor(square) {
    this.cursor = square;
    if (this.squares) this.element.setAttribute("aria-activedescendant", this.squares.cells[square].id);
    this.#redraw();
  }

  /** The player has moved the camera, which overrides any glide. */
  #steered() {
    if (this.#animation) this.#animation.to = null;
    this.#redraw();
  }

  /** @param {number | undefined} square The square to bring into view. */
  #glideTo(square) {
    const { camera } = this;
    const to = square === undefined ? null : camera.following(this.position.place(square));
    const isLeap = to && Math.hypot(to.x - camera.x, to.y - camera.y) > camera.span;
    const start = REDUCED_MOTION.matches || isLeap ? -Infinity : performance.now();
    this.#animation = { start, from: { x: camera.x, y: camera.y }, to };
    this.#redraw();
  }

  /** Draws in the next frame, once, however often it is asked. */
  #redraw() {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (this.#side) this.#draw();
    });
  }

  #draw() {
    const { camera, element } = this;
    const { start = -Infinity, from = camera, to = null } = this.#animation ?? {};
    const progress = progressSince(start);
    if (to) camera.lookAt(from.x + (to.x - from.x) * progress, from.y + (to.y - from.y) * progress);
    if (progress === 1) this.#animation = null;
    const resultProgress = this.#resultSince === Infinity ? 1 : progressSince(this.#resultSince);
    if (this.#motion.advance() || progress < 1 || resultProgress < 1) this.#redraw();

    const hovered = [this.#hovered ?? []]
      .flat()
      .filter((square) => this.#anywhere || this.#standouts.targets.includes(square));
    element.classList.toggle("pointing", hovered.length > 0);
    element.classList.toggle("zoomed", camera.span < camera.widest);
    this.squares?.align(camera);
    const lit = [...new Set([...this.#standouts.lit, ...hovered])];
    const targets = this.#standouts.targets.filter((square) => !lit.includes(square));
    const cursor = this.#byKeyboard ? this.cursor : undefined;
    const moment = { cursor, motion: this.#motion, carried: this.#carried, progress: resultProgress };
    this.painter.paint(this.#side, { ...this.#standouts, targets, lit, ...moment });
  }
}
