// Zones side by side, each under its name: on a card table, or below a board.

import { t } from "../text/translate.js";
import { pieceName } from "../text/words.js";
import { make, refill } from "../ui/dom.js";
import { face } from "./faces.js";

/** @import { Board, Pick, Zone } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */

/** More pieces than this are too many for the whole width, so they are smaller, or overlap if they are cards. */
const SPREAD = 6;

export class Zones {
  element = make("div", { className: "tableau" });
  /** @type {Hands | undefined} */
  #hands;

  /**
   * @param {Board} board
   * @param {object} [where]
   * @param {boolean} [where.isBySeat] Whether the zones lie by their owner's name, and so need not repeat it.
   * @param {number} [where.share] How much of the width they have.
   */
  constructor(board, { isBySeat = false, share = 1 } = {}) {
    this.board = board;
    this.isBySeat = isBySeat;
    this.share = share;
  }

  /** @param {Hands} hands */
  listen(hands) {
    this.#hands = hands;
  }

  /**
   * @param {Scene} scene
   * @param {Zone[]} zones
   */
  draw(scene, zones) {
    if (this.isBySeat) scene = withoutHand(scene);
    const { names, targets, loose, held, chosen, hinted, unsent } = scene;
    const facts = zones.length ? [zones, names, targets, loose, held, chosen, hinted, unsent] : [];
    this.element.hidden = !zones.length;
    refill(
      this.element,
      facts,
      () => zones.map((zone) => this.#zone(scene, zone)),
      document.getElementById("board") ?? undefined,
    );
  }

  /**
   * @param {Scene} scene
   * @param {Zone} zone
   */
  #zone(scene, zone) {
    const { name, seat, role, pieces } = zone;
    const owner = typeof seat === "number" ? scene.names[seat] : undefined;
    const isFaceDown = pieces.length > SPREAD && pieces.every((kind) => this.board.kinds[kind].label === undefined);
    const isPile = role === "pile" || (isFaceDown && this.board.kinds[pieces[0]].shape === "card");
    const fullName = owner ? t("{owner}’s {zone}", { owner, zone: name.toLowerCase() }) : name;
    const title = (this.isBySeat ? name : fullName) + (isPile ? ` (${pieces.length})` : "");
    const shown = [...pieces.keys()].slice(isPile ? -1 : 0);
    const row = make("div", { className: "pieces" }, ...shown.map((index) => this.#piece(scene, zone, index)));
    const areCards = pieces.every((kind) => this.board.kinds[kind].shape === "card");
    const canOverlap = areCards && !zone.played_by;
    if (shown.length > SPREAD * this.share) row.classList.add(canOverlap ? "overlapping" : "crowded");
    const ariaLabel = `${fullName}, ${t("{n, plural, one {# piece} other {# pieces}}", { n: pieces.length })}`;
    return make("div", { className: `laid ${role}-zone`, role: "group", ariaLabel }, make("p", {}, title), row);
  }

  /**
   * @param {Scene} scene
   * @param {Zone} zone
   * @param {number} index
   */
  #piece(
    { names, targets, loose, held, chosen, hinted, unsent },
    { pieces, played_by = [], lit = [], spent = [] },
    index,
  ) {
    const kind = pieces[index];
    const piece = this.board.kinds[kind];
    const isChosen = held.includes(kind) || (chosen.includes(kind) && targets.length > 0);
    const onclick = () => this.#hands?.pick(kind);
    const element =
      !loose.length && (targets.includes(kind) || isChosen)
        ? make("button", { type: "button", ariaLabel: pieceName(piece), ariaPressed: String(isChosen), onclick })
        : make("span");
    element.className = `lying ${piece.shape}-piece`;
    element.classList.toggle("lit", lit.includes(index));
    element.classList.toggle("spent", spent.includes(index));
    element.classList.toggle("hinted", !loose.length && hinted.includes(kind));
    element.classList.toggle("unsent", unsent.includes(kind));
    element.append(face(piece));
    if (index in played_by && element.tagName === "SPAN")
      element.append(make("small", {}, names[played_by[index]] ?? ""));
    return element;
  }
}

/**
 * A card that lies by a seat does not stand for its like in the player's hand.
 * @param {Scene} scene
 * @returns {Scene}
 */
function withoutHand(scene) {
  const hand = scene.position.marks.zones?.find(({ role, seat }) => role === "hand" && seat === scene.seat);
  const others = (/** @type {Pick[]} */ picks) => picks.filter((pick) => !hand?.pieces.some((kind) => kind === pick));
  const { targets, held, chosen, hinted } = scene;
  return { ...scene, targets: others(targets), held: others(held), chosen: others(chosen), hinted: others(hinted) };
}
