// Names that may be one person's, typed in two ways.

/** Letters that Unicode does not take apart into a plain one and an accent. */
const PLAIN_LETTERS = new Map(Object.entries({ ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i" }));
/** What the server puts after the name of a guest, if an account has it too. */
const GUEST = / \(guest\)$/;

/**
 * Text without its case, accents, apostrophes and hyphens.
 * @param {string} text
 */
export function plain(text) {
  const apart = text.replace(/['‘’ʼ`´]/g, "").normalize("NFKD");
  const letters = [...apart.replace(/[\u0300-\u036f]/g, "").toLowerCase()];
  const simple = letters.map((letter) => PLAIN_LETTERS.get(letter) ?? letter).join("");
  return simple.replace(/[\s\p{Pd}]+/gu, " ").trim();
}

/**
 * What is the same for names that are alike.
 * @param {string} name
 */
export const likeness = (name) => plain(name.replace(GUEST, ""));

/**
 * The groups of two or more whose names are alike.
 * @template {{ name: string }} T
 * @param {T[]} people
 */
export function namesakes(people) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const person of people) {
    const key = likeness(person.name);
    groups.set(key, [...(groups.get(key) ?? []), person]);
  }
  return [...groups.values()].filter((group) => group.length > 1);
}
