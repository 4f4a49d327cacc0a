// The catalogues of translations, against the messages that the code uses. `npm run words` mends most failures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { arranged, readCatalogues, translationsIn } from "../../scripts/words/catalogues.js";
import { STATIC, findMessages } from "../../scripts/words/messages.js";
import { IntlMessageFormat } from "../../static/js/vendor/intl-messageformat.js";

const messages = findMessages();
const catalogues = readCatalogues();

/** The names of a message's arguments and tags. It throws if the message does not parse. */
function argumentsOf(message) {
  const names = ({ type, value, options = {}, children = [] }) => {
    const inner = [...children, ...Object.values(options).flatMap((option) => option.value)];
    const isText = type === 0 || value === undefined;
    return isText ? [] : [value, ...inner.flatMap(names)];
  };
  return new Set(new IntlMessageFormat(message, "en").getAst().flatMap(names));
}

for (const { language, sections } of catalogues) {
  const translations = translationsIn(sections);

  test(`${language} has every message that is used, in its pages' section, and no other`, () => {
    assert.deepEqual(
      [...messages.keys()].filter((message) => !translations.get(message)),
      [],
    );
    assert.deepEqual(sections, arranged(messages, translations));
  });

  test(`each message in ${language} parses, and has the arguments of its English`, () => {
    for (const [message, translation] of translations) {
      assert.deepEqual(argumentsOf(translation), argumentsOf(message), `${message} → ${translation}`);
    }
  });
}

test("the languages on offer are English and those that have a catalogue", () => {
  const [, offered] = /LANGUAGES = (\[.*\])/.exec(readFileSync(`${STATIC}/js/text/language.js`, "utf8"));
  assert.deepEqual(new Set(JSON.parse(offered)), new Set(["en", ...catalogues.map(({ language }) => language)]));
});
