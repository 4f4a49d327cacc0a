// Every screen, for accessibility and for size.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, SIDEWAYS, enter } from "./support/browser.js";
import { tour } from "./support/tour.js";
import { suite } from "./support/suite.js";

const world = suite();

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE, "phone on its side": SIDEWAYS })) {
  for (const colorScheme of options === SIDEWAYS ? ["light"] : ["light", "dark"]) {
    test(`no screen has a violation or scrolls sideways on a ${colorScheme} ${device}`, async (t) => {
      const page = await world.visitor(t, { ...options, colorScheme, reducedMotion: "reduce" });
      await tour(world.server, page, async (screen) => {
        await page.evaluate(axe.source);
        // Its preloading would put each imported style sheet into the page, which the page's policy forbids.
        const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
        const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${screen}: ${id}: ${html}`));
        assert.deepEqual(found, []);
        for (const part of screen === "choosing a number" ? ["#board", "#tray"] : []) {
          const { y, height } = await page.locator(part).boundingBox();
          assert(y >= 0 && y + height <= page.viewportSize().height, `${part} is off the screen`);
        }
        const width = await page.evaluate(() => document.documentElement.scrollWidth);
        assert(width <= page.viewportSize().width, `${screen} is ${width} pixels wide`);
      });
    });
  }
}

test("the first load of either page takes under 100 KiB", async (t) => {
  const link = `${world.server.url}/r/${await world.server.create({ game: "saw" })}`;
  const front = async (page) =>
    page.goto(world.server.url).then(() => page.getByRole("button", { name: "Play the bot" }).first().waitFor());
  for (const load of [front, (page) => enter(page, link, "Ann")]) {
    const page = await world.visitor(t);
    await load(page);
    const sizes = await page.evaluate(() => performance.getEntries().map((entry) => entry.transferSize ?? 0));
    const total = sizes.reduce((sum, size) => sum + size);
    t.diagnostic(`${total} bytes`);
    assert(total > 10_000 && total < 100 * 1024, `${total} bytes`);
  }
});
