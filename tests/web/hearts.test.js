// Hearts: passing, playing, what each page is shown, and one screen for several people.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, card, heard, press, shows } from "./support/browser.js";
import { suite } from "./support/suite.js";
import { hearts } from "./support/tables.js";

const world = suite();
const TWO_PEOPLE = ["human", "human", "random", "random"];

/** Every card that the page holds anywhere, seen or not. */
async function cardsOn(page) {
  const html = await page.content();
  return new Set(html.match(/\w+ of (clubs|diamonds|spades|hearts)(?=[",])/g));
}

async function pass(page, ...names) {
  for (const name of names) await card(page, name).click();
  await page.locator('#tray [aria-disabled="false"]', { hasText: "Confirm" }).click();
}

test("all pass at once, and another's pass does not disturb one's own", async (t) => {
  const { pages } = await world.room(t, { save: hearts({ first_pass: "left", seats: TWO_PEOPLE }) }, ["Ann", "Bob"]);
  const [ann, bob] = pages;
  assert.equal((await cardsOn(ann)).size, 13);
  await card(ann, "queen of spades").dblclick();
  await card(ann, "ace of clubs").click();
  await heard(ann, "So far: queen of spades and ace of clubs.");
  await pass(bob, "3 of clubs", "7 of clubs", "jack of clubs");
  await shows(bob, "#status", "Ann is to move");
  await heard(ann, "Bob has chosen.");
  assert.equal(await bob.getByRole("option", { selected: true }).count(), 3);
  await pass(ann, "king of diamonds");
  await shows(bob, ".news", "Ann passed you the ace of clubs, the king of diamonds and the queen of spades.");
  await card(bob, "queen of spades, new").option.waitFor();
  await shows(bob, "#moves", "pass three cards");
  await press(ann, "More");
  await ann.locator("#download").click({ force: true });
  await shows(ann, "#notice", "A save would show every hand");
});

test("on a touch screen one tap raises a card and a second plays it, and a wrong one is explained", async (t) => {
  const { pages } = await world.room(t, { save: hearts({}) }, ["Ann", "Bob"], PHONE);
  const [ann, bob] = pages;
  await card(ann, "ace of clubs").tap();
  await shows(ann, "#notice", "The 2 of clubs leads");
  await card(ann, "2 of clubs").tap();
  await ann.locator(".raised").waitFor();
  await shows(ann, "#status", "Tap 2 of clubs again");
  await press(ann, "Take back");
  await ann.locator(".raised").waitFor({ state: "detached" });
  await card(ann, "2 of clubs").tap();
  await ann.locator(".raised").waitFor();
  await shows(bob, "#status", "Ann is to move");
  await card(ann, "2 of clubs").tap();
  await bob.getByRole("img", { name: "Trick. Ann: 2 of clubs." }).waitFor();
  assert.equal((await cardsOn(bob)).size, 13 + 1);
  assert.equal(await ann.evaluate(() => scrollY), 0);
});

test("on a touch screen a card that is chosen ahead takes two taps too", async (t) => {
  const save = { ...hearts({}), seats: ["human", "human", "random", "random"] };
  const [ann, bob] = (await world.room(t, { save }, ["Ann", "Bob"], PHONE)).pages;
  await card(bob, "3 of clubs").tap();
  await bob.locator(".raised:not(.queued)").waitFor();
  await card(bob, "3 of clubs").tap();
  await shows(bob, "#status", "Premove: 3 of clubs.");
  await bob.keyboard.press("Escape");

  await card(bob, "3 of clubs").tap();
  await shows(bob, "#status", "Ann is to move. Tap 3 of clubs again to play it.");
  await card(ann, "2 of clubs").click();
  await shows(bob, "#status", "Your turn. Tap 3 of clubs again to play it.");
  await press(bob, "Look at the start");
  await shows(bob, "#status", "Looking at move");
  assert.equal(await bob.locator("#tray .primary").count(), 0);
  await press(bob, "Look at the latest move");
  await press(bob, "Play 3 of clubs");
  await heard(ann, "Bob played the 3 of clubs");
});

test("a card that was raised ahead goes down if it cannot be played when the turn comes", async (t) => {
  const save = { ...hearts({}), seats: ["human", "human", "random", "random"] };
  const [ann, bob] = (await world.room(t, { save }, ["Ann", "Bob"], PHONE)).pages;
  await card(bob, "queen of hearts").tap();
  await bob.locator(".raised").waitFor();
  await card(ann, "2 of clubs").click();
  await shows(bob, "#status", "Your turn.");
  assert.equal(await bob.locator(".raised, #tray .primary").count(), 0);
});

test("a card is played by keyboard, and the last trick is shown on request", async (t) => {
  const [ann] = (await world.room(t, { save: hearts({ cards: 5 }) }, ["Ann"])).pages;
  const [more, seat] = await Promise.all(["#more", "#players .near"].map((part) => ann.locator(part).boundingBox()));
  assert(more.y + more.height <= seat.y, "the player's own seat leaves the buttons clear while the invitation is open");
  await ann.locator("#board").focus();
  await ann.locator(':focus > [aria-label="6 of clubs, playable"]').waitFor();
  for (const key of ["ArrowDown", "ArrowRight", "Enter"]) await ann.keyboard.press(key);
  await heard(ann, "Ann played the ace of clubs.");
  await ann.locator(".own-hand :focus").waitFor();
  await press(ann, "Last trick");
  await ann.locator("dialog .lit").getByRole("img", { name: "5 of clubs" }).waitFor();
});

test("people at one screen see no hand until its player has taken the device", async (t) => {
  const [page] = (await world.room(t, { save: hearts({ seats: TWO_PEOPLE }), hints: true }, ["Ann"])).pages;
  await press(page, "Sit here");
  await page.getByLabel("Name", { exact: true }).last().fill("Bob");
  await press(page, "Take it");
  await shows(page, "#curtain", "Pass the device to Ann");
  for (const [undoes, next] of [
    [true, "Ann"],
    [false, "Bob"],
  ]) {
    await press(page, "Show my hand");
    await card(page, "ace of clubs").click();
    await shows(page, "#notice", "leads");
    await card(page, "2 of clubs").click();
    await shows(page, "#curtain", "Pass the device to Bob");
    assert.doesNotMatch(await page.getByRole("log").textContent(), /Ann is to move/);
    if (undoes) await press(page, "Undo");
    await shows(page, "#curtain", `Pass the device to ${next}`);
  }
  for (const act of [() => press(page, "Hint"), () => page.reload().then(() => shows(page, "#curtain", "Bob"))]) {
    await act();
    assert.deepEqual([...(await cardsOn(page))], []);
    assert.equal(await page.locator("#typed-move").getAttribute("placeholder"), "Type a move");
  }
  await press(page, "Show my hand");
  await card(page, "3 of clubs, playable").option.waitFor();
});

test("once the game is over, everyone can look back at every hand and read the scores", async (t) => {
  const { pages } = await world.room(t, { save: hearts({ cards: 51 }) }, ["Ann", "Bob", "Cat", "Dan", "Eve"]);
  const eve = pages[4];
  assert.equal(await eve.locator(".fan.open").count(), 0);
  for (const page of pages.slice(0, 4)) {
    if (await page.getByRole("option").count()) await page.getByRole("option").click();
  }
  await shows(eve, "#status", "the lowest score is");
  await press(eve, "Look at the start");
  await shows(eve, "#status", "Looking at move 52");
  assert.equal((await cardsOn(eve)).size, 52);
  await press(eve, "Back to the game");
  await press(eve, "Scores");
  const totals = await eve.locator("dialog tfoot td").allTextContents();
  assert.equal(
    totals.map(Number).reduce((sum, score) => sum + score),
    26,
  );
});
