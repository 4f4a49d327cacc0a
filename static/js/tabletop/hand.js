// The hand at the bottom of a card table, whose cards can be pointed at.

import { t } from "../text/translate.js";
import { pieceName } from "../text/words.js";
import { byId, make, refill } from "../ui/dom.js";
import { dragPieces } from "./drag.js";
import { face } from "./faces.js";
import { isPickKey, isShortcut, setTabStop } from "./parts.js";

/** @import { Board, Pick, Zone } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */

/** More cards than this cannot lie side by side. */
const SPREAD = 5;

export class OwnHand {
  element = make("div", { className: "own-hand", role: "listbox", ariaOrientation: "horizontal" });
  /** @type {number[]} */
  #kinds = [];
  /** The keyboard's card, by its index. */
  #cursor = 0;
  /** @type {Scene | undefined} */
  #scene;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.element.ariaMultiSelectable = "true";
  }

  get #cards() {
    return /** @type {HTMLElement[]} */ ([...this.element.children]);
  }

  /** @param {number} kind */
  elementOf(kind) {
    return this.#cards.at(this.#kinds.includes(kind) ? this.#kinds.indexOf(kind) : Infinity);
  }

  focus() {
    this.#cards[this.#cursor]?.focus({ preventScroll: true });
  }

  /** @param {Hands} hands */
  listen(hands) {
    this.#listenForDrags(hands);
    let isTouch = false;
    this.element.addEventListener("pointerdown", ({ pointerType }) => (isTouch = pointerType === "touch"));
    this.element.addEventListener("click", ({ target, detail }) => {
      const index = this.#cards.findIndex((card) => target instanceof Node && card.contains(target));
      const isFinger = isTouch && detail > 0;
      if (index < 0 || (detail > 1 && !isFinger)) return;
      const kind = this.#kinds[index];
      this.#moveTo(index);
      // A finger covers several cards, so the first tap only raises one.
      if (isFinger && this.#wouldPlay(kind) && this.#scene?.aimed !== kind) hands.aim(kind);
      else hands.pick(kind);
    });
    this.element.addEventListener("focusin", ({ target }) =>
      this.#moveTo(this.#cards.findIndex((card) => card === target)),
    );
    this.element.addEventListener("keydown", (event) => {
      const next = this.#indexAfter(event.key);
      if (isShortcut(event) || (next === undefined && !isPickKey(event))) return;
      event.preventDefault();
      if (next !== undefined) this.#moveTo(next);
      else if (!event.repeat) hands.pick(this.#kinds[this.#cursor]);
    });
  }

  /**
   * A card that is dragged out of the hand and let go over the table is picked.
   * @param {Hands} hands
   */
  #listenForDrags(hands) {
    const table = { square: "table", top: null };
    /** @returns {{ square: Pick, top: Element | null } | undefined} */
    const placeAt = (/** @type {EventTarget | null} */ target) => {
      if (!(target instanceof Node) || !this.element.parentElement?.contains(target)) return undefined;
      const index = this.#cards.findIndex((card) => card.contains(target));
      if (index >= 0) return { square: this.#kinds[index], top: this.#cards[index] };
      return target === this.element ? undefined : table;
    };
    /** @type {Pick} */
    let lifted = -1;
    const canLift = (/** @type {{ square: Pick }} */ { square }) =>
      typeof square === "number" && Boolean(this.#scene?.isEarly || this.#scene?.targets.includes(square));
    dragPieces(this.element, placeAt, canLift, {
      lift: (kind) => (lifted = kind),
      drop: (place) => place === table.square && hands.pick(lifted),
    });
  }

  /**
   * @param {Scene} scene
   * @param {Zone | undefined} zone
   */
  draw(scene, zone) {
    const { pieces = [], lit = [] } = zone ?? {};
    const { isOnePick } = scene;
    const isLoose = pieces.some((kind) => this.board.kinds[kind].shape !== "card");
    // While the pieces to pick have buttons, the dice in the hand that look the same play no part.
    const here = (/** @type {Pick[]} */ picks) => (scene.loose.length && isLoose ? [] : picks);
    const [targets, chosen, hinted] = [
      scene.targets,
      [...scene.chosen, ...scene.held, ...scene.queued],
      scene.hinted,
    ].map(here);
    const isChoosing = isOnePick || targets.some((pick) => typeof pick === "number" && pieces.includes(pick));
    const hadFocus = this.element.contains(document.activeElement);
    const isNewTurn = isOnePick && !this.#scene?.isOnePick;
    this.#scene = scene;
    this.#kinds = pieces;
    this.element.ariaLabel = t("The hand of {name}", { name: scene.names[scene.seat] });
    this.element.hidden = !pieces.length;
    this.element.classList.toggle("loose", isLoose);
    this.element.classList.toggle("overlapping", pieces.length > SPREAD);
    this.element.style.setProperty("--count", String(pieces.length));
    const card = (/** @type {number} */ kind) => make("div", { role: "option" }, face(this.board.kinds[kind]));
    refill(this.element, pieces, () => pieces.map(card));
    const selected = this.#indicesOf(chosen);
    const [raised] = this.#indicesOf(scene.aimed === undefined ? [] : [scene.aimed]);
    this.#cards.forEach((element, index) => {
      const kind = pieces[index];
      const isBarred = isChoosing && !targets.includes(kind) && !chosen.includes(kind);
      const isFresh = lit.includes(index) && !chosen.includes(kind);
      const [isUnsent, isQueued] = [scene.unsent.includes(kind), scene.queued.includes(kind)];
      const facts = [
        pieceName(this.board.kinds[kind]),
        isFresh && t("new|card"),
        isChoosing && !isBarred && t("playable"),
        isUnsent && t("being sent"),
        isQueued && t("premove"),
      ];
      element.firstElementChild?.setAttribute("aria-label", facts.filter(Boolean).join(", "));
      element.ariaSelected = String(selected.includes(index));
      element.classList.toggle("raised", index === raised);
      element.classList.toggle("target", targets.includes(kind));
      element.classList.toggle("unsent", isUnsent);
      element.classList.toggle("queued", isQueued);
      element.classList.toggle("barred", isBarred);
      element.classList.toggle("fresh", isFresh);
      element.classList.toggle("hinted", hinted.includes(kind));
    });
    this.#cursor = Math.max(0, Math.min(this.#cursor, pieces.length - 1));
    if (isNewTurn && !targets.includes(pieces[this.#cursor])) this.#cursor = this.#indexAfter("ArrowDown") ?? 0;
    setTabStop(this.#cards, this.#cards[this.#cursor]);
    if (hadFocus && !pieces.length) byId("board").focus({ preventScroll: true });
    else if (hadFocus || document.activeElement?.id === "board") this.focus();
  }

  /**
   * One card for each pick. Of several that are alike, the one at the cursor comes first.
   * @param {Pick[]} picks
   */
  #indicesOf(picks) {
    const order = [this.#cursor, ...this.#kinds.keys()];
    /** @type {number[]} */
    const found = [];
    for (const pick of picks)
      found.push(order.find((index) => this.#kinds[index] === pick && !found.includes(index)) ?? -1);
    return found;
  }

  /**
   * Where a key takes the cursor, if it is one that does.
   * @param {string} key
   */
  #indexAfter(key) {
    const last = this.#kinds.length - 1;
    const cursor = this.#cursor;
    const playable = [...this.#kinds.keys()].filter((index) => this.#scene?.targets.includes(this.#kinds[index]));
    return {
      ArrowLeft: Math.max(0, cursor - 1),
      ArrowRight: Math.min(last, cursor + 1),
      ArrowUp: playable.findLast((index) => index < cursor) ?? playable.at(-1) ?? cursor,
      ArrowDown: playable.find((index) => index > cursor) ?? playable[0] ?? cursor,
      Home: 0,
      End: last,
    }[key];
  }

  /** @param {number} index */
  #moveTo(index) {
    this.#cursor = index;
    setTabStop(this.#cards, this.#cards[index]);
    this.focus();
  }

  /**
   * Whether picking a card would play it, now or as a premove. Dice lie apart, and so need no raising.
   * @param {number} kind
   */
  #wouldPlay(kind) {
    const { shape } = this.board.kinds[kind];
    return this.#scene?.isEarly ? shape === "card" : shape !== "die" && this.#scene?.finishing.includes(kind);
  }
}
