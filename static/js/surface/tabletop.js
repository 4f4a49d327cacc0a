// Playing on a board that is no grid, where a move is one pick or is built in steps with the room's help.

import { offers, squareName } from "../board/offers.js";
import { withNames } from "../game/events.js";
import { shortName } from "../game/names.js";
import { Zones } from "../tabletop/zones.js";
import { t } from "../text/translate.js";
import { list, pieceName, routeText } from "../text/words.js";
import { byId } from "../ui/dom.js";
import { announce, notify } from "../ui/voice.js";
import { controlsPanel } from "./controls.js";
import { isSame, startsWith } from "./draft.js";
import { Drafting } from "./drafting.js";
import { PREMOVE_HELP } from "./premove.js";

/** @import { Message, Pick } from "../../protocol.js" */
/** @import { Layout } from "../tabletop/layouts.js" */
/** @import { Hands, Scene } from "../tabletop/scene.js" */
/** @import { AnyTable, Surface } from "./surface.js" */

/** @implements {Surface} */
export class Tabletop {
  /** The seat at the bottom. A shared screen stays turned to whoever looked last. */
  #seat = 0;
  #rev = -1;
  /** @type {Pick | undefined} */
  aimed;
  /**
   * The piece whose menu is open.
   * @type {number | undefined}
   */
  opened;
  /** Whether Confirm was pressed while the room had yet to answer a step. */
  #isConfirming = false;
  #drawControls;

  /**
   * @param {AnyTable} table
   * @param {Layout} layout
   */
  constructor(table, layout) {
    const board = byId("board");
    this.table = table;
    this.drafting = this.#newDrafting();
    this.layout = layout;
    /** The zones of a board that has no place of its own for them. */
    this.shelf = new Zones(table.room.board);
    /** @type {Hands} */
    const hands = {
      pick: (pick) => this.point(pick),
      aim: (pick) => this.#aim(pick),
      lift: (pick) => this.#lift(pick),
      drop: (pick) => this.#drop(pick),
    };
    this.layout.listen(hands);
    this.shelf.listen(hands);
    this.#drawControls = controlsPanel(this);
    Object.assign(board, { tabIndex: -1, role: "group", ariaLabel: t("Table|of a game") });
    board.replaceChildren(this.layout.element, this.shelf.element);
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

  /** Whether that move is built in steps that the room checks. */
  get hasSteps() {
    const { steps, ready } = this.table.room.position.marks;
    return this.canMove && Boolean(steps ?? ready);
  }

  /** What can be pointed at next. */
  get targets() {
    const { expected } = this.drafting;
    if (!this.canMove || this.table.pending) return [];
    const isStarting = !expected.held.length && !expected.taken.length;
    return [...expected.targets(this.#routes), ...(isStarting ? this.menus.map(({ piece }) => piece) : [])];
  }

  /** The picks of each step or move that is on offer. */
  get #routes() {
    return this.hasSteps ? this.drafting.steps : offers(this.#position).map(({ picks }) => picks);
  }

  /** The groups of buttons that wait until their piece is picked. That piece must be in reach, and have no other use. */
  get menus() {
    const { marks } = this.table.room.position;
    const { menus = [], steps = [], choices = [] } = this.table.pending?.offered ?? marks;
    const firstPicks = [...steps, ...choices.map(({ picks }) => picks)].map((picks) => picks?.[0]);
    return menus.filter(({ piece }) => this.#isInReach(piece) && !firstPicks.includes(piece));
  }

  /** Whether the layout shows the seats, with their scores and zones. */
  get hasPlates() {
    return ["cloth", "points"].includes(this.table.room.board.layout ?? "");
  }

  /** The pieces that can be picked next and need buttons, as they do not all lie where they could be pointed at. */
  get loosePieces() {
    const pieces = this.targets.filter((pick) => typeof pick === "number");
    const isAfterButton = typeof this.drafting.draft.held[0] === "number";
    return isAfterButton || pieces.some((kind) => !this.#isInReach(kind)) ? pieces : [];
  }

  /**
   * Whether such a piece lies where it can be pointed at.
   * @param {number} kind
   */
  #isInReach(kind) {
    const zones = this.#zonesOnShow.filter(({ role, seat }) => role !== "hand" || seat === this.#seat);
    return zones.some(({ role, pieces }) => pieces.slice(role === "pile" ? -1 : 0).includes(kind));
  }

  get #zonesOnShow() {
    return (this.marks.zones ?? []).filter(({ role }) => role !== "aside");
  }

  /** @param {Message} message */
  hear(message) {
    const { room } = this.table;
    const isAsItWas = message.type === "welcome" && room.standing.rev === this.#rev && !this.drafting.asked;
    this.#rev = room.standing.rev;
    const { aimed } = this;
    if ((room.isMovedOnBy(message) && !isAsItWas) || message.type === "hint") this.cancelPick();
    if (message.type === "update" && !message.outcome && this.#staysRaised(aimed)) this.aimed = aimed;
    if (this.drafting.hear(message)) announce(this.#progress());
    if (message.type === "error" && message.id === "draft") this.#isConfirming = false;
    if (this.#isConfirming && !this.drafting.asked) this.confirm();
  }

  /**
   * A card that is raised ahead stays up while the others move, unless it has left the hand or cannot now be played.
   * @param {Pick | undefined} pick
   */
  #staysRaised(pick) {
    const hand = this.marks.zones?.find(({ role, seat }) => role === "hand" && seat === this.#seat);
    if (typeof pick !== "number" || !hand?.pieces.includes(pick)) return false;
    return !this.canMove || this.#routes.some((picks) => isSame(picks, [pick]));
  }

  /** The layouts find for themselves what has changed. */
  show() {
    this.aimed = undefined;
  }

  draw() {
    const { table } = this;
    // Only a room is asked ahead, and not about a position that is supposed or analysed.
    if (this.hasSteps && table.askAhead) this.drafting.askAhead(table.askAhead.bind(table));
    const scene = this.#scene();
    this.layout.draw(scene);
    this.shelf.draw(scene, this.hasPlates ? [] : this.#zonesOnShow);
    this.#drawControls();
  }

  cancelPick() {
    this.drafting = this.#newDrafting();
    this.aimed = undefined;
    this.opened = undefined;
    this.#isConfirming = false;
  }

  /** @param {Pick[]} picks */
  resume(picks) {
    this.drafting.draft.held = picks;
    announce(this.#progress());
  }

  takeBack() {
    if (this.opened !== undefined) return this.#step(() => this.cancelPick());
    const { taken, held } = this.drafting.expected;
    if (!taken.length && !held.length && this.aimed === undefined) return notify(t("There is nothing to take back."));
    this.aimed = undefined;
    this.#step(() => this.drafting.takeBack());
  }

  confirm() {
    const { whole, draft, asked } = this.drafting;
    this.#isConfirming = asked !== null;
    if (asked) return;
    if (whole === null) notify(`${t("The move is not whole yet.")} ${this.marks.note ?? ""}`);
    else this.table.play(whole, draft.taken.flat());
  }

  get nextPick() {
    const { expected: draft, whole } = this.drafting;
    const last = draft.held.at(-1);
    if (this.aimed !== undefined) return t("Tap {name} again to play it.", { name: this.name(this.aimed) });
    if (this.opened !== undefined) return t("{name}, and then?", { name: this.name(this.opened) });
    if (last === undefined)
      return whole === null || this.table.room.position.marks.ready
        ? ""
        : t("Confirm this move? {move}", { move: whole });
    const position = this.#position;
    const isOccupied = (/** @type {Pick} */ pick) =>
      typeof pick === "string" && position.kinds[position.square(pick)] >= 0;
    const isOnBoard = typeof last === "string";
    const { kinds } = this.table.room.board;
    const isPlayer = (/** @type {Pick} */ pick) =>
      typeof pick === "number" && /^Player \d+$/.test(kinds[pick].name ?? "");
    if (this.targets.length && this.targets.every(isPlayer))
      return t("{name}, and then which player?", { name: this.name(last) });
    if (typeof this.targets[0] === "number")
      return isOnBoard
        ? t("What goes on {name}?", { name: this.name(last) })
        : t("{name}, and then?", { name: this.name(last) });
    if (!isOnBoard) return t("Where does the {name} go?", { name: this.name(last) });
    if (this.targets.every(isOccupied) && !isOccupied(last))
      return t("{name}, and then which piece?", { name: this.name(last) });
    return isOccupied(last)
      ? t("From {name}, where to?", { name: this.name(last) })
      : t("{name}, and then which other place?", { name: this.name(last) });
  }

  get help() {
    const steps = t("A move of several steps is yours until you press Confirm. Backspace or Escape takes a step back.");
    return [...this.layout.help, steps, ...(this.table.premove ? [PREMOVE_HELP] : [])];
  }

  get #position() {
    const { lookback } = this.table;
    return lookback.isActive ? lookback.shown.position : this.drafting.position;
  }

  /** @returns {Scene} */
  #scene() {
    const { room, lookback, pending, premove, givenHint } = this.table;
    const draft = this.drafting.expected;
    const { viewer, sealed = [] } = this.marks;
    const { targets, hasSteps } = this;
    const canPoint = this.canMove && !pending;
    const isEarly = premove?.isOpen ?? false;
    const listed = canPoint && !hasSteps ? offers(this.#position) : [];
    const held = this.opened === undefined ? draft.held : [this.opened];
    this.#seat = viewer ?? (room.seats.includes(this.#seat) ? this.#seat : (room.seats[0] ?? 0));
    return {
      position: this.#position,
      seat: this.#seat,
      names: room.players.map((_, seat) => shortName(room, seat)),
      awaited: lookback.isActive ? [] : room.awaited,
      targets,
      loose: this.loosePieces,
      held: canPoint ? held : [],
      chosen: pending?.picks ?? (this.canMove ? draft.taken.flat() : sealed),
      unsent: this.#unsent,
      queued: premove?.isOpen ? premove.picks : [],
      movable: canPoint ? this.#sources : this.#earlySources,
      hinted: canPoint && !draft.taken.length ? (givenHint?.picks ?? []) : [],
      aimed: canPoint || isEarly ? this.aimed : undefined,
      isOnePick: listed.length > 0 && !this.menus.length && listed.every(({ picks }) => picks.length === 1),
      finishing: listed.flatMap(({ picks }) =>
        picks.length === 1 || isSame(picks.slice(0, -1), held) ? picks.slice(-1) : [],
      ),
      isEarly,
    };
  }

  /** The picks to mark as on their way. Of a move from one place to another, that is where it ends. */
  get #unsent() {
    const { pending, awaited, lookback } = this.table;
    if (lookback.isActive) return [];
    // A step of one square moves no piece, so this is all that shows of it.
    if (!pending)
      return this.drafting.unanswered.flatMap(([only, other]) => (typeof only === "string" && !other ? only : []));
    if (!awaited?.isSlow || !pending.isExpected) return [];
    const steps = this.hasSteps ? this.drafting.draft.taken : [pending.picks];
    return steps.flatMap((step) => step.findLast((pick) => typeof pick === "string") ?? step);
  }

  /** The squares from which a move or a step goes to another. */
  get #sources() {
    const { expected, steps } = this.drafting;
    const routes = this.hasSteps ? steps : (this.marks.choices ?? []).map(({ picks }) => picks ?? []);
    if (expected.held.length > 1) return [];
    return routes.flatMap(([from, to]) => (typeof from === "string" && typeof to === "string" ? from : []));
  }

  get #earlySources() {
    const { premove, room } = this.table;
    if (!premove?.isOpen) return [];
    const squares = Array.from(room.position.kinds, (_, square) => room.position.name(square));
    return squares.filter((square) => premove.canLift(square));
  }

  /** @param {Pick} pick */
  point(pick) {
    const { premove } = this.table;
    this.aimed = undefined;
    if (premove?.isOpen && premove.point(pick)) return;
    if (!this.table.mayPoint()) return this.table.draw();
    const goesOn = this.drafting.expected.targets(this.#routes).includes(pick);
    const menu = this.menus.find(({ piece }) => piece === pick);
    if (menu && !goesOn) return this.#step(() => this.#toggleMenu(menu.piece));
    this.opened = undefined;
    if (this.hasSteps) return this.#step(() => this.drafting.pick(pick));
    this.#step(() => this.#follow(this.drafting.draft.pick(this.#routes, pick)?.[0]));
  }

  /** @param {number} piece */
  #toggleMenu(piece) {
    const wasOpen = this.opened === piece;
    this.cancelPick();
    if (!wasOpen) this.opened = piece;
  }

  /** @param {Pick} pick */
  #aim(pick) {
    if (this.table.premove?.isOpen && (this.table.pending || this.table.premove.picks.length)) return this.point(pick);
    const goesOn = this.drafting.expected.targets(this.#routes).includes(pick);
    this.#step(() => {
      // Only one card is up at a time, unless the second finishes what the first began.
      if (typeof pick === "number" && (!goesOn || this.opened !== undefined)) this.cancelPick();
      this.aimed = pick;
    });
  }

  /** @param {Pick} pick */
  #lift(pick) {
    const { premove } = this.table;
    if (premove?.isOpen && typeof pick === "string") premove.lift(pick);
    else this.#step(() => this.drafting.lift(pick));
  }

  /** @param {Pick | undefined} pick */
  #drop(pick) {
    if (this.table.premove?.isOpen) return this.table.premove.drop(pick);
    if (this.hasSteps) return this.#step(() => this.drafting.drop(pick));
    const held = this.drafting.draft.held.splice(0);
    this.#step(() => this.#follow(pick === undefined || !held.length ? undefined : [...held, pick]));
  }

  /**
   * Plays the listed move that has these picks, or holds them if they begin one, or else asks why they do not.
   * @param {Pick[] | undefined} picks
   */
  #follow(picks) {
    if (!picks) return;
    const { table } = this;
    const begun = offers(this.#position).find((offer) => startsWith(offer.picks, picks));
    if (!begun) table.send({ type: "explain", picks, rev: table.room.standing.rev });
    else if (isSame(begun.picks, picks)) table.play(begun.move, picks);
    else this.drafting.draft.held = picks;
  }

  /** @param {() => void} action */
  #step(action) {
    const { table } = this;
    if (!table.connection.isUp) return notify(t("The connection is lost. Try again when it is back."));
    if (table.pending) return void table.mayPoint();
    this.#isConfirming = false;
    notify("");
    action();
    if (!this.drafting.asked && !table.awaited) announce(this.#progress());
    table.draw();
  }

  /** What a screen reader should hear of how far the move has come. */
  #progress() {
    const { draft, whole } = this.drafting;
    const names = (/** @type {Pick[]} */ picks) => picks.map((pick) => this.name(pick));
    const wantsPiece = draft.held.length > 0 && typeof this.targets[0] === "number";
    if (this.aimed !== undefined || this.opened !== undefined || draft.held.length > 1 || wantsPiece)
      return this.nextPick;
    if (draft.held.length)
      return t("{name} is picked. It can go to {targets}.", {
        name: names(draft.held).join(),
        targets: list(names(this.targets)),
      });
    if (this.table.room.position.marks.ready) return t("Ready to confirm: {move}.", { move: whole });
    if (!draft.taken.length) return t("Nothing is picked.");
    const taken = list(draft.taken.map((step) => routeText(names(step))));
    return whole === null ? t("So far: {taken}.", { taken }) : t("Ready to confirm: {move}.", { move: taken });
  }

  /**
   * What the player who is to move calls a pick.
   * @param {Pick} pick
   */
  name(pick) {
    const { room } = this.table;
    if (typeof pick === "number") return withNames(room, pieceName(room.board.kinds[pick]), shortName);
    return squareName(room.position, pick, room.myTurn ?? room.seats[0]);
  }

  #newDrafting() {
    const { table } = this;
    const ask = (/** @type {Pick[]} */ picks) =>
      table.connection.send({ type: "draft", picks, rev: table.room.standing.rev, id: "draft" });
    return new Drafting(() => table.room.position, ask);
  }
}
