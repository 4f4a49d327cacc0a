// The imports between the web client's folders run one way: up the table in the guide for contributors.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";
import { test } from "node:test";
import { STATIC } from "../../scripts/words/messages.js";

const SCRIPTS = join(STATIC, "js");
const WORKERS = ["offline-worker.js", "push-worker.js"];

const guide = readFileSync(join(STATIC, "../docs/contributing.md"), "utf8");
const [table] = guide.split("| Folder | What it holds |")[1].split("\n\n");
const folders = Array.from(table.matchAll(/^\| `(\w+)`/gm), ([, folder]) => folder);

/** The row of a script's folder. The protocol's types are outside the table, and so come before all of it. */
const rowOf = (script) => folders.indexOf(script.split(sep)[0]);

/** What a script imports, whether at its start, on demand, or only for the types. */
function importsOf(script) {
  const links = readFileSync(join(SCRIPTS, script), "utf8").matchAll(/"(\.\.?\/[^"]+\.js)"/g);
  return Array.from(links, ([, link]) => join(dirname(script), link));
}

test("every script but the service workers is in a folder of the table", () => {
  assert.deepEqual(new Set(readdirSync(SCRIPTS)), new Set([...folders, ...WORKERS]));
});

test("a folder imports only from those above it", () => {
  const scripts = readdirSync(SCRIPTS, { recursive: true }).filter((path) => /\.[jt]s$/.test(path));
  for (const script of scripts) {
    const fromBelow = importsOf(script).filter((imported) => rowOf(imported) > rowOf(script));
    assert.deepEqual(fromBelow, [], `${script} imports from a folder below its own`);
  }
});
