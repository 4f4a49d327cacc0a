// Every action has one effect and a visible answer, and a refusal names its rule.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, click, enter, heard, holds, press, shows, square } from "./support/browser.js";
import { startProxy } from "./support/proxy.js";
import { traffic, watchSockets } from "./support/sockets.js";
import { suite } from "./support/suite.js";

const world = suite();

const saved = (game, moves, more = {}) => ({ save: { game, moves: moves.split(" ") }, ...more });

async function assertInView(page, locator) {
  const { y, height } = await locator.boundingBox();
  assert(y >= 0 && y + height <= page.viewportSize().height, `${await locator.textContent()} is at ${y}`);
}

for (const oneWay of [true, false]) {
  test(`chat and an answer that ${oneWay ? "arrived" : "were lost"} in a cut each have one effect or a notice`, async (t) => {
    const proxy = await startProxy(t, world.server.port);
    const { code, pages } = await world.room(t, { game: "saw" }, ["Ann"]);
    const bob = await world.visitor(t);
    await bob.clock.install();
    await enter(bob, `${proxy.url}/r/${code}`, "Bob");
    await press(pages[0], "Draw");
    await shows(bob, "#prompt", "Ann asks");
    proxy.deaden({ oneWay });
    await bob.getByLabel("Write in the chat").fill("all right");
    await press(bob, "Send");
    await shows(bob, "#chat-lines", "sending…");
    await press(bob, "Accept");
    if (oneWay) await shows(pages[0], "#status", "A draw");
    await bob.clock.fastForward(10_000);
    await (oneWay
      ? shows(bob, "#status", "A draw")
      : shows(bob, "[role=alert]", "Your answer did not reach the server."));
    await bob.getByLabel("Write in the chat").fill("bye");
    await press(bob, "Send");
    await shows(pages[0], "#chat-lines", "bye");
    assert.deepEqual(await pages[0].locator("#chat-lines li > bdi").allTextContents(), ["all right", "bye"]);
  });
}

test("Start makes one room however it is clicked, Cancel cancels, and a failure is in view", async (t) => {
  const page = await world.visitor(t, PHONE);
  const held = [];
  await page.route("**/api/rooms", (route) => held.push(route));
  // Firefox does not tell Playwright when a held request is given up, so the page does.
  await page.addInitScript(() => {
    const { fetch } = window;
    window.fetch = (url, request) => fetch(url, request).finally(() => (window.isGivenUp ||= request.signal?.aborted));
  });
  await page.goto(world.server.url);
  await page.getByRole("button", { name: "Play a friend" }).first().click();
  await page.getByRole("button", { name: "Start" }).dblclick();
  await page.getByRole("button", { name: "Starting…" }).click({ force: true });
  await press(page, "Cancel");
  await page.waitForFunction(() => window.isGivenUp);
  assert.equal(held.length, 1);

  await page.route("**/api/rooms", (route) => route.fulfill({ status: 502, body: "Bad Gateway" }));
  await page.getByRole("button", { name: "Play the bot" }).last().click();
  await assertInView(page, page.getByText("The server is not working now (502)"));
  await page.getByRole("button", { name: "Play a friend" }).first().click();
  await press(page, "Start");
  await assertInView(page, page.getByRole("dialog").getByText("The server is not working now"));
});

test("a 502 does not blame a save, the games are asked for again, and a wrong code is quoted as typed", async (t) => {
  const page = await world.visitor(t);
  await page.route("**/api/games", (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.route("**/api/{records,saves}", (route) => route.fulfill({ status: 502 }));
  await page.goto(world.server.url);
  await shows(page, "#games", "Reversi");
  await page.locator("#file").setInputFiles({ name: "a.json", mimeType: "text/plain", buffer: Buffer.from("{}") });
  await shows(page, "#save-problem", /try again in a moment\.$/);
  await page.getByLabel("Room code").fill("hello");
  await press(page, "Join");
  await shows(page, "#join-problem", '"hello" is not a room code');
});

test("a double tap drops one disc though the bot answers between", async (t) => {
  const { pages, moves } = await world.room(t, { game: "connect-four", seats: ["human", "random"] }, ["Ann"], PHONE);
  const [page] = pages;
  await page.clock.install();
  await page.evaluate(async () => {
    // Both taps are made now, so the second is as close to the first as in a double tap however slow the bot is.
    const taps = [0, 1].map(() => new MouseEvent("click", { bubbles: true }));
    // The test's clock stamps an event only when its time is first read.
    for (const tap of taps) Object.defineProperty(tap, "timeStamp", { value: tap.timeStamp });
    const cell = document.querySelector('[data-square="d6"]');
    const list = document.querySelector("#moves");
    cell.dispatchEvent(taps[0]);
    await new Promise((done) =>
      new MutationObserver(() => list.children.length > 1 && done()).observe(list, { childList: true }),
    );
    cell.dispatchEvent(taps[1]);
  });
  await press(page, "Undo");
  await heard(page, "Took back column 4 and column");
  assert.deepEqual(await moves(), []);
});

test("a move typed while looking back is not played, and a lapsed offer and chat are noticed", async (t) => {
  const { pages, moves } = await world.room(t, saved("saw", "c3 c4"), ["Ann", "Bob"], PHONE);
  const [ann, bob] = pages;
  await press(ann, "Look at the previous move");
  await shows(ann, "#status", "Looking");
  await ann.getByLabel("Type a move").fill("c5");
  await press(ann, "Play");
  await shows(ann, "[role=alert]", "You are looking back");
  assert.equal((await moves()).length, 2);

  await press(ann, "Back to the game");
  await press(bob, "Draw");
  await shows(ann, "#prompt", "Bob asks");
  await click(ann, "c5");
  await shows(bob, "[role=alert]", "The offer has lapsed.");
  await ann.getByLabel("Write in the chat").fill("not yet");
  await press(ann, "Send");
  await shows(bob, "[role=alert]", "Ann says: not yet");
});

test("in checkers a tap gets the rule, a pick is spoken, and a hint's last square plays it", async (t) => {
  const [page] = (await world.room(t, saved("checkers", "11-15 21-17"), ["Ann"])).pages;
  await heard(page, "Your turn.");
  await square(page, "d4").click();
  await heard(page, "15 is picked. It can go to");
  await square(page, "c3").click();
  await shows(page, "[role=alert]", "11 is not one diagonal step forward from 15");

  const [forced] = (await world.room(t, saved("checkers", "11-15 22-18", { hints: true }), ["Ann"])).pages;
  await shows(forced, "#status", "Capturing is compulsory.");
  await press(forced, "Hint");
  await shows(forced, "#prompt", "15x22");
  await square(forced, "f6").click();
  await shows(forced, "#moves", "15x22");
});

test("a wrong digit gets the rule, and losing moves are marked when there is no other", async (t) => {
  const [page] = (await world.room(t, { game: "numerical" }, ["Ann"])).pages;
  await page.getByRole("grid").press("4");
  await shows(page, "[role=alert]", "4 is even");
  await page.getByRole("grid").press("0");
  await shows(page, "[role=alert]", "There is no piece 0.");

  const [lost] = (await world.room(t, saved("saw", "a4 a3 a2 b2 b1 a1"), ["Ann"])).pages;
  await shows(lost, "#status", "Your turn. Every move loses.");
  await holds(lost, "b1", "playable");
});

/** The page of a player whose clock has just started. The page's own time can be moved. */
async function onTheClock(t, clock) {
  const [ann] = (await world.room(t, { game: "saw", clock }, ["Ann"])).pages;
  const bob = await world.visitor(t);
  await bob.clock.install();
  await watchSockets(bob);
  await enter(bob, ann.url(), "Bob");
  await click(ann, "c3");
  return bob;
}

test("a resignation that is lost in a cut comes back with a notice", async (t) => {
  const proxy = await startProxy(t, world.server.port);
  const page = await world.visitor(t);
  await page.clock.install();
  await enter(page, `${proxy.url}/r/${await world.server.create({ game: "saw" })}`, "Ann");
  proxy.deaden();
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await page.clock.fastForward(10_000);
  await shows(page, "[role=alert]", "Your resignation did not reach the server.");
});

test("clocks stand while the server is down, and no websocket is tried until it is back", async (t) => {
  const bob = await onTheClock(t, "60/move");
  await shows(bob, "#players .clock.running", "0:5");
  await world.server.kill();
  await shows(bob, "#connection", "Reconnecting");
  await shows(bob, "#status", "Connection lost. Your clock may still be running.");
  for (let tries = 0; tries < 3; tries++) {
    await Promise.all([bob.waitForEvent("requestfailed"), bob.clock.fastForward(30_000)]);
  }
  await shows(bob, "#players .clock.unsure", /0:[345]/);
  assert.equal((await traffic(bob)).opened, 1);
  await world.server.restart();
  await shows(bob, "#players .clock.running", /0:[345]/);
  await shows(bob, "#status", "Your turn.");
});

test("a clock that has run ahead of the server's is put right", async (t) => {
  const bob = await onTheClock(t, "60+0");
  await shows(bob, "#players .clock.running", "59:5");
  await bob.clock.fastForward(600_000);
  await shows(bob, "#players .clock.running", "59:");
});

test("on a phone the board and its buttons stay still and in view, and on a laptop so does the chat", async (t) => {
  const phone = { ...PHONE, viewport: { width: 390, height: 664 } };
  const request = { game: "checkers", clock: "5+3", hints: true };
  const [maria, bob] = (await world.room(t, request, ["Maria Gonzalez", "Bob"], phone)).pages;
  const places = () => Promise.all(["#board", "#draw", "#resign"].map((id) => bob.locator(id).boundingBox()));
  const before = await places();
  await assertInView(bob, bob.locator("#resign"));
  for (const [page, move] of [
    [maria, "11-15"],
    [bob, "22-18"],
  ]) {
    await page.locator("#status.notable").waitFor();
    await page.getByLabel("Type a move").fill(move);
    await page.keyboard.press("Enter");
    await shows(bob, "#moves", move);
    await bob.evaluate(() => scrollTo(0, 0));
    assert.deepEqual(await places(), before);
    assert((await bob.locator("#players .near .clock").boundingBox()).height < 40);
  }
  await press(maria, "Draw");
  await assertInView(bob, bob.getByRole("button", { name: "Accept" }));
  assert.deepEqual(await places(), before);

  for (const width of [1200, 1000]) {
    const [page] = (await world.room(t, { game: "saw" }, ["Ann"], { viewport: { width, height: 720 } })).pages;
    await assertInView(page, page.locator("#chat-form"));
    assert((await page.locator("#board").boundingBox()).height > 600);
  }
});
