// Reads the catalogues, and lays one out for the messages that are in use.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { STATIC } from "./messages.js";

export function readCatalogues() {
  return readdirSync(join(STATIC, "languages")).map((file) => {
    const path = join(STATIC, "languages", file);
    return { path, language: basename(file, ".json"), sections: JSON.parse(readFileSync(path, "utf8")) };
  });
}

export const translationsIn = (sections) => new Map(Object.values(sections).flatMap(Object.entries));

/** A catalogue with just these messages, each in its section. One that has no translation yet gets an empty one. */
export function arranged(messages, translations) {
  const sections = Object.fromEntries([...new Set(messages.values())].sort().map((name) => [name, {}]));
  for (const [message, section] of messages) sections[section][message] = translations.get(message) ?? "";
  return sections;
}
