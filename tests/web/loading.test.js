// What a page fetches: how much, how often, and what happens when it cannot.

import assert from "node:assert/strict";
import { test } from "node:test";
import { IS_FIREFOX, enter, press, shows } from "./support/browser.js";
import { startRelay } from "./support/relay.js";
import { suite } from "./support/suite.js";

const world = suite();

/** Chromium with a window also fetches the manifest and an icon. Firefox fetches its icon even without one. */
const FOR_INSTALLING = IS_FIREFOX ? [] : ["static/manifest.webmanifest", "static/icons/192.png"];

/** Checks every byte that the server sends during a first visit in German, which has the largest catalogue. */
async function assertLight(t, visit) {
  const relay = await startRelay(world.server.port, 0);
  t.after(relay.stop);
  await visit(await world.visitor(t, { locale: "de" }), relay.url);
  for (const path of FOR_INSTALLING) await (await fetch(`${relay.url}/${path}`)).arrayBuffer();
  const bytes = relay.downloaded();
  t.diagnostic(`${bytes} bytes`);
  assert(bytes > 50_000 && bytes < 150_000, `${bytes} bytes`);
}

test("the front page takes under 150 KB, with every game's picture", (t) =>
  assertLight(t, async (page, url) => {
    await page.goto(url);
    await page.locator(".game").first().waitFor();
    for (const picture of await page.locator(".picture").all()) {
      await picture.evaluate((element) => element.scrollIntoView());
      await picture.locator("canvas, .still").waitFor();
    }
  }));

// The heaviest game of each kind of board.
for (const game of ["liars-dice", "dots-and-boxes", "chess", "backgammon", "numerical"]) {
  test(`a room of ${game} takes under 150 KB, from its door to its board`, (t) =>
    assertLight(t, async (page, url) => {
      await page.goto(`${url}/r/${await world.server.create({ game })}`);
      await page.locator("#door-picture").locator("canvas, .still").waitFor();
      await press(page, "Beitreten");
      await page.waitForFunction(() => document.querySelector("#qr").naturalWidth > 0);
      // The room answers in order, so this comes after whatever the board has asked ahead.
      await page.locator("#chat-text").fill("Hallo");
      await page.keyboard.press("Enter");
      await shows(page, "#chat-lines li:not(.soft)", "Hallo");
    }));
}

test("a second visit asks the server for no script or style sheet", async (t) => {
  const { pages } = await world.room(t, { game: "chess" }, ["Ann"]);
  const [page] = pages;
  await enter(page, `${world.server.url}/r/${await world.server.create({ game: "chess" })}`, "Ann");
  const fetched = await page.evaluate(() => performance.getEntriesByType("resource").map((entry) => entry.toJSON()));
  const code = fetched.filter(({ name }) => /\.(js|css)$/.test(name));
  assert(code.length > 0);
  const askedFor = code.filter(({ transferSize }) => transferSize > 0).map(({ name }) => name);
  assert.deepEqual(askedFor, []);
});

test("a file is for keeping only at the address of its own version, and a picture keeps the policy", async () => {
  const { url } = world.server;
  const [icon] = /static\/v\/\w+\/icon.svg/.exec(await (await fetch(url)).text());
  for (const [path, caching] of [
    [icon, "max-age=31536000, immutable"],
    ["static/v/older/icon.svg", "no-cache"],
    ["static/icon.svg", "no-cache"],
  ]) {
    const { headers } = await fetch(`${url}/${path}`);
    assert.equal(headers.get("cache-control"), caching, path);
    assert.match(headers.get("content-security-policy"), /default-src 'none'/, path);
  }
});

test("a part that cannot be fetched is told of, and a reload goes on to the seat", async (t) => {
  const page = await world.visitor(t);
  await page.route("**/{setup.js,plane.css}", (route) => route.abort());
  await page.goto(world.server.url);
  await page.getByRole("button", { name: "Play a friend" }).first().click();
  await shows(page, ".game .problem", "A part of this page could not be loaded");

  await page.goto(`${world.server.url}/r/${await world.server.create({ game: "chess" })}`);
  await page.getByRole("textbox").fill("Ann");
  await press(page, "Join");
  await shows(page, "#missing", "check your connection and reload");
  await page.unrouteAll();
  await page.reload();
  await shows(page, "#players", "Ann");
});
