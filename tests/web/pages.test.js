// Every screen, for accessibility and for size.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { PHONE, SIDEWAYS, enter } from "./support/browser.js";
import { tour } from "./support/tour.js";
import { suite } from "./support/suite.js";

const world = suite();

const AXE = readFileSync(new URL(import.meta.resolve("axe-core/axe.min.js")), "utf8");

/** The dark scheme changes nothing but colours, so only these rules can judge it differently. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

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

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE, "phone on its side": SIDEWAYS })) {
  test(`no screen has a violation or scrolls sideways on a ${device}, light or dark`, async (t) => {
    const page = await world.visitor(t, { ...options, reducedMotion: "reduce" });
    await tour(world.server, page, async (screen) => {
      const dark = await violations(page, "dark", COLOUR_RULES);
      const light = await violations(page, "light");
      assert.deepEqual({ screen, light, dark }, { screen, light: [], dark: [] });
      for (const part of screen === "choosing a number" ? ["#board", "#tray"] : []) {
        const { y, height } = await page.locator(part).boundingBox();
        assert(y >= 0 && y + height <= page.viewportSize().height, `${part} is off the screen`);
      }
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      assert(width <= page.viewportSize().width, `${screen} is ${width} pixels wide`);
    });
  });
}

test("the first load of either page takes under 105 KiB", async (t) => {
  const link = `${world.server.url}/r/${await world.server.create({ game: "saw" })}`;
  // Each waits for the last thing that its page fetches, which is a picture.
  const front = async (page) => {
    await page.goto(world.server.url);
    await page.locator(".still").first().waitFor();
  };
  const room = async (page) => {
    await enter(page, link, "Ann");
    await page.waitForFunction(() => performance.getEntriesByName(document.querySelector("#qr").src).length > 0);
  };
  for (const load of [front, room]) {
    const page = await world.visitor(t);
    await load(page);
    const sizes = await page.evaluate(() => performance.getEntries().map((entry) => entry.transferSize ?? 0));
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${load.name}: ${total} bytes`);
    assert(total > 10_000 && total < 105 * 1024, `${total} bytes`);
  }
});
