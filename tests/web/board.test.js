// What the board paints, and boards too large for the window.

import assert from "node:assert/strict";
import { test } from "node:test";
import { heard, holds, press, shows, square } from "./support/browser.js";
import { snake } from "./support/server.js";
import { suite } from "./support/suite.js";

const world = suite();
const STILL = { reducedMotion: "reduce" };

/** The colour at a point of the board, given in squares from the middle of a named one. */
function colour(page, name, right = 0, up = 0) {
  return square(page, name).evaluate(
    async (cell, [right, up]) => {
      await new Promise(requestAnimationFrame);
      const canvas = document.querySelector("#board canvas");
      const [box, origin] = [cell.getBoundingClientRect(), canvas.getBoundingClientRect()];
      const [x, y] = [box.x - origin.x + box.width * (0.5 + right), box.y - origin.y + box.height * (0.5 - up)];
      const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return { red, green, blue };
    },
    [right, up],
  );
}

test("a walk is painted with its pattern, tokens, line, hollow end and filled polygon", async (t) => {
  const moves = ["a1", "a2", "a3", "b3", "c3", "c2", "c1", "b1"];
  const [page] = (await world.room(t, { save: { game: "saw", moves } }, ["Ann"], STILL)).pages;
  const [dark, light] = [await colour(page, "b2", 0.3, 0.3), await colour(page, "e2")];
  assert(dark.blue < light.blue);
  assert.deepEqual(await colour(page, "h8"), dark);
  const [disk, triangle] = [await colour(page, "a3"), await colour(page, "a2")];
  assert(disk.red > 2 * disk.blue && triangle.blue > 2 * triangle.red);
  assert((await colour(page, "b3", 0.5)).red < 100, "the line");
  assert((await colour(page, "b1")).red > 240, "the hollow end");

  await square(page, "a1").click();
  await shows(page, "#status", "You win");
  const inside = await colour(page, "b2", 0.3, 0.3);
  assert(inside.green > inside.red && dark.green < dark.red);
});

test("every square of a 32 by 32 board is an element, and a click after zooming lands where it points", async (t) => {
  const [page] = (await world.room(t, { game: "saw", options: { size: 32 } }, ["Ann"], STILL)).pages;
  assert.equal(await page.locator("[data-square]").count(), 1024);
  await press(page, "Zoom in");
  await square(page, "r20").click();
  await holds(page, "r20", "red disk");
});

test("a huge board opens at the play, pans without playing, and follows the next move", async (t) => {
  const save = { game: "saw", options: { size: 1000, players: 100 }, moves: snake(1000, 200_500) };
  const { pages, code } = await world.room(t, { save }, ["Ann"], STILL);
  const [page] = pages;
  const box = await page.locator("#board").boundingBox();
  const [x, y] = [box.x + 36 + (box.width - 36) / 2, box.y + (box.width - 36) / 2];
  const clickAt = async (x, y, said) => {
    await page.mouse.click(x, y);
    await shows(page, "[role=alert]", said);
  };
  await clickAt(x, y, "sf201 is where the walk already ends");

  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 190, y, { steps: 5 });
  await page.mouse.up();
  await clickAt(x, y, "sa201 is too far");
  await page.mouse.wheel(0, 5000);
  await press(page, "Go to the last move");
  await page.mouse.click(x + 38, y);
  await heard(page, "Ann played sg201.");
  assert.equal((await world.server.get(`/api/rooms/${code}`)).ply, 200_501);
  assert((await page.locator("#moves li").count()) <= 122, "the list does not grow with the game");

  await press(page, "Look at the start");
  await shows(page, "#status", "Looking at move 0");
  await press(page, "Back to the game");
  await page.getByRole("application").press("ArrowUp");
  await heard(page, "sg202, empty");
});
