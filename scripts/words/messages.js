// Finds the messages that each page uses: those in its HTML, and those in every script that it can reach.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { parse } from "parse5";
import ts from "typescript";

export const STATIC = resolve(import.meta.dirname, "../../static");

const SPOKEN = ["aria-label", "placeholder", "title", "alt"];

const squeezed = (text) => text.replace(/\s+/g, " ").trim();
const attribute = (node, name) => node.attrs?.find((each) => each.name === name)?.value;
const textOf = (node) => node.value ?? node.childNodes.map(textOf).join("");

/** The same texts as `translate.js` looks up. */
function textsOf(node) {
  if (node.nodeName === "#text") return [node.value];
  if (node.nodeName === "noscript") return [];
  const spoken = SPOKEN.flatMap((name) => attribute(node, name) ?? []);
  if (attribute(node, "data-sentence") === undefined) return [...spoken, ...(node.childNodes ?? []).flatMap(textsOf)];
  const written = (child) => child.value ?? `<${child.tagName}>${textOf(child)}</${child.tagName}>`;
  return [...spoken, node.childNodes.map(written).join("")];
}

function readScript(path) {
  const script = { messages: [], imports: [] };
  function visit(node) {
    const callee = ts.isCallExpression(node) && node.expression.getText();
    const [first] = node.arguments ?? [];
    if (callee === "t" || callee === "rich") {
      if (!ts.isStringLiteral(first)) throw new Error(`${path}: the message must be written out in ${node.getText()}`);
      script.messages.push(first.text);
    }
    const imported = callee === "import" ? first : node.moduleSpecifier;
    if (imported && !imported.text.includes("vendor/")) script.imports.push(join(dirname(path), imported.text));
    ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest, true));
  return script;
}

/** Each message, with the section that it belongs in. That is named after the pages that use it, as in `front room`. */
export function findMessages() {
  const scripts = new Map();
  const users = new Map();
  for (const file of readdirSync(STATIC).filter((name) => name.endsWith(".html"))) {
    const html = readFileSync(join(STATIC, file), "utf8");
    const [, page] = /data-page="(\w+)"/.exec(html);
    const messages = textsOf(parse(html))
      .map(squeezed)
      .filter((text) => /[A-Za-z][a-z]/.test(text) && text !== "Boardroom");
    const reached = new Set([...html.matchAll(/static\/(js\/[^"]+)"/g)].map(([, path]) => join(STATIC, path)));
    for (const path of reached) {
      if (!scripts.has(path)) scripts.set(path, readScript(path));
      messages.push(...scripts.get(path).messages);
      for (const imported of scripts.get(path).imports) reached.add(imported);
    }
    for (const message of messages) users.set(message, new Set(users.get(message)).add(page));
  }
  return new Map([...users].map(([message, pages]) => [message, [...pages].sort().join(" ")]));
}
