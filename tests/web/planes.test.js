// Chess, Go and Hex: their boards by mouse, finger and keyboard, and their files.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, choose, focus, heard, holds, press, shows, square } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();
const PEOPLE = ["Ann", "Bob"];

async function pick(page, ...names) {
  for (const name of names) await square(page, name).click();
}

test("the king castles by its own move, a promotion is chosen, and check is shown", async (t) => {
  const options = { fen: "4k3/8/8/8/8/8/1p6/4K2R w K - 0 1" };
  const { pages, moves } = await world.room(t, { game: "chess", options }, PEOPLE);
  const [ann, bob] = pages;
  await square(ann, "e1").dragTo(square(ann, "g1"));
  await holds(bob, "f1", "white rook");
  const [near, far] = await Promise.all(["a8", "a1"].map((name) => square(bob, name).boundingBox()));
  assert(near.y > far.y, "Black sits at the bottom of their own board");
  await pick(bob, "b2", "b1");
  await bob.getByRole("button", { name: /knight/i }).click();
  await holds(ann, "b1", "black knight");
  await pick(ann, "f1", "e1");
  await holds(bob, "e8", "in check");
  assert.deepEqual(await moves(), ["O-O", "b1=N", "Re1+"]);
  const [white, black] = await Promise.all([0, 1].map((ply) => ann.locator("#moves button").nth(ply).boundingBox()));
  assert.equal(white.y, black.y, "a pair of moves is on one line");
});

test("on a phone the first tap on a large board only aims, and on a small one it plays", async (t) => {
  const large = await world.room(t, { game: "go" }, PEOPLE, PHONE);
  const [ann, bob] = large.pages;
  await square(ann, "d4").tap();
  await holds(ann, "d4", "aimed at");
  await square(ann, "e4").tap();
  await press(ann, "Play e4");
  await holds(bob, "e4", "black");
  assert.deepEqual(await large.moves(), ["e4"]);

  const [cat] = (await world.room(t, { game: "go", options: { size: 7 } }, PEOPLE, PHONE)).pages;
  await square(cat, "d4").tap();
  await shows(cat, "#moves", "d4");
});

test("the dead stones are marked from a suggestion, and the game ends when both agree", async (t) => {
  const setup = "black d1 d2 d3 d4 d5 d6 d7 b2 b4 b6 white e1 e2 e3 e4 e5 e6 e7 f2 f4 f6 g4 a4";
  const save = { game: "go", options: { size: 7, komi: 0.5, setup }, moves: ["pass", "pass"] };
  const { pages, moves } = await world.room(t, { save }, PEOPLE);
  const [ann, bob] = pages;
  await holds(ann, "a4", "marked as dead");
  await pick(ann, "e1");
  await holds(ann, "e7", "marked as dead");
  await press(ann, "Confirm");
  await holds(bob, "e7", "marked as dead");
  await pick(bob, "e4");
  await holds(bob, "g1", "white territory");
  await press(bob, "Confirm");
  await holds(ann, "g1", "white territory");
  await press(ann, "Confirm");
  await shows(bob, "#status", "28 to 21.5");
  assert.deepEqual((await moves()).slice(3), ["dead a4", "agree"]);
});

test("Hex is played by keyboard, with a swap, and its winning chain is shown", async (t) => {
  const [ann, bob] = (await world.room(t, { game: "hex", options: { size: 5 } }, PEOPLE)).pages;
  await focus(ann.locator("#board"));
  await ann.locator('[data-square="c3"]:focus').waitFor();
  for (const key of ["ArrowUp", "Enter"]) await ann.keyboard.press(key);
  await heard(bob, "Ann played c2.");
  await press(bob, "Swap");
  await holds(ann, "b3", "blue");

  const save = { game: "hex", options: { size: 5 }, moves: "c1 a1 c2 a2 c3 a3 b4 a4 b5".split(" ") };
  const cat = await world.visitor(t);
  await cat.goto(`${world.server.url}/r/${await world.server.create({ save })}`);
  await holds(cat, "b5", "winning line");
  assert.equal(await cat.locator("#board .winning").count(), 5);
});

test("a file of many games offers a choice, and a faulty game says why", async (t) => {
  const page = await world.visitor(t);
  const pgn = '[White "<b>Ann"]\n\n1. e4 Ke2 *\n\n[White "Cat"]\n\n1. d4 (1. c4) d5 *\n';
  await page.goto(world.server.url);
  await shows(page, "#games", "Chess");
  await page.locator("#file").setInputFiles({ name: "club.pgn", mimeType: "text/plain", buffer: Buffer.from(pgn) });
  await press(page, "1. <b>Ann - ?");
  await shows(page, "dialog", "move 1...");
  await press(page, "2. Cat - ?");
  await shows(page, "dialog", "only the main line");
});

test("a game is saved for other programs, with its players' names", async (t) => {
  const [ann] = (await world.room(t, { save: { game: "go", moves: ["d4"] } }, ["Ann [5k]", "Bob"])).pages;
  await choose(ann, "Save");
  const [download] = await Promise.all([ann.waitForEvent("download"), ann.getByText("As SGF").click()]);
  assert.match(download.suggestedFilename(), /\.sgf$/);
  assert.match(await readFile(await download.path(), "utf8"), /PB\[Ann \[5k\\]]PW\[Bob].*;B\[dp]/s);
});
