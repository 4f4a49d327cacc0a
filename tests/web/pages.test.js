// Every screen, for accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { PHONE, SIDEWAYS } from "./support/browser.js";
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
