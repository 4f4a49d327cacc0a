// What is printed on a card. A card is drawn in a box of 100 by 140 round its centre, and a suit in 100 by 100.

import { drawing, lettering } from "../board/tokens.js";

/** @import { Piece, Suit } from "../../protocol.js" */

/** About how wide a letter is, as a share of its size. */
const LETTER_WIDTH = 0.66;
/** Words share a line of a name if it is no longer than this. */
const LINE_LETTERS = 8;

/** @type {Record<Suit, string>} */
const SUITS = {
  clubs:
    "M0-48a22 22 0 0 1 17 36a22 22 0 1 1-13 31C5 34 9 41 17 48H-17C-9 41-5 34-4 19a22 22 0 1 1-13-31A22 22 0 0 1 0-48z",
  diamonds: "M0-49Q17-22 39 0Q17 22 0 49Q-17 22-39 0Q-17-22 0-49z",
  hearts:
    "M0 47C-14 26-46 6-46-20C-46-36-35-45-23-45C-12-45-3-38 0-27C3-38 12-45 23-45C35-45 46-36 46-20C46 6 14 26 0 47z",
  spades:
    "M0-49C14-28 44-12 44 11C44 24 35 32 24 32C15 32 8 28 4 21C5 34 9 41 17 48H-17C-9 41-5 34-4 21C-8 28-15 32-24 32C-35 32-44 24-44 11C-44-12-14-28 0-49z",
};

/**
 * For each rank, the heights of the pips in each side column, and then of those in the middle.
 * @type {Record<string, [number[], number[]]>}
 */
// prettier-ignore
const CARD_PIPS = {
  2: [[], [-42, 42]],
  3: [[], [-42, 0, 42]],
  4: [[-42, 42], []],
  5: [[-42, 42], [0]],
  6: [[-42, 0, 42], []],
  7: [[-42, 0, 42], [-21]],
  8: [[-42, 0, 42], [-21, 21]],
  9: [[-48, -17, 17, 48], [0]],
  10: [[-48, -17, 17, 48], [-32, 32]],
};

/** @type {Record<string, string>} */
const HEADGEAR = {
  J: "M-11-36Q-12-47 1-46L15-53Q13-44 11-36z",
  Q: "M-10-36-12-46Q-6-41-5-47Q-2-43 0-51Q2-43 5-47Q6-41 12-46L10-36z",
  K: "M-10-36-13-52-6-44 0-54 6-44 13-52 10-36z",
};

/** @type {Record<string, string>} */
const HAIR = {
  J: "M-11-37h22v12h-22z",
  Q: "M-10-37h20Q16-22 14-14H-14Q-16-22-10-37z",
  K: "M-11-37h22v13Q8-11 0-7Q-8-11-11-24z",
};

/** @param {Piece} piece */
export function cardParts({ label, name, suit }) {
  if (!label) return [];
  if (name) return namedParts(name, label, suit);
  const corner = () => [cornerLabel(label), ...(suit ? [pip(suit, -34, -23, 22)] : [])];
  return [...bothWaysUp(corner), ...(suit ? middle(label, suit) : [ifUncovered([lettering(label, 0, 4, 44)])])];
}

/**
 * Writing that is left out when the next card would cut it short.
 * @param {SVGElement[]} lines
 */
const ifUncovered = (lines) => drawing("g", { class: "if-uncovered" }, ...lines);

/** @param {string} label */
const cornerLabel = (label) => lettering(label, -34, -51, label[2] ? 22 : 31, label[1] ? 26 : 0);

/**
 * The name is written across the card. It is also written up the edge, for when the next card covers the rest.
 * @param {string} name
 * @param {string} label
 * @param {Piece["suit"]} suit
 */
function namedParts(name, label, suit) {
  const lines = linesOf(name);
  const size = Math.min(...lines.map((line) => sizeToFit(line, 90)), 84 / lines.length);
  const across = lines.map((line, index) => lettering(line, 0, 8 + size * (index - (lines.length - 1) / 2), size));
  const upwards = lettering(name, -16, -33, sizeToFit(name, 96));
  return [
    ...(name.startsWith(label) ? [] : [cornerLabel(label)]),
    ...(suit ? [pip(suit, 32, -51, 22)] : []),
    ifUncovered(across),
    drawing("g", { class: "if-covered", transform: "rotate(-90)" }, upwards),
  ];
}

/** @param {string} name */
function linesOf(name) {
  const [first, ...others] = name.split(" ");
  const lines = [first];
  for (const word of others) {
    const longer = `${lines.at(-1)} ${word}`;
    if (longer.length <= LINE_LETTERS) lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

/**
 * @param {string} text
 * @param {number} width
 */
const sizeToFit = (text, width) => Math.min(27, width / (LETTER_WIDTH * text.length));

/**
 * @param {string} rank
 * @param {Suit} suit
 */
function middle(rank, suit) {
  if (rank in HEADGEAR) {
    const frame = drawing("rect", { class: "panel", x: -18, y: -58, width: 36, height: 116, rx: 3 });
    return [frame, ...bothWaysUp(() => courtier(rank))];
  }
  if (!(rank in CARD_PIPS)) return [pip(suit, 0, 0, 42)];
  const [sides, centre] = CARD_PIPS[rank];
  const places = [
    ...sides.flatMap((y) => [
      [-11, y],
      [11, y],
    ]),
    ...centre.map((y) => [0, y]),
  ];
  return places.map(([x, y]) => pip(suit, x, y, 17));
}

/**
 * The upper half of a jack, queen or king.
 * @param {string} rank
 */
const courtier = (rank) => [
  drawing("path", { d: "M-18 0V-8Q-16-17-6-19H6Q16-17 18-8V0z" }),
  drawing("path", { class: "gold", d: "M-12-17 0-5 12-17 6-19 0-13-6-19zM-18 0v-2h36v2z" }),
  drawing("path", { class: "hair", d: HAIR[rank] }),
  drawing("ellipse", { class: "skin", cy: -28, rx: 7.5, ry: 9 }),
  drawing("path", { class: "features", d: "M-4.5-29.5h2.5M2-29.5h2.5M-2-23.5h4" }),
  drawing("path", { class: rank === "J" ? "" : "gold", d: HEADGEAR[rank] }),
];

/** @param {() => SVGElement[]} half */
const bothWaysUp = (half) => [...half(), drawing("g", { transform: "rotate(180)" }, ...half())];

/**
 * A suit's sign, which stands on its head in the lower half of a card.
 * @param {Suit} suit
 * @param {number} x
 * @param {number} y
 * @param {number} size
 */
const pip = (suit, x, y, size) =>
  drawing("path", { d: SUITS[suit], transform: `translate(${x} ${y}) scale(${((y > 0 ? -1 : 1) * size) / 100})` });
