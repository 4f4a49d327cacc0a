// The analysis of a finished room and of a file.

import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, click, holds, press, shows, square } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();

test("a finished room shows its blunder, and another move can be tried without changing it", async (t) => {
  const played = ["a1=X", "b1=X", "c1=X"];
  const request = { save: { game: "wild", moves: played.slice(0, 2) } };
  const { pages, moves } = await world.room(t, request, ["Ann"], PHONE);
  const [page] = pages;
  await click(page, played[2]);
  await press(page, "Analyse");
  await shows(page, "#progress-text", "perfect play");
  await page.locator("#mistakes button", { hasText: "b1=X" }).click();
  await shows(page, "#remark", "Player 2 played b1=X, a blunder (0%). Better was");

  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  assert.deepEqual(violations, []);
  assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));

  await square(page, "c3").click();
  await press(page, "O");
  await shows(page, "#remark", "Trying c3=O. Best is");
  await holds(page, "c3", "O");
  await page.keyboard.press("ArrowLeft");
  await holds(page, "c3", "empty");
  // Any other key gives the arrows back to the board's cursor.
  for (const key of ["ArrowDown", "ArrowLeft", "PageDown"]) await page.keyboard.press(key);
  await holds(page, "b1", "X");
  await square(page, "c3").click();
  await press(page, "O");
  await press(page, "Back to the game");
  await holds(page, "c3", "empty");
  await page.keyboard.press("End");
  await shows(page, "#status", "Ann wins");
  assert.deepEqual(await moves(), played);
});

test("a file with dice is analysed, and a move of several steps is tried in it", async (t) => {
  const page = await world.visitor(t);
  const choose = (save) =>
    page.locator("#file").setInputFiles({ name: "game.json", mimeType: "text/plain", buffer: Buffer.from(save) });
  await page.goto(`${world.server.url}/analysis`);
  await page.locator("#chooser").waitFor();
  await choose("{");
  await shows(page, "#file-problem", "“game.json” was not opened.");
  await choose(JSON.stringify({ game: "backgammon", moves: ["dice 31", "6/3 6/5"] }));
  await press(page, "Show the worst mistake");
  await shows(page, "#remark", "Better was 8/5 6/5");
  await page.reload();
  await shows(page, "#remark", "Better was 8/5 6/5");
  await page.getByRole("textbox").fill("24/21 24/23");
  await press(page, "Try");
  await shows(page, "#remark", /Trying 24\/2. 24\/2.\. The bot would play/);
});

test("an address names a move of a file, moves made at once name their seats, and a review says when it stops", async (t) => {
  const page = await world.visitor(t);
  // Analysis has a low priority, so on a busy machine a script's review waits long.
  page.setDefaultTimeout(120_000);
  const save = { game: "goofspiel", options: { players: 2, cards: 4 }, moves: ["prize 4", "2", "1", "prize 2"] };
  // This is done in the page, since Firefox does not show Playwright a request's body.
  await page.addInitScript(() => {
    const { fetch } = window;
    window.isBusy = true;
    window.fetch = async (url, request) =>
      window.isBusy && String(url).endsWith("api/analysis") && JSON.parse(request.body).ask.type === "review"
        ? Response.json({ code: "full", message: "the server is busy" }, { status: 503 })
        : fetch(url, request);
  });
  await page.goto(`${world.server.url}/analysis#move=1`);
  await page.locator("#chooser").waitFor();
  const buffer = Buffer.from(JSON.stringify(save));
  await page.locator("#file").setInputFiles({ name: "game.json", mimeType: "text/plain", buffer });
  await shows(page, "#remark", "The game went on with 2 by Player 1 and 1 by Player 2.");
  await shows(page, "#progress-text", "The analysis has stopped. The server is busy.");
  await page.evaluate(() => (window.isBusy = false));
  await press(page, "Go on analysing");
  await press(page, "Try 4 for Player 2");
  await shows(page, "#remark", "Trying 2, 4.");

  await page.evaluate(() => (location.hash = "#move=4"));
  await shows(page, "#remark", "the game is not over");
  await page.getByRole("textbox").fill("3");
  await page.keyboard.press("Enter");
  await shows(page, "#remark", "Trying 3.");
  await page.keyboard.press("ArrowLeft");
  await shows(page, "#remark", "the game is not over");
});
