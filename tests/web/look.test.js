// The room's layout, its sounds, and installing.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX, PHONE, choose, click, press, shows } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();

const box = (page, selector) => page.locator(selector).boundingBox();

const buttons = (page) => page.locator(".actions > button:visible").evaluateAll((all) => all.map(({ id }) => id));

/** Keeps the pitch of each note that a page plays. Returns what reads them, and forgets them. */
async function listen(page) {
  await page.evaluate(() => {
    const { start } = OscillatorNode.prototype;
    window.notes = [];
    OscillatorNode.prototype.start = function (time) {
      window.notes.push(this.frequency.value);
      start.call(this, time);
    };
  });
  return () => page.evaluate(() => window.notes.splice(0));
}

test("the board has the window's height, and each player is at their own side of it", async (t) => {
  const { pages } = await world.room(t, { game: "checkers", clock: "5+3" }, ["Ann", "Bob"]);
  const bob = pages[1];
  assert((await box(bob, "#board")).height >= 780);
  for (const viewport of [bob.viewportSize(), PHONE.viewport]) {
    await bob.setViewportSize(viewport);
    const parts = ["#players li:has-text('Ann')", "#board", "#players li:has-text('Bob')"];
    const [far, board, near] = await Promise.all(parts.map((part) => box(bob, part)));
    assert(far.y < board.y + board.height / 4 && near.y > board.y + (board.height * 3) / 4);
    assert(near.y + near.height <= viewport.height);
  }
});

test("only the buttons that apply are shown, and the menu has the rest", async (t) => {
  const { pages } = await world.room(t, { game: "saw", hints: true }, ["Ann", "Bob", "Eve"]);
  const [ann, , eve] = pages;
  assert.deepEqual(await buttons(eve), ["help", "more"]);
  assert((await buttons(ann)).includes("hint"));
  await click(ann, "c3");
  await ann.locator("#hint").waitFor({ state: "hidden" });
  assert.deepEqual(await buttons(ann), ["undo", "draw", "resign", "help", "more"]);
  await choose(eve, "Share this room");
  await eve.locator("#copy:focus").waitFor();
});

test("a move and a turn are heard, but not looking back, nor once the sound is turned off", async (t) => {
  const [ann, bob] = (await world.room(t, { game: "saw" }, ["Ann", "Bob"])).pages;
  const [annHeard, bobHeard] = [await listen(ann), await listen(bob)];
  await click(ann, "c3");
  await shows(bob, "#status", "Your turn");
  const [knock, knockAndChime] = [await annHeard(), await bobHeard()];
  assert(knock.length > 0);
  assert.deepEqual(knockAndChime.slice(0, -1), knock);

  await press(ann, "Look at the previous move");
  await shows(ann, "#status", "Looking");
  await press(ann, "Back to the game");
  await ann.keyboard.press("m");
  await click(bob, "c4");
  await shows(ann, "#status", "Your turn");
  assert.deepEqual(await annHeard(), []);
  await ann.reload();
  await choose(ann, "Turn sound on");
});

test("the manifest's icons load, and an installed client says when the server is down", async (t) => {
  const page = await world.visitor(t);
  await page.goto(world.server.url);
  const url = await page.locator("link[rel=manifest]").evaluate((link) => link.href);
  const { start_url, icons } = await (await fetch(url)).json();
  assert.equal(new URL(start_url, url).href, page.url());
  // Only Chromium tells what it finds wrong with a manifest.
  if (!IS_FIREFOX) {
    const session = await page.context().newCDPSession(page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
  }
  for (const { src, type } of icons) assert.equal((await fetch(new URL(src, url))).headers.get("content-type"), type);

  await page.locator("#games button").first().waitFor();
  await page.evaluate(async () => {
    dispatchEvent(new Event("appinstalled"));
    await navigator.serviceWorker.ready;
  });
  await world.server.kill();
  await page.reload();
  await shows(page, "h1", "cannot be reached");
  await world.server.restart();
  await shows(page, "#games", "Wild");
});
