// Backgammon: clicking, dragging and the keyboard, the cube, and turns that play themselves.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, focus, heard, holds, press, shows, square } from "./support/browser.js";
import { suite } from "./support/suite.js";
import { point } from "./support/tables.js";

const world = suite();
const from = (moves, options) => ({ save: { game: "backgammon", moves, options } });

async function centre(page, number) {
  const { x, y, width, height } = await square(page, point(number)).boundingBox();
  return [x + width / 2, y + height / 2];
}

async function drag(page, start, end) {
  await page.mouse.move(...(await centre(page, start)));
  await page.mouse.down();
  await page.mouse.move(...(await centre(page, end)), { steps: 4 });
  await page.mouse.up();
}

test("steps are clicked, taken back and confirmed, and nobody else sees them until then", async (t) => {
  const { pages, moves } = await world.room(t, from(["dice 31"]), ["Ann", "Bob"], PHONE);
  const [ann, bob] = pages;
  for (const number of [24, 21]) await square(ann, point(number)).tap();
  await shows(ann, ".plate.near", "164 pips");
  await shows(bob, ".plate.far", "167 pips");
  await press(ann, "Take back");
  await holds(ann, point(21), "21, empty");
  for (const number of [8, 5, 6, 5]) await square(ann, point(number)).tap();
  await shows(ann, "#status", "Confirm this move? 8/5 6/5");
  assert.deepEqual(await moves(), ["dice 31"]);
  await ann.getByRole("button", { name: "Confirm" }).dblclick();
  await holds(bob, point(5), "20, 2 white checkers, last move");
  await heard(bob, /^Ann played 8.5 6.5. Bob rolled . and .. Your turn/);
  assert.equal((await moves()).length, 3);
  assert.equal(await ann.evaluate(() => scrollY), 0);
  const heights = await Promise.all(pages.map((page) => Promise.all([1, 24].map((number) => centre(page, number)))));
  assert.deepEqual(
    heights.map(([one, last]) => one[1] > last[1]),
    [true, false],
  );
});

test("a checker is dragged by one die or by both, and a drop that breaks a rule says which", async (t) => {
  const { pages, moves } = await world.room(t, from(["dice 65"]), ["Ann"]);
  const [ann] = pages;
  await drag(ann, 24, 19);
  await shows(ann, "#notice", "The other side holds 19");
  await holds(ann, point(24), "24, 2 white checkers");
  await drag(ann, 24, 13);
  await holds(ann, point(13), "13, 6 white checkers");
  await press(ann, "Confirm");
  await shows(ann, "#moves", "24/18 18/13");
  assert.equal((await moves())[1], "24/18 18/13");
});

test("a whole turn and the cube are played by keyboard", async (t) => {
  const { pages } = await world.room(t, from(["dice 65"], { match: 5 }), ["Ann", "Bob"]);
  const [ann, bob] = pages;
  await bob.keyboard.press("Shift");
  await square(bob, "a1").focus();
  await focus(square(ann, "b2"));
  for (const key of ["ArrowLeft", "Enter"]) await ann.keyboard.press(key);
  await heard(ann, "13 is picked. It can go to 8, 7 and 2.");
  for (const key of ["n", "Enter"]) await ann.keyboard.press(key);
  await heard(ann, "So far: 13 to 8.");
  await ann.keyboard.press("Backspace");
  for (const key of ["ArrowUp", ...Array(4).fill("ArrowLeft"), "Enter", "n", "n", "n", "Enter"])
    await ann.keyboard.press(key);
  await heard(ann, "Ready to confirm: 13 to 2.");
  await ann.keyboard.press("Enter");
  await bob.bringToFront();
  await bob.locator("#tray :focus", { hasText: "Roll" }).waitFor();
  for (const key of ["ArrowRight", "Enter"]) await bob.keyboard.press(key);
  await shows(ann, "#status", "Take the cube at 2, or drop and lose 1 point");
  await press(ann, "Drop");
  await shows(ann, ".news", "Bob won 1 point");
});

test("a turn with no choice plays itself", async (t) => {
  const hit = ["dice 61", "13/7 24/23", "dice 61", "24/18* 8/7", "dice 66"];
  const [ann] = (await world.room(t, from(hit), ["Ann", "Bob"])).pages;
  await shows(ann, "#moves", "pass");
  await holds(ann, "g2", "bar, 1 white checker");
});
