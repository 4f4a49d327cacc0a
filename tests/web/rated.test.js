// Accounts, ratings and challenges in a room, and the clocks of slow games.

import assert from "node:assert/strict";
import { test } from "node:test";
import { choose, click, enter, press, shows, square } from "./support/browser.js";
import { ask, register, signedIn } from "./support/players.js";
import { suite } from "./support/suite.js";

const world = suite();

async function say(page, text) {
  await page.getByLabel("Write in the chat").fill(text);
  await press(page, "Send");
  await shows(page, "#chat-lines li:not(.soft)", text);
}

test("a challenge waits until it is accepted, and its rated game ends with new ratings", async (t) => {
  const ann = await signedIn(world, t, await register(world.server, "Ann"), "/");
  const challenged = await register(world.server, "Bob");
  await ann.getByRole("button", { name: "Play a friend" }).first().click();
  const form = ann.getByRole("dialog");
  await form.getByRole("combobox", { name: "Player 2" }).selectOption("Challenge by name");
  await form.getByLabel("Player 2’s account").fill("bob");
  await form.getByLabel("Rated").check();
  await press(ann, "Start");
  await shows(ann, "#players", "1500?");

  const bob = await signedIn(world, t, challenged, new URL(ann.url()).pathname);
  await shows(bob, "#door", "Ann challenges you");
  await press(bob, "Just watch");
  await shows(bob, "#prompt", "Ann challenges you");
  await shows(ann, "#prompt", "waiting for Bob");
  await press(bob, "Accept");
  await ann.locator('#players a[href$="/players/Bob"]').waitFor();
  await click(ann, "c3");
  await click(bob, "c4");

  await bob.evaluate(() => sessionStorage.clear());
  await bob.reload();
  await press(bob, "Change the seat of Player 2");
  await shows(bob, "dialog", "sign in there");
  assert.doesNotMatch(await bob.content(), /session-/);
  await press(bob, "Cancel");
  await press(bob, "Resign");
  await bob.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await shows(ann, "#prompt", /New ratings: Ann 1\d{3} \(\+\d+\), Bob 1\d{3} \(-\d+\)/);
});

test("a guest's seat follows them into an account, and is left at the door when that is signed out", async (t) => {
  const { pages, code } = await world.room(t, { game: "saw" }, ["Guest"]);
  const [page] = pages;
  const guest = await page.evaluate((code) => JSON.parse(sessionStorage.getItem(`boardroom / ${code}`)), code);
  const cat = await register(world.server, "Cat");
  const otherTab = await page.context().newPage();
  await otherTab.goto(`${world.server.url}/healthz`);
  await otherTab.evaluate(
    (text) => localStorage.setItem("boardroom / account", text),
    JSON.stringify({ ...cat, blocked: [] }),
  );
  await ask(world.server, "POST", "me/claims", { token: cat.token, body: { rooms: [{ code, token: guest.token }] } });
  await shows(page, "#players li", /Cat.*you/);
  await click(page, "c3");

  await ask(world.server, "DELETE", "sessions", { token: cat.token });
  await shows(page, "#notice", "signed out");
  await shows(page, "#door", "Cat is at the table");
});

test("a blocked player's lines are hidden, and a muted chat stays muted", async (t) => {
  const path = `/r/${await world.server.create({ game: "saw", rated: true })}`;
  const eve = await signedIn(world, t, await register(world.server, "Eve"), path);
  const blocker = await register(world.server, "Dan");
  await ask(world.server, "PUT", "me/blocks/Eve", { token: blocker.token });
  const dan = await signedIn(world, t, blocker, path);
  await press(dan, "Join as Dan");
  await press(eve, "Just watch");
  await say(eve, "Boo");
  await say(dan, "Hello");
  await dan.locator("#chat-lines li", { hasText: "Boo" }).waitFor({ state: "detached" });

  await press(eve, "Mute");
  await eve.reload();
  await shows(eve, "#muted", "muted");
  assert.doesNotMatch(await eve.locator("main").textContent(), /Hello/);

  const guest = await world.visitor(t);
  await enter(guest, world.server.url + path, "Fay");
  await shows(guest, "#prompt", "only a player who has signed in");
});

test("in a slow game a line is made on the board and played for its maker, and a pause stops play", async (t) => {
  const { pages, moves } = await world.room(t, { game: "saw", clock: "3days" }, ["Gus", "Hal"]);
  const [gus, hal] = pages;
  await click(gus, "c3");
  await shows(gus, "#players .clock.running", /3d 0h|2d 23h/);
  await gus.getByText("Conditional moves", { exact: true }).click();
  for (const [theirs, answer] of [
    ["b3", "b4"],
    ["c4", "d4"],
  ]) {
    await press(gus, "Add a line");
    await shows(gus, "#status", "If Hal plays");
    await square(gus, theirs).click();
    await shows(gus, "#status", "What would you answer?");
    await square(gus, answer).click();
    await press(gus, "Keep");
    await shows(gus, "#plans li", `If ${theirs}, then ${answer}.`);
  }
  await press(gus, "Remove: If b3, then b4.");
  await shows(gus, "#notice", "You have 1 line");
  await square(hal, "c4").click();
  await shows(gus, "#notice", "That was your conditional move");
  assert.deepEqual(await moves(), ["c3", "c4", "d4"]);

  await choose(gus, "Pause");
  await press(gus, "Ask");
  await shows(hal, "#prompt", "Gus asks for a pause of 7 days");
  await press(hal, "Accept");
  await shows(hal, "#status", "The game is paused");
  await press(hal, "Resume");
  await press(gus, "Accept");
  await shows(hal, "#status", "Your turn");
});
