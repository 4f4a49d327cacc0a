// Small helpers for sentences.

/** @import { Marks, Piece, Player, Standing, TimeControl } from "../protocol.js" */

/**
 * @param {number} number
 * @param {string} noun
 */
export const count = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const list = (items) => new Intl.ListFormat("en-GB").format(items);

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
export const seatName = (seat) => `Player ${seat + 1}`;

/** @param {string} kind */
export const botName = (kind) => `${capitalised(kind)} bot`;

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

const FIGURES = ["king", "queen", "rook", "bishop", "knight", "pawn"];

/**
 * A piece as it would be read aloud.
 * @param {Piece} piece
 */
export function pieceName({ shape, colour, label = "", suit }) {
  if (suit) return `${{ J: "jack", Q: "queen", K: "king", A: "ace" }[label] ?? label} of ${suit}`;
  if (shape === "figure") return `${colour} ${FIGURES["KQRBNP".indexOf(label)]}`;
  if (["text", "card", "die", "cube"].includes(shape)) return label || `hidden ${shape}`;
  return `${colour} ${shape} ${label}`.trim();
}

/**
 * How a playing card is written in a move: `QS`, `TH`.
 * @param {Piece} piece
 */
export const cardCode = ({ label, suit }) => suit && (label === "10" ? "T" : label) + suit[0].toUpperCase();

/** @param {number} time */
export function ago(time) {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return `${count(minutes, "minute")} ago`;
  return `${minutes < 1440 ? count(Math.floor(minutes / 60), "hour") : count(Math.floor(minutes / 1440), "day")} ago`;
}

export const DAY_SECONDS = 24 * 3600;

/** @param {TimeControl} clock */
export function clockName({ bank, increment, per_move, delay, periods, period }) {
  const minutes = Math.round((bank ?? 0) / 0.6) / 100;
  if (per_move && per_move % DAY_SECONDS === 0) return `${count(per_move / DAY_SECONDS, "day")} a move`;
  if (per_move) return `${count(per_move, "second")} a move`;
  if (periods) return `${minutes}, then ${periods} × ${period} s`;
  return delay ? `${minutes}, with a ${delay} s delay` : `${minutes}+${increment}`;
}
