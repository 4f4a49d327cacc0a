// Small helpers for sentences.

import { language, locale, t } from "./translate.js";

/** @import { Marks, Piece, Player, Standing, TimeControl } from "../../protocol.js" */

/** The client's English is British, and so are its lists and dates. */
export const PROSE_LOCALE = language === "en" ? "en-GB" : locale;

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat(PROSE_LOCALE).format(items);

/**
 * @param {number} number
 * @param {Intl.NumberFormatOptions} [options]
 */
export const numeral = (number, options) => number.toLocaleString(locale, options);

/**
 * @param {number} number
 * @param {string} unit Such as `hour`.
 * @param {"long" | "narrow"} [unitDisplay]
 */
export const duration = (number, unit, unitDisplay = "long") => numeral(number, { style: "unit", unit, unitDisplay });

/** @param {number} n */
export const playerCount = (n) => t("{n, plural, one {# player} other {# players}}", { n });

/** @param {number} n */
export const moveCount = (n) => t("{n, plural, one {# move} other {# moves}}", { n });

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * A message from the server as a sentence. One that starts with a move, such as `c3`, keeps that as it is.
 * @param {unknown} error
 */
export function sentence(error) {
  const text = error instanceof Error ? error.message : String(error);
  return text.replace(/^[a-z]+\b/, capitalised) + (/[.?]$/.test(text) ? "" : ".");
}

/** @param {number} seat */
export const seatName = (seat) => t("Player {seat}", { seat: seat + 1 });

/**
 * Why a game ended, with a name in place of the server's "Player 2".
 * @param {string} reason
 * @param {(seat: number) => string} nameOf
 */
export const namedReason = (reason, nameOf) => reason.replace(/^Player (\d+)(?= )/, (_, number) => nameOf(number - 1));

/** @type {Record<string, string>} */
const LEVELS = { random: t("random"), easy: t("easy"), medium: t("medium"), hard: t("hard") };

/** @param {string} kind A level, or an engine's name. */
export const levelName = (kind) => (Object.hasOwn(LEVELS, kind) ? LEVELS[kind] : kind);

/** @param {string} kind */
export const botName = (kind) => capitalised(t("{level} bot", { level: levelName(kind) }));

/**
 * Who is in a seat, unless it is free.
 * @param {Player} player
 * @param {number} seat
 */
export function occupant({ kind, name }, seat) {
  if (kind !== "human") return botName(kind);
  return name === null ? null : name || seatName(seat);
}

/** @param {string} code */
export const spacedCode = (code) => `${code.slice(0, 4)}-${code.slice(4)}`;

/**
 * The seats that a game is waiting for.
 * @param {Standing} standing
 */
export const awaitedIn = ({ turn, to_move }) => to_move ?? (turn === null ? [] : [turn]);

/**
 * Each seat's score, with any fraction.
 * @param {Marks} marks
 */
export const scoresOf = ({ scores, hundredths }) => hundredths?.map((score) => score / 100) ?? scores;

/** @type {Record<string, string>} */
const FIGURES = { K: t("king"), Q: t("queen"), R: t("rook"), B: t("bishop"), N: t("knight"), P: t("pawn") };

/** @type {Record<string, string>} */
const RANKS = { J: t("jack"), Q: t("queen|card"), K: t("king"), A: t("ace") };

const SUITS = { clubs: t("clubs"), diamonds: t("diamonds"), hearts: t("hearts"), spades: t("spades") };

/** @type {Record<string, string>} */
const SHAPES = {
  disk: t("disk"),
  triangle: t("triangle"),
  square: t("square|shape"),
  diamond: t("diamond"),
  king: t("king|in checkers"),
};

/** @type {Record<string, string>} */
const HIDDEN = { text: t("hidden text"), card: t("hidden card"), die: t("hidden die"), cube: t("hidden cube") };

/** @type {Record<string, string>} */
const COLOURS = {
  red: t("red"),
  blue: t("blue"),
  green: t("green"),
  orange: t("orange"),
  purple: t("purple"),
  teal: t("teal"),
  pink: t("pink"),
  yellow: t("yellow"),
  black: t("black"),
  white: t("white"),
  grey: t("grey"),
};

/** @param {string} colour */
export const colourName = (colour) => COLOURS[colour];

/**
 * A piece as it would be read aloud.
 * @param {Piece} piece
 */
export function pieceName({ shape, colour, label = "", suit, name }) {
  if (name) return name;
  if (suit) return t("{rank} of {suit}", { rank: RANKS[label] ?? label, suit: SUITS[suit] });
  if (shape in HIDDEN) return label || HIDDEN[shape];
  const isFigure = shape === "figure";
  const look = t("{colour} {piece}", { colour: COLOURS[colour], piece: isFigure ? FIGURES[label] : SHAPES[shape] });
  return isFigure ? look : `${look} ${label}`.trim();
}

/**
 * How a playing card is written in a move: `QS`, `TH`.
 * @param {Piece} piece
 */
export const cardCode = ({ label, suit }) => suit && (label === "10" ? "T" : label) + suit[0].toUpperCase();

/** @param {number} time */
export function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return t("just now");
  const relative = new Intl.RelativeTimeFormat(locale);
  if (minutes < 60) return relative.format(-minutes, "minute");
  if (minutes < 1440) return relative.format(-Math.floor(minutes / 60), "hour");
  return relative.format(-Math.floor(minutes / 1440), "day");
}

export const DAY_SECONDS = 24 * 3600;

/** @param {TimeControl} clock */
export function clockName({ bank, increment, per_move, delay, periods, period }) {
  const minutes = numeral((bank ?? 0) / 60, { maximumFractionDigits: 2, useGrouping: false });
  if (per_move && per_move % DAY_SECONDS === 0)
    return t("{time} a move", { time: duration(per_move / DAY_SECONDS, "day") });
  if (per_move) return t("{time} a move", { time: duration(per_move, "second") });
  if (periods) return t("{minutes}, then {periods} × {period} s", { minutes, periods, period });
  return delay ? t("{minutes}, with a {delay} s delay", { minutes, delay }) : `${minutes}+${increment}`;
}

/**
 * The places that a piece visits, as in "a1 to c3 to e5".
 * @param {string[]} places
 */
export const routeText = ([first = "", ...rest]) => rest.reduce((from, to) => t("{from} to {to}", { from, to }), first);

/**
 * A length of time in its two largest units: "1 hour 30 minutes".
 * @param {number} minutes
 */
export function minutesInWords(minutes) {
  const numbers = [Math.floor(minutes / 1440), Math.floor(minutes / 60) % 24, minutes % 60];
  const parts = ["day", "hour", "minute"].map((unit, index) => numbers[index] && duration(numbers[index], unit));
  const largest = parts.findIndex(Boolean);
  return parts
    .slice(largest, largest + 2)
    .filter(Boolean)
    .join(" ");
}

/** @param {number} milliseconds */
export function clockFace(milliseconds) {
  const seconds = Math.ceil(milliseconds / 1000);
  if (seconds >= DAY_SECONDS) {
    const days = duration(Math.floor(seconds / DAY_SECONDS), "day", "narrow");
    return `${days} ${duration(Math.floor(seconds / 3600) % 24, "hour", "narrow")}`;
  }
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].slice(seconds < 3600 ? 1 : 0);
  return parts.map((part, index) => String(part).padStart(index ? 2 : 1, "0")).join(":");
}

/**
 * How a clock with so much left in all is read: the time to show, and the periods of byo-yomi if it is in them.
 * @param {TimeControl | null} control
 * @param {number} left
 * @returns {[number, number | null]}
 */
export function clockReading(control, left) {
  const [periods, period] = [control?.periods ?? 0, control?.period ?? 0];
  const main = left - 1000 * periods * period;
  if (main > 0 || !periods) return [main, null];
  const begun = Math.ceil(left / (1000 * period));
  return [left - 1000 * period * Math.max(0, begun - 1), begun];
}
