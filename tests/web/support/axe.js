// What axe, and a narrow screen, find wrong with a page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** The dark scheme changes nothing but colours, so only these rules can judge it differently. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Nor does turning a phone change anything but the layout. */
const LAYOUT_RULES = ["scrollable-region-focusable"];

/** What axe finds on the page in a colour scheme, by these rules or else by all. */
async function violations(page, colorScheme, rules) {
  await page.emulateMedia({ colorScheme });
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return page.evaluate(async (runOnly) => {
    // Its preloading would put each imported style sheet into the page, which the page's policy forbids.
    const results = await window.axe.run({ runOnly, preload: false, resultTypes: ["violations"] });
    return results.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  }, rules);
}

/** Fails if the page has a violation, light or dark, or scrolls sideways. */
export async function assertAccessible(page, screen) {
  const dark = await violations(page, "dark", COLOUR_RULES);
  const light = await violations(page, "light");
  assert.deepEqual({ screen, light, dark }, { screen, light: [], dark: [] });
  await assertFits(page, screen);
}

/** The same, for a page that is otherwise checked on a screen of another shape. */
export async function assertLaidOut(page, screen) {
  assert.deepEqual({ screen, found: await violations(page, "light", LAYOUT_RULES) }, { screen, found: [] });
  await assertFits(page, screen);
}

async function assertFits(page, screen) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  assert(width <= page.viewportSize().width, `${screen} is ${width} pixels wide`);
}
