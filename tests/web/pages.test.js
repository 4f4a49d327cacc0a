// Every screen, for accessibility.

import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, assertLaidOut } from "./support/axe.js";
import { PHONE, SIDEWAYS } from "./support/browser.js";
import { tour } from "./support/tour.js";
import { suite } from "./support/suite.js";

const world = suite();

/** The board and its buttons must be in view together. */
async function assertInView(page, screen) {
  for (const part of screen === "choosing a number" ? ["#board", "#tray"] : []) {
    const { y, height } = await page.locator(part).boundingBox();
    assert(y >= 0 && y + height <= page.viewportSize().height, `${part} is off the screen`);
  }
}

/** Changes the size of the window, and waits until the page has been drawn at that size. */
async function turn(page, { viewport }) {
  await page.setViewportSize(viewport);
  await page.waitForFunction((width) => innerWidth === width, viewport.width);
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
}

test("no screen has a violation or scrolls sideways on a desktop, light or dark", async (t) => {
  const page = await world.visitor(t, { reducedMotion: "reduce" });
  await tour(world.server, page, async (screen) => {
    await assertAccessible(page, screen);
    await assertInView(page, screen);
  });
});

test("no screen has a violation or scrolls sideways on a phone, light or dark, upright or on its side", async (t) => {
  const page = await world.visitor(t, { ...PHONE, reducedMotion: "reduce" });
  await tour(world.server, page, async (screen) => {
    await assertAccessible(page, screen);
    await assertInView(page, screen);
    await turn(page, SIDEWAYS);
    await assertLaidOut(page, screen);
    await assertInView(page, screen);
    await turn(page, PHONE);
  });
});
