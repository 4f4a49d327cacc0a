// Every screen, for accessibility and for size.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { PHONE, SIDEWAYS, enter } from "./support/browser.js";
import { tour } from "./support/tour.js";
import { suite } from "./support/suite.js";

const world = suite();

for (const [device, options] of Object.entries({ desktop: {}, phone: PHONE, "phone on its side": SIDEWAYS })) {
  test(`no screen has a violation or scrolls sideways on a ${device}, light or dark`, async (t) => {
    const page = await world.visitor(t, { ...options, reducedMotion: "reduce" });
    await tour(world.server, page, async (screen) => {
      await assertAccessible(page, screen);
      for (const part of screen === "choosing a number" ? ["#board", "#tray"] : []) {
        const { y, height } = await page.locator(part).boundingBox();
        assert(y >= 0 && y + height <= page.viewportSize().height, `${part} is off the screen`);
      }
    });
  });
}

test("the first load of either page takes under 150 KB", async (t) => {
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
    assert(total > 10_000 && total < 150_000, `${total} bytes`);
  }
});
