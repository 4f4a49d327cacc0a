// Every screen, for accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertLaidOut } from "./support/axe.js";
import { PHONE, SIDEWAYS } from "./support/browser.js";
import { tour } from "./support/tour.js";
import { suite } from "./support/suite.js";

const world = suite();

const DEVICES = [
  { device: "a desktop, light or dark", options: {}, check: assertAccessible },
  { device: "a phone, light or dark", options: PHONE, check: assertAccessible },
  { device: "a phone on its side", options: SIDEWAYS, check: assertLaidOut },
];

for (const { device, options, check } of DEVICES) {
  test(`no screen has a violation or scrolls sideways on ${device}`, async (t) => {
    const page = await world.visitor(t, { ...options, reducedMotion: "reduce" });
    await tour(world.server, page, async (screen) => {
      await check(page, screen);
      for (const part of screen === "choosing a number" ? ["#board", "#tray"] : []) {
        const { y, height } = await page.locator(part).boundingBox();
        assert(y >= 0 && y + height <= page.viewportSize().height, `${part} is off the screen`);
      }
    });
  });
}
