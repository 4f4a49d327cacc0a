// A card table: the seats round it with their hands and zones, and the trick or the other zones in the middle.

import { t } from "../text/translate.js";
import { list, pieceName } from "../text/words.js";
import { make, refill, setText } from "../ui/dom.js";
import { isDragged } from "./drag.js";
import { face } from "./faces.js";
import { OwnHand } from "./hand.js";
import { fillPlate, glide } from "./parts.js";
import { Zones } from "./zones.js";

/** @import { Board, Zone } from "../../protocol.js" */
/** @import { Hands, Scene } from "./scene.js" */

const MOST_ROUND_TRICK = 4;
/** More opponents than this sit in several rows. */
const MOST_IN_ROW = 3;
/** The sizes that the pieces try, until they all fit on the table. */
const SCALES = [1, 0.9, 0.8, 0.7, 0.6, 0.5];

export class Cloth {
  help = [
    t("Click a card. On a touch screen, tap it once to raise it and again to play it."),
    t(
      "In your hand, the left and right arrows move, up and down go to the next card that can be played, and Enter plays.",
    ),
  ];
  #caption = make("p", { className: "caption" });
  #others = make("div", { className: "others" });
  #trick = make("div", { className: "trick", role: "img" });
  /**
   * From the bottom, clockwise.
   * @type {{ place: HTMLElement, plate: HTMLElement, fan: HTMLElement, shelf: Zones }[]}
   */
  #places = [];
  /** @type {number[]} */
  #played = [];
  /** @type {Hands | undefined} */
  #hands;

  /** @param {Board} board */
  constructor(board) {
    this.board = board;
    this.hand = new OwnHand(board);
    this.middle = new Zones(board);
    this.middle.element.classList.add("middle");
    const parts = [this.#caption, this.#others, this.#trick, this.middle.element, this.hand.element];
    this.element = make("div", { className: "tabletop cloth" }, ...parts);
    const hasCards = board.kinds.some(({ shape }) => shape === "card");
    this.element.classList.toggle("low", !hasCards);
    new ResizeObserver(() => this.#fit()).observe(this.element, { box: "border-box" });
  }

  /** @param {Hands} hands */
  listen(hands) {
    this.#hands = hands;
    this.hand.listen(hands);
    this.middle.listen(hands);
  }

  focus() {
    this.hand.focus();
  }

  /** @param {Scene} scene */
  draw(scene) {
    const { zones = [], caption = "", scores = [] } = scene.position.marks;
    const hands = zones.filter(({ role }) => role === "hand");
    const seats = Math.max(scene.names.length, scores.length, hands.length);
    while (this.#places.length < seats) this.#addPlace(seats);
    setText(this.#caption, caption);
    const firstHands = hands.filter((hand) => hand === hands.find(({ seat }) => seat === hand.seat));
    const laid = zones.filter((zone) => zone.role !== "aside" && !firstHands.includes(zone));
    const middle = laid.filter(({ seat }) => typeof seat !== "number");
    // A trick by itself lies in a ring, with the seats round it. Other zones need the whole width.
    const trick = laid.length === 1 && laid[0].role === "trick" && seats <= MOST_ROUND_TRICK ? laid[0] : undefined;
    this.element.classList.toggle("spread", !trick);
    this.#trick.hidden = !trick;
    // These come first, so that a card can glide from where it was in the hand.
    this.#drawTrick(scene, trick);
    this.middle.draw(scene, trick ? [] : middle);
    this.#places.forEach(({ plate, fan, shelf }, place) => {
      const seat = (scene.seat + place) % seats;
      const zone = hands.find((each) => each.seat === seat);
      fillPlate(plate, scene, seat, true);
      shelf.draw(scene, trick ? [] : laid.filter((each) => each.seat === seat));
      if (place) this.#drawFan(fan, zone?.pieces ?? []);
      else this.hand.draw(scene, zone);
    });
    this.#fit();
  }

  /** Makes the pieces as large as they can be. If even the smallest are too many, the table scrolls. */
  #fit() {
    const { element } = this;
    const foot = this.#places[0]?.place;
    if (!foot || !element.classList.contains("spread")) return;
    const fitsAt = (/** @type {number} */ scale) => {
      element.style.setProperty("--scale", String(scale));
      return foot.offsetTop + foot.offsetHeight <= element.clientHeight;
    };
    element.classList.toggle("overfull", !SCALES.some(fitsAt));
  }

  /** @param {number} seats */
  #addPlace(seats) {
    const index = this.#places.length;
    const plate = make("p", { className: "plate" });
    const fan = make("div", { className: "fan", role: "img", hidden: true });
    const place = make("div", { className: "place" }, plate);
    const { right, down } = direction(index, seats);
    place.classList.add(index === 0 ? "own" : Math.abs(right) < 0.3 ? "across" : "beside");
    place.style.setProperty("--right", String(right));
    place.style.setProperty("--down", String(down));
    const columns = seats - 1 > MOST_IN_ROW ? Math.ceil(Math.sqrt(seats - 1)) : seats - 1;
    const shelf = new Zones(this.board, { isBySeat: true, share: index ? 1 / columns : 1 });
    if (this.#hands) shelf.listen(this.#hands);
    if (index) {
      place.style.setProperty("--columns", String(columns));
      place.append(make("div", { className: "holdings" }, fan, shelf.element));
      this.#others.append(place);
    } else {
      this.hand.element.before(shelf.element);
      this.element.append(place);
    }
    this.#places.push({ place, plate, fan, shelf });
  }

  /**
   * @param {HTMLElement} fan
   * @param {number[]} kinds
   */
  #drawFan(fan, kinds) {
    const pieces = kinds.map((kind) => this.board.kinds[kind]);
    const isOpen = pieces.some(({ label }) => label);
    fan.hidden = !pieces.length;
    fan.ariaLabel = isOpen
      ? list(pieces.map(pieceName))
      : pieces[0]?.shape === "card"
        ? t("{n, plural, one {# card} other {# cards}}", { n: pieces.length })
        : t("{n, plural, one {# hidden piece} other {# hidden pieces}}", { n: pieces.length });
    fan.classList.toggle("open", isOpen);
    fan.classList.toggle(
      "loose",
      pieces.some(({ shape }) => shape !== "card"),
    );
    refill(fan, kinds, () => pieces.map(face));
  }

  /**
   * @param {Scene} scene
   * @param {Zone | undefined} zone
   */
  #drawTrick({ seat, names, unsent }, zone) {
    const { name = t("Trick"), pieces = [], played_by = [], lit = [], spent = [] } = zone ?? {};
    const seats = this.#places.length;
    const placeOf = (/** @type {number} */ index) => ((played_by[index] ?? index) - seat + seats) % seats;
    const card = (/** @type {number} */ kind, /** @type {number} */ index) => {
      const element = make("span", {}, face(this.board.kinds[kind]));
      const { right, down } = direction(placeOf(index), seats);
      element.style.setProperty("--right", String(right));
      element.style.setProperty("--down", String(down));
      element.classList.toggle("lit", lit.includes(index));
      element.classList.toggle("spent", spent.includes(index));
      return element;
    };
    const said = pieces.map((kind, index) => `${names[played_by[index]] ?? ""}: ${pieceName(this.board.kinds[kind])}`);
    this.#trick.ariaLabel = `${name}. ${said.join(", ") || t("Nothing has been played")}.`;
    refill(this.#trick, [seat, zone], () => pieces.map(card));
    pieces.forEach((kind, index) => this.#trick.children[index].classList.toggle("unsent", unsent.includes(kind)));

    const latest = pieces.length - 1;
    if (latest >= 0 && !this.#played.includes(pieces[latest])) {
      const from = this.hand.elementOf(pieces[latest]) ?? this.#places[placeOf(latest)].place;
      if (!isDragged(from)) glide(this.#trick.children[latest], from.getBoundingClientRect());
    }
    this.#played = pieces;
  }
}

/**
 * Where a place is from the middle of the table, on a circle of radius 1.
 * @param {number} place
 * @param {number} seats
 */
function direction(place, seats) {
  const angle = (2 * Math.PI * place) / seats;
  return { right: Number((-Math.sin(angle)).toFixed(3)), down: Number(Math.cos(angle).toFixed(3)) };
}
