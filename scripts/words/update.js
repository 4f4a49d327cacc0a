// Brings each catalogue into line with the code: adds the new messages, untranslated, and drops those no longer used.

import { writeFileSync } from "node:fs";
import { arranged, readCatalogues, translationsIn } from "./catalogues.js";
import { findMessages } from "./messages.js";

const messages = findMessages();
for (const { path, language, sections } of readCatalogues()) {
  const translations = translationsIn(sections);
  writeFileSync(path, `${JSON.stringify(arranged(messages, translations), null, 2)}\n`);
  const missing = [...messages.keys()].filter((message) => !translations.get(message));
  console.log(`${language}: ${missing.length} of ${messages.size} messages are still to be translated.`);
}
