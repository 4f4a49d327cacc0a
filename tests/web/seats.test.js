// A seat belongs to its player: on another device, after many other rooms, and after a rematch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, choose, click, enter, press, shows } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();

/** Ann sets up a walk from the front page, and Bob joins it. */
async function hostAndGuest(t, setUp = async () => {}) {
  const ann = await world.visitor(t);
  const bob = await world.visitor(t);
  await ann.goto(world.server.url);
  await ann.getByRole("button", { name: "Play a friend" }).first().click();
  await ann.getByLabel("Your name").fill("Ann");
  await setUp(ann);
  await press(ann, "Start");
  await shows(ann, "#status", "Your turn");
  await enter(bob, ann.url(), "Bob");
  return [ann, bob];
}

test("a game between two people waits for one who has left, and says so", async (t) => {
  const [ann, bob] = await hostAndGuest(t);
  await click(ann, "c3");
  await bob.close();
  await shows(ann, "#prompt", "This room waits for absent players.");
  assert(await ann.getByRole("button", { name: "Change the seat of Player 2" }).isHidden());
});

test("where a leaver can be replaced, even on the clock, the time until then is shown", async (t) => {
  const [ann, bob] = await hostAndGuest(t, async (page) => {
    await page.getByLabel("Clock").selectOption("30+20");
    await page.getByLabel("If someone leaves").selectOption("replace");
  });
  await click(ann, "c3");
  await bob.close();
  await shows(ann, "#prompt", "You can replace them in 0:5");
});

test("a private link moves a seat to a phone, and its secret is in no URL", async (t) => {
  const [ann, bob] = await hostAndGuest(t);
  const phone = await world.visitor(t, PHONE);
  const urls = [];
  for (const page of [bob, phone]) page.on("request", (request) => urls.push(request.url()));
  await press(bob, "Change the seat of Player 2");
  await press(bob, "Go on from another device");
  await bob.waitForFunction(() => document.querySelector("dialog img")?.naturalWidth > 0);
  const { hash } = new URL(await bob.getByLabel("Private link", { exact: true }).inputValue());

  await phone.goto(bob.url() + hash);
  await click(ann, "c3");
  await click(phone, "c4");
  assert.equal(phone.url(), bob.url());
  assert(!urls.some((url) => url.includes(hash.slice(-12))));
  assert(await world.server.terminal("join", bob.url() + hash).expect("You are Player 2 (Bob)."));

  await phone.goto(bob.url() + hash.slice(0, -2));
  await shows(phone, "[role=alert]", "That link holds no seat");
  await press(phone, "Carry on as Bob");
});

test("unfinished games are at the top with their true state, and no seat is dropped", async (t) => {
  const [ann, bob] = await hostAndGuest(t);
  const link = bob.url();
  await bob.evaluate(async () => {
    const { remember } = await import("../static/js/site/memory.js");
    for (let count = 10; count < 40; count++) {
      remember({
        code: `AAAAAA${count}`,
        token: "t",
        title: "Old",
        seats: count % 2 ? [0] : [],
        finished: true,
        time: 0,
      });
    }
  });
  await bob.goto(world.server.url);
  await click(ann, "c3");
  await bob.reload();
  await shows(bob, "#unfinished", /against Ann.*Your turn/);
  assert((await bob.locator("#unfinished").boundingBox()).y < 400);
  await shows(bob, "#rooms", "Show all 27");

  await press(ann, "Resign");
  await ann.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await shows(ann, "#status", "Bob wins: Ann resigned.");
  await bob.reload();
  await bob.locator("#unfinished").waitFor({ state: "hidden" });
  await bob.goto(link);
  await shows(bob, "#status", "You win");
  await ann.goto(world.server.url);
  await ann.getByRole("button", { name: /Forget room/ }).click();
  await shows(ann, "dialog", "Forget this room?");
});

test("someone who asks for game 2 and closes the tab has their seat, and the chat, at its link", async (t) => {
  const [ann, bob] = await hostAndGuest(t, async (page) => {
    await shows(page, "dialog", "Player 1 nearly always wins");
    await page.getByLabel("Two games").check();
  });
  await bob.getByLabel("Write in the chat").fill("good luck");
  await press(bob, "Send");
  await press(bob, "Resign");
  await bob.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await press(ann, "Play game 2");
  await shows(bob, "#prompt", "asks for game 2 of 2");
  const again = await ann.context().newPage();
  await ann.close();
  const first = bob.url();
  await press(bob, "Accept");
  await bob.waitForURL((url) => url.href !== first);
  await again.goto(bob.url());
  await press(again, "Carry on as Ann");
  await shows(again, "#players li:nth-child(2)", "you");
  await shows(again, "#chat-lines", "good luck");
});

test("Player 2 reopens their own save as Player 2, and asks the other into a new room", async (t) => {
  const [ann, bob] = await hostAndGuest(t);
  await click(ann, "c3");
  const [download] = await Promise.all([bob.waitForEvent("download"), choose(bob, "Save")]);
  const other = await bob.context().newPage();
  await other.goto(world.server.url);
  const buffer = await readFile(await download.path());
  await other.locator("#file").setInputFiles({ name: "game.json", mimeType: "application/json", buffer });
  await press(other, "Start");
  await shows(other, "#players li:nth-child(2)", "you");

  await press(bob, "Look at the start");
  await press(bob, "New room from here");
  await press(bob, "Start");
  await press(ann, "Go there");
  await shows(bob, "#players li:nth-child(1)", "Ann");
  await shows(bob, "#status", "Ann is to move");
});

test("someone who loses the last seat at the door is told", async (t) => {
  const { code } = await world.room(t, { game: "wild" }, ["Ann"]);
  const link = `${world.server.url}/r/${code}`;
  const late = await world.visitor(t);
  await late.goto(`${link}%20see%20you%20there`);
  await shows(late, "#door", "1 seat is free");
  await enter(await world.visitor(t), link, "Bob");
  await press(late, "Join");
  await shows(late, "[role=alert]", "The last seat has just been taken");
});
