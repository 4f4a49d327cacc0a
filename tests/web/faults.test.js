// What the web client must survive.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, click, enter, heard, holds, press, shows, square } from "./support/browser.js";
import { startProxy } from "./support/proxy.js";
import { startServer } from "./support/server.js";
import { traffic, watchSockets } from "./support/sockets.js";
import { suite } from "./support/suite.js";

const world = suite();

test("a reload goes straight back to the seat, and a second tab is asked", async (t) => {
  const { code, pages } = await world.room(t, { game: "saw" }, ["Ann"]);
  const [first] = pages;
  await click(first, "c3");
  await first.reload();
  await shows(first, "#players li:nth-child(1)", "you");
  await holds(first, "c3", "red disk");

  const same = await first.context().newPage();
  const other = await first.context().newPage();
  await same.goto(`${world.server.url}/r/${code.toLowerCase()}/`);
  await press(same, "Carry on as Ann");
  await shows(same, "#players li:nth-child(1)", "you");
  await enter(other, first.url(), "Bob");
  await click(other, "c4");
  for (const [page, status] of [
    [first, "Your turn."],
    [other, "Ann is to move."],
  ]) {
    await page.reload();
    await shows(page, "#status", status);
  }
});

test("a server restart keeps the seat, and nothing is sent while the connection is down", async (t) => {
  const { pages, moves } = await world.room(t, { game: "saw" }, ["Ann", "Bob"]);
  const [ann, bob] = pages;
  await click(ann, "c3");
  await holds(bob, "c3", "red disk");
  await world.server.kill();
  await shows(bob, "#connection", "Reconnecting");
  await square(bob, "b3").click();
  await shows(bob, "[role=alert]", "that was not sent");
  await world.server.restart();
  await shows(bob, "#connection", "Connected");
  await click(bob, "c4");
  await holds(ann, "c4", "blue triangle");
  assert.deepEqual(await moves(), ["c3", "c4"]);
});

test("behind TLS on a sub-path, a phone that slept wakes to the right board", async (t) => {
  const proxy = await startProxy(t, world.server.port);
  const phone = await world.visitor(t, PHONE);
  const friend = await world.visitor(t);
  await phone.clock.install();
  await phone.goto(`${proxy.url}/`);
  await phone.getByRole("button", { name: "Play a friend" }).first().click();
  await press(phone, "Start");
  await click(phone, "c3");
  await phone.waitForFunction(() => document.querySelector("#qr").naturalWidth > 0);
  const link = await phone.getByLabel("Invitation link", { exact: true }).inputValue();
  assert(link.startsWith(`${proxy.url}/r/`), link);

  proxy.deaden();
  await enter(friend, link.replace(proxy.url, world.server.url), "Bob");
  await click(friend, "c4");
  await phone.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await phone.clock.fastForward(10_000);
  await holds(phone, "c4", "blue triangle");
  await click(phone, "c5");
});

for (const oneWay of [true, false]) {
  test(`a move that ${oneWay ? "arrived unanswered" : "never arrived"} is made once`, async (t) => {
    const proxy = await startProxy(t, world.server.port);
    const page = await world.visitor(t);
    const { code, pages } = await world.room(t, { save: { game: "saw", moves: ["c3"] } }, ["Ann"]);
    await watchSockets(page);
    await page.clock.install();
    await enter(page, `${proxy.url}/r/${code}`, "Bob");
    proxy.deaden({ oneWay });
    await square(page, "c4").dblclick();
    await shows(page, "#status", "Sending…");
    if (oneWay) await holds(pages[0], "c4", "blue triangle");
    await page.clock.fastForward(10_000);
    await shows(page, "#moves", "c4");
    // Anything that was sent again would come before this.
    await click(pages[0], "c5");
    await click(page, "c6");
    const { sent } = await traffic(page);
    const moves = sent.flatMap((message) => JSON.parse(message).move ?? []);
    assert.deepEqual(moves, oneWay ? ["c4", "c6"] : ["c4", "c4", "c6"]);
  });
}

test("on plain HTTP under a LAN name, a game is played and its link is copied", async (t) => {
  const page = await world.visitor(t);
  const root = `http://lan.test:${world.server.port}`;
  const link = `${root}/r/${await world.server.create({ game: "saw" })}`;
  await enter(page, link, "Ann");
  assert.deepEqual(await page.evaluate(() => [isSecureContext, "clipboard" in navigator]), [false, false]);
  await click(page, "c3");
  await press(page, "Copy");
  await page.getByLabel("Type a move").press("ControlOrMeta+v");
  assert.equal(await page.getByLabel("Type a move").inputValue(), link);
});

test("opened on localhost, the invitation has the address that the server offers to others", async (t) => {
  const server = await startServer(["--public-url", "https://example.org/games"]);
  const page = await world.visitor(t);
  t.after(server.stop);
  const code = await server.create({ game: "wild" });
  await enter(page, `${server.url}/r/${code}`, "Ann");
  await shows(page, "#invite-note", "Scan this");
  assert.equal(await page.locator("#link").inputValue(), `https://example.org/games/r/${code}`);
  assert.match(await page.locator("#qr").getAttribute("src"), /link=https%3A%2F%2Fexample.org%2Fgames%2Fr%2F/);
});

test("with storage blocked, a game can still be played", async (t) => {
  const page = await world.visitor(t);
  await page.addInitScript(() => {
    Storage.prototype.setItem = Storage.prototype.getItem = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await enter(page, `${world.server.url}/r/${await world.server.create({ game: "saw" })}`, "Ann");
  await click(page, "c3");
});

test("names and the contents of a file stay text, under a strict policy", async (t) => {
  const markup = "<img src=x onerror=alert(1)>";
  const [other, page] = (await world.room(t, { game: "saw" }, [markup, "Bob"])).pages;
  await click(other, "c3");
  await heard(page, `${markup} played c3.`);
  await shows(page, "#players", markup);
  assert.equal(await page.locator('img[src="x"]').count(), 0);
  const save = { game: "wild", moves: [], result: { winners: [0], reason: markup } };
  await page.goto(`${world.server.url}/r/${await world.server.create({ save })}`);
  await shows(page, "#status", `wins: ${markup}.`);
  assert.equal(await page.locator('img[src="x"]').count(), 0);

  const policy = (await page.goto(world.server.url)).headers()["content-security-policy"];
  assert(policy.includes("default-src 'none'") && !/unsafe|\*/.test(policy), policy);
  const buffer = Buffer.from(JSON.stringify({ game: "saw", moves: ["a1", markup] }));
  await page.locator("#file").setInputFiles({ name: `${markup}.json`, mimeType: "application/json", buffer });
  await shows(
    page,
    "[role=alert]",
    `“${markup}.json” was not opened. Move 2 of the save, "${markup}", cannot be played`,
  );
  await shows(page, "[role=alert]", "Choose another file");
  assert.equal(await page.locator('img[src="x"]').count(), 0);
});

test("an unknown room gets a page that says so and what to do", async (t) => {
  const page = await world.visitor(t);
  for (const [code, why] of [
    ["AAAAAAAA", "There is no room AAAAAAAA"],
    ["%3Cb%3E", "is not a room code"],
  ]) {
    await page.goto(`${world.server.url}/r/${code}`);
    await shows(page, "#missing", why);
    await shows(page, "#missing", "send the link again");
  }
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await page.getByLabel("Room code").fill("AAAA-AAAA");
  await press(page, "Join");
  await shows(page, "[role=alert]", "the code is wrong");
});
