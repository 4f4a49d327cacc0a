// Reading a list of names, which may have been pasted from a spreadsheet with other columns beside them.

import { plain } from "./likeness.js";

/** @typedef {string[]} Row */

const EMAIL = /[^\s,;@]+@[^\s,;.@]+\.[^\s,;]+/g;

// What columns are called, in the languages of the client.
const WHOLE_NAME =
  /^(full name|(player|pupil|student|member)s? name|vollstandiger name|nombre (completo|y apellidos))$/;
const PART_OF_NAME =
  /^((first|given|last|family|sur|fore) ?names?|names?|(vor|nach|familien)?namen?|nombres?|apellidos?)$/;
const PERSON = /^((player|pupil|entrant|participante?|alumno)s?|spieler|schuler|teilnehmer|jugador(es)?)$/;
const MAIL = /^(e ?mail( address| adresse)?|correo( electronico)?)$/;
const TITLES_OF_NAMES = [WHOLE_NAME, PART_OF_NAME, PERSON];

const YES_OR_NO = /^(yes|no|y|n|x|true|false|paid|ja|nein|si)$/;

/** @param {Row} row */
export const isHeading = (row) =>
  row.some((cell) => [...TITLES_OF_NAMES, MAIL].some((title) => title.test(plain(cell))));

/**
 * The rows that are not blank. No cell keeps an email address, which would be shown to everyone.
 * @param {string} text
 * @returns {Row[]}
 */
export function rowsIn(text) {
  const lines = text.replace(/\r\n?/g, "\n").replace(/^\s*\n/, "");
  const delimiter = delimiterOf(lines);
  // A spreadsheet puts quotes around a cell that has a delimiter, a quote or a line break in it.
  const cells = new RegExp(`(?:"((?:[^"]|"")*)"|([^${delimiter}\\n]*))([${delimiter}\\n]|$)`, "g");
  /** @type {Row[]} */
  const rows = [[]];
  for (const [, quoted, bare, end] of lines.matchAll(cells)) {
    rows.at(-1)?.push(tidy(quoted?.replaceAll('""', '"') ?? bare));
    if (end === "\n") rows.push([]);
  }
  return rows.filter((row) => row.some(Boolean));
}

/**
 * A comma or a semicolon is part of a name, as in "Lee, Ann", unless the first line shows that it divides columns.
 * @param {string} text
 */
function delimiterOf(text) {
  if (text.includes("\t")) return "\t";
  const [first] = text.split("\n");
  const isDivided = (/** @type {Row} */ row) => row.length > 1 && (isHeading(row) || first.search(EMAIL) >= 0);
  return [";", ","].find((delimiter) => isDivided(first.split(delimiter))) ?? "\t";
}

/** @param {string} cell */
const tidy = (cell) =>
  cell
    .replace(EMAIL, "")
    .replace(/\s+/g, " ")
    .replace(/^[ ,;]+|[ ,;]+$/g, "");

/**
 * The numbers of the columns that have anything in them, from 0.
 * @param {Row[]} rows
 */
export function filledColumns(rows) {
  const filled = rows.flatMap((row) => row.flatMap((cell, column) => (cell ? [column] : [])));
  return [...new Set(filled)].sort((one, other) => one - other);
}

/**
 * The columns that seem to make the name: by their titles, or else by what is in them.
 * @param {Row} titles
 * @param {Row[]} rows
 */
export function likelyColumns(titles, rows) {
  const columns = filledColumns(rows);
  for (const title of TITLES_OF_NAMES) {
    const titled = columns.filter((column) => title.test(plain(titles[column] ?? "")));
    if (titled.length) return titled;
  }
  /**
   * @param {number} column
   * @param {(cell: string) => boolean} test
   */
  function isMostly(column, test) {
    const cells = rows.map((row) => row[column]).filter(Boolean);
    return cells.filter(test).length > cells.length / 2;
  }
  const first = columns.find((column) => isMostly(column, isNameLike));
  if (first === undefined) return columns.slice(0, 1);
  const hasSurnameBeside = isMostly(first, (cell) => !cell.includes(" ")) && isMostly(first + 1, isNameLike);
  return hasSurnameBeside ? [first, first + 1] : [first];
}

/** @param {string} cell */
const isNameLike = (cell) => /\p{L}/u.test(cell) && !/\d/.test(cell) && !YES_OR_NO.test(plain(cell));

/**
 * @param {Row[]} rows
 * @param {number[]} columns Those that make the name.
 */
export function namesIn(rows, columns) {
  const nameIn = (/** @type {Row} */ row) => row.filter((cell, column) => cell && columns.includes(column)).join(" ");
  return rows.map(nameIn).filter(Boolean);
}
