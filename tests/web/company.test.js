// The lobby, clocks, chat, draws, rematches and seats.

import assert from "node:assert/strict";
import { test } from "node:test";
import { click, enter, press, shows } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();

test("a public room with a clock is set up, found in the lobby and joined", async (t) => {
  await world.server.create({ game: "wild" });
  const ann = await world.visitor(t);
  const bob = await world.visitor(t);
  await ann.goto(world.server.url);
  await ann.getByRole("button", { name: "Play a friend" }).first().click();
  await ann.getByLabel("Clock").selectOption("30+20");
  await ann.getByRole("dialog").getByLabel("Public").check();
  await ann.getByLabel("Your name").fill("Ann");
  await press(ann, "Start");
  await click(ann, "c3");

  await bob.goto(world.server.url);
  await shows(bob, "#lobby-rooms", /Ann · 30\+20.*1 free seat/);
  assert.equal(await bob.locator("#lobby-rooms a").count(), 1);
  await enter(bob, await bob.locator("#lobby-rooms a").getAttribute("href"), "Bob");
  await shows(ann, "#players li:nth-child(2) .clock.running", "29:5");
  await shows(ann, "#players li:nth-child(1) .clock", "30:00");
});

test("a player who runs out of time loses", async (t) => {
  const { pages } = await world.room(t, { game: "saw", clock: { per_move: 1 } }, ["Ann", "Bob"]);
  await pages[0].locator('[data-square="c3"]').click();
  await shows(pages[0], "#status", "You win: Bob ran out of time");
});

test("chat stays text, a draw is agreed, and the rematch brings the watcher along", async (t) => {
  const { pages, code } = await world.room(t, { game: "saw" }, ["Ann", "Bob", "Eve"]);
  const [ann, bob, eve] = pages;
  await eve.getByLabel("Write in the chat").fill("<b>hello</b>");
  await press(eve, "Send");
  await shows(ann, "#chat-lines", "watching Eve <b>hello</b>");
  for (const request of ["Draw", "Rematch"]) {
    await press(ann, request);
    await shows(bob, "#prompt", `Ann asks for a ${request.toLowerCase()}`);
    await press(bob, "Accept");
  }
  await Promise.all(pages.map((page) => page.waitForURL((url) => !url.href.includes(code))));
  await click(bob, "c3");
  await shows(eve, "#status", "Ann is to move");
  await bob.goto(world.server.url);
  await shows(bob, "#rooms li", "finished");
});

test("someone who stands up stays up after a reload, and the host gives the seat to a bot", async (t) => {
  const ann = await world.visitor(t);
  const bob = await world.visitor(t);
  await ann.goto(world.server.url);
  await ann.getByRole("button", { name: "Play a friend" }).first().click();
  await press(ann, "Start");
  await click(ann, "c3");
  await enter(bob, ann.url(), "Bob");
  await shows(ann, "#players", "Bob");
  assert(await ann.getByRole("button", { name: "Change the seat of Player 2" }).isHidden());

  await press(bob, "Change the seat of Player 2");
  await press(bob, "Stand up, and watch");
  await shows(bob, "#players", "Free seat");
  await bob.reload();
  await shows(bob, "#players", "Free seat");
  await press(ann, "Change the seat of Player 2");
  await press(ann, "Give it to the easy bot");
  await shows(bob, "#players", "Easy bot");
  await shows(ann, "#status", "Your turn");
});
