// Connect Four, Reversi and checkers, and hints.

import assert from "node:assert/strict";
import { test } from "node:test";
import { holds, press, shows, square } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();
const from = (game, moves, more) => ({ save: { game, moves: moves.split(" ") }, ...more });
const isAbove = async (page, one, other) =>
  (await square(page, one).boundingBox()).y < (await square(page, other).boundingBox()).y;

test("a click anywhere in a column drops a disc, and a full column says so", async (t) => {
  const { pages, moves } = await world.room(t, from("connect-four", "1 1 1 1 1 1"), ["Ann"]);
  await square(pages[0], "a3").click();
  await shows(pages[0], "#notice", "Column 1 is full");
  await square(pages[0], "d6").click();
  await holds(pages[0], "d1", "column 4 row 1, red disk");
  assert.equal((await moves()).at(-1), "4");
});

test("Reversi has row 1 at the top, a score, a pass, and discs that turn over", async (t) => {
  const { pages } = await world.room(t, from("reversi", "d3 c3 b3 b2 f5 a3 a1 c1"), ["Ann", "Bob"]);
  const [ann, bob] = pages;
  assert(await isAbove(ann, "a1", "a8"));
  await shows(ann, "#players li:first-child [title=Score]", "8");
  await shows(ann, "#status", "You must pass");
  await press(ann, "Pass");
  await shows(bob, "#status", "Your turn");
  await holds(ann, "d3", "black disk");
  await square(bob, "e3").click();
  await holds(ann, "d3", "white disk");
});

test("each checkers player sees their own side below, and a double jump is picked square by square", async (t) => {
  const opening = "9-14 22-18 5-9 25-22 11-15 18x11 8x15 24-19 15x24 28x19 10-15 19x10 6x15 23-18";
  const { pages, moves } = await world.room(t, from("checkers", `${opening} 14x23`), ["Ann", "Bob"]);
  const [ann, bob] = pages;
  assert.deepEqual([await isAbove(ann, "a1", "h8"), await isAbove(bob, "a1", "h8")], [false, true]);
  for (const name of ["c7", "e5", "c3"]) await square(bob, name).click();
  await holds(ann, "c3", "11, white disk");
  assert.equal((await moves()).at(-1), "27x18x11");
});

test("a hint can be played, and is offered between people only if the room allows it", async (t) => {
  const three = "5 1 5 1 5 2";
  const strict = await world.room(t, from("connect-four", three), ["Ann"]);
  assert(await strict.pages[0].locator("#hint").isHidden());
  const [ann] = (await world.room(t, from("connect-four", three, { hints: true }), ["Ann"])).pages;
  await press(ann, "Hint");
  await shows(ann, "#prompt", "Hint: column 5. It is a proved win.");
  await press(ann, "Play it");
  await shows(ann, "#status", "You win");
});
