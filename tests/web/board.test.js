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
      const box = cell.getBoundingClientRect();
      const origin = canvas.getBoundingClientRect();
      const x = box.x - origin.x + box.width * (0.5 + right);
      const y = box.y - origin.y + box.height * (0.5 - up);
      const [red, green, blue] = canvas.getContext("2d").getImageData(x, y, 1, 1).data;
      return { red, green, blue };
    },
    [right, up],
  );
}

test("a walk is painted with its pattern, tokens, line, hollow end and filled polygon", async (t) => {
  const moves = ["a1", "a2", "a3", "b3", "c3", "c2", "c1", "b1"];
  const [page] = (await world.room(t, { save: { game: "saw", moves } }, ["Ann"], STILL)).pages;
  const dark = await colour(page, "b2", 0.3, 0.3);
  const light = await colour(page, "e2");
  assert(dark.blue < light.blue);
  assert.deepEqual(await colour(page, "h8"), dark);
  const disk = await colour(page, "a3");
  const triangle = await colour(page, "a2");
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
  const middle = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  /** The square at a point, as the refusal of a click there names it. */
  const squareAt = async (right) => {
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.mouse.click(middle.x + right, middle.y + 150);
    const refusal = await page.getByRole("alert").filter({ hasText: "too far" }).textContent();
    const [, letters, row] = /^([a-z]+)(\d+)/.exec(refusal);
    return { column: [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 96, 0), row: Number(row) };
  };
  const isNearThePlay = ({ column, row }) => Math.abs(column - 500) < 8 && Math.abs(row - 201) < 12;
  const start = await squareAt(0);
  assert(isNearThePlay(start), JSON.stringify(start));

  await page.mouse.move(middle.x - 200, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x + 200, middle.y, { steps: 5 });
  await page.mouse.up();
  const panned = await squareAt(0);
  assert(panned.column < start.column - 8 && panned.row === start.row, JSON.stringify(panned));
  await page.getByRole("application").dispatchEvent("wheel", { deltaY: 600, clientX: middle.x, clientY: middle.y });
  assert((await squareAt(200)).column - panned.column > 15, "zoomed out, 200 pixels are many squares");
  await page.getByRole("application").dispatchEvent("wheel", { deltaY: -600, clientX: middle.x, clientY: middle.y });

  await page.getByLabel("Type a move").fill("right");
  await press(page, "Play");
  await heard(page, "Ann played sg201.");
  await page.getByRole("button", { name: "Sit here" }).first().click();
  await press(page, "Take it");
  await shows(page, "#status", "Player 2 is to move.");
  await page.getByRole("application").scrollIntoViewIfNeeded();
  Object.assign(middle, { y: (await page.locator("#board").boundingBox()).y + box.height / 2 });
  assert(isNearThePlay(await squareAt(0)), "the view has come back to the play");
  assert.equal((await world.server.get(`/api/rooms/${code}`)).ply, 200_501);
  assert((await page.locator("#moves li").count()) <= 122, "the list does not grow with the game");

  await press(page, "Look at the start");
  await shows(page, "#status", "Looking at move 0");
  await press(page, "Back to the game");
  await page.getByRole("application").press("ArrowUp");
  await heard(page, "sg202, empty");
});
