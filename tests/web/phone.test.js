// A room on a small screen, and on a poor connection.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, click, enter, press, shows } from "./support/browser.js";
import { startRelay } from "./support/relay.js";
import { snake } from "./support/server.js";
import { suite } from "./support/suite.js";

const world = suite();

const phone = (width, height) => ({ ...PHONE, viewport: { width, height } });

const box = (page, selector) => page.locator(selector).boundingBox();

const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

async function assertAboveFold(page, selector) {
  await page.evaluate(() => scrollTo(0, 0));
  const { y, height } = await box(page, selector);
  assert(y + height <= page.viewportSize().height, `${selector} ends at ${y + height}`);
}

/** In Firefox, Playwright's own `fill` can add to a number instead of replacing it. */
async function retype(field, text) {
  await field.press("ControlOrMeta+a");
  await field.pressSequentially(text);
}

test("a friend is played at a clock of one's own making", async (t) => {
  const page = await world.visitor(t, PHONE);
  await page.goto(world.server.url);
  await page.locator(".game:has(h3:text-is('Chess'))").getByRole("button", { name: "Play a friend" }).click();
  await page.getByLabel("Player 2 (Black)").waitFor();
  await page.getByLabel("Clock").selectOption("Custom");
  await retype(page.getByLabel("Minutes for each player"), "2.5");
  await retype(page.getByLabel("Seconds added each move"), "7");
  await page.getByLabel("Unequal times").check();
  await page.getByLabel("Player 2’s time").selectOption("3+0");
  await press(page, "Start");
  await press(page, "Help");
  await shows(page, "dialog", "Player 1 has 2.5+7; Player 2 has 3+0.");
});

test("a notice hides no clock and no board, and names whoever is to move only while they are", async (t) => {
  const [ann, bob] = (await world.room(t, { game: "saw", clock: "5+0" }, ["Ann", "Bob"], PHONE)).pages;
  await bob.getByLabel("Type a move").fill("c4");
  await bob.keyboard.press("Enter");
  await shows(bob, "#notice", "Ann is to move.");
  await click(ann, "c3");
  await shows(bob, "#status", "Your turn.");
  assert.equal(await bob.locator("#notice").textContent(), "");

  await world.server.kill();
  t.after(world.server.restart);
  await shows(bob, "#connection", "Reconnecting");
  for (const { viewport } of [phone(320, 568), phone(390, 844), phone(640, 360), phone(1280, 800)]) {
    await bob.setViewportSize(viewport);
    await press(bob, "Draw");
    await shows(bob, "#notice", "that was not sent");
    await bob.evaluate(() => scrollTo(0, 0));
    const notice = await box(bob, "#notice");
    for (const part of await bob.locator("#board, #players li, #connection").all()) {
      assert(!overlap(notice, await part.boundingBox()), `at ${viewport.width}`);
    }
  }
});

test("the status line tells of a server that has gone quiet while a clock runs", async (t) => {
  const relay = await startRelay(world.server.port, 0);
  t.after(relay.stop);
  const { code, pages } = await world.room(t, { game: "saw", clock: "5+0" }, ["Ann"]);
  const bob = await world.visitor(t);
  await bob.clock.install();
  await enter(bob, `${relay.url}/r/${code}`, "Bob");
  await click(pages[0], "c3");
  await shows(bob, "#status", "Your turn.");
  relay.hold();
  await bob.clock.fastForward(6000);
  await shows(bob, "#status", "No answer from the server. Your clock may still be running.");
  relay.release();
  await shows(bob, "#status", "Your turn.");
});

test("the latest move is in view on a tall phone, and the buttons on a small one", async (t) => {
  for (const size of [8, 20]) {
    const save = { game: "saw", options: { size }, moves: snake(size, 40) };
    const [, tall] = (await world.room(t, { save }, ["Ann", "Bob"], phone(390, 844))).pages;
    await assertAboveFold(tall, "#moves [aria-current]");
  }

  const chess = { save: { game: "chess", moves: ["e4", "d5", "exd5"] }, clock: "5+0", hints: true };
  const [, small] = (await world.room(t, chess, ["Ann", "Bob"], phone(320, 568))).pages;
  for (const button of ["#undo", "#resign", "#more"]) await assertAboveFold(small, button);
  assert(await small.locator("#players .near small").evaluate((line) => line.scrollWidth <= line.clientWidth));

  await press(small, "Resign");
  await small.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await shows(small, "#prompt", "resigned");
});
