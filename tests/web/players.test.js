// Accounts, finding an opponent, and the pages about players.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, enter, press, shows } from "./support/browser.js";
import { PASSWORD, ask, playRated, register, signedIn } from "./support/players.js";
import { startProxy } from "./support/proxy.js";
import { startServer } from "./support/server.js";
import { suite } from "./support/suite.js";

const world = suite();

const follow = (page, name) => page.getByRole("link", { name, exact: true }).first().click();

const storage = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));

async function submitCredentials(page, name, password, verb) {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await press(page, verb);
}

async function saved(page, choice) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, choice)]);
  return readFile(await download.path(), "utf8");
}

async function assertAccessible(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run({ preload: false }));
  const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  assert.deepEqual(found, []);
  assert((await page.evaluate(() => document.documentElement.scrollWidth)) <= page.viewportSize().width);
}

test("signing up keeps a guest's game, and signing out leaves nothing of the account, under a proxy's path", async (t) => {
  const { url } = await startProxy(t, world.server.port);
  const page = await world.visitor(t);
  const code = await world.server.create({ game: "saw", seats: ["human", "random"] });
  await enter(page, `${url}/r/${code}`, "Guest");
  await page.goto(`${url}/sign-up`);
  await assertAccessible(page);
  await submitCredentials(page, "Ada", PASSWORD, "Make the account");
  await shows(page, "#unfinished", /Random bot.*Your turn/);
  const { token } = await ask(world.server, "POST", "sessions", { body: { name: "Ada", password: PASSWORD } });
  assert.equal((await ask(world.server, "GET", "me/games", { token })).games[0].code, code);

  await page.locator("#unfinished a").click();
  await shows(page, "#status", "Your turn");
  assert.equal((await storage(page)).match(/session-/g).length, 1);
  await page.goto(`${url}/account`);
  await shows(page, "#vacation-state", "left this year");
  await assertAccessible(page);
  assert.doesNotMatch(await saved(page, "Export my data"), /session-/);
  await press(page, "Sign out");
  await shows(page, "#notice", "You are signed out.");
  assert.doesNotMatch(await storage(page), new RegExp(`session-|Ada|${code}`));
});

test("signing in only offers a guest's games, and a device that is signed out elsewhere says so", async (t) => {
  const { token } = await register(world.server, "Bea");
  const { pages } = await world.room(t, { game: "saw" }, ["Someone"]);
  const [page] = pages;
  await page.goto(`${world.server.url}/sign-in?to=//elsewhere.test/`);
  await submitCredentials(page, "bea", "not the password", "Sign in");
  await shows(page, "#problem", /password/i);
  await submitCredentials(page, "bea", PASSWORD, "Sign in");
  await shows(page, "#guest-list", "as Someone");
  await press(page, "Not now");
  await page.waitForURL(`${world.server.url}/`);
  assert.deepEqual((await ask(world.server, "GET", "me/games", { token })).games, []);

  // A front page that is still loading would be told, and not the one that is looked at.
  await page.goto(`${world.server.url}/healthz`);
  await ask(world.server, "DELETE", "sessions", { token });
  await page.goto(world.server.url);
  await shows(page, "#notice", "You have been signed out.");
  await shows(page, "#unfinished", "as Someone");
});

test("challenges are counted in the tab's title, and can be declined or accepted", async (t) => {
  const [cat, dan] = [await register(world.server, "Cat"), await register(world.server, "Dan")];
  const challenger = await signedIn(world, t, cat, "/players/dan");
  await press(challenger, "Challenge");
  await challenger.getByRole("combobox", { name: "Game" }).selectOption("wild");
  await challenger.getByLabel("Speed").selectOption("Daily");
  await challenger.getByRole("dialog").getByRole("button", { name: "Challenge" }).click();
  await shows(challenger, "#players", "Cat");
  assert.match(JSON.stringify(await world.server.get("/api/rooms")), /"Cat"/);
  await ask(world.server, "POST", "rooms", { token: cat.token, body: { game: "hex", challenge: ["Dan"] } });

  const page = await signedIn(world, t, dan, "/");
  const challenge = (game) => page.getByRole("group", { name: `Cat challenges you to ${game}` });
  await challenge("Hex").waitFor();
  await challenge("Wild").waitFor();
  assert.equal(await page.title(), "(2) Boardroom");
  await press(challenge("Hex"), "Decline");
  await challenge("Hex").waitFor({ state: "detached" });
  await press(challenge("Wild"), "Accept");
  await shows(challenger, "#players", "Dan");
  await shows(page, "#players", "Cat");
  await page.goBack();
  await shows(page, "#unfinished", /against Cat · 1 day a move · rated/);
});

test("two guests who search for the same game meet in a room, and one who gave up gets a bot", async (t) => {
  const search = async (name) => {
    const page = await world.visitor(t);
    await page.goto(world.server.url);
    await press(page, "Find an opponent");
    await page.getByRole("dialog").getByLabel("Game").selectOption("wild");
    await page.getByLabel("Your name").fill(name);
    await press(page, "Search");
    return page;
  };
  const impatient = await search("Eve");
  await press(impatient, "Play the easy bot instead");
  await shows(impatient, "#players", "Easy bot");
  const [fay, gus] = [await search("Fay"), await search("Gus")];
  await shows(fay, "#players", "Gus");
  await shows(gus, "#players", "Fay");
});

test("rated games reach the profile, the leaderboard and the archive, where only their players find them", async (t) => {
  const [hal, ivy] = [await register(world.server, "Hal"), await register(world.server, "Ivy")];
  const page = await signedIn(world, t, hal, "/", { ...PHONE, colorScheme: "dark" });
  await playRated(world.server, page, hal, ivy);
  await playRated(world.server, page, hal, ivy);
  await playRated(world.server, page, ivy, hal);
  await follow(page, "Hal");
  await page.getByRole("img", { name: /^From 1662 .* over 3 games/ }).waitFor();
  assert.deepEqual(await page.locator("#rivals tr > *").allTextContents(), ["Ivy", "2", "0", "1"]);
  await assertAccessible(page);

  await follow(page, "All in the archive");
  await shows(page, "#note", "3 games");
  await page.getByLabel("Result").selectOption("lost");
  await press(page, "Search");
  await shows(page, "#note", "1 game,");
  assert.equal(new URL(page.url()).search, "?player=Hal&result=lost");
  await shows(page, "#games", "Ivy won: Hal resigned.");
  await assertAccessible(page);
  await press(page, "Download all");
  assert.equal((await saved(page, "As CSV, for a spreadsheet")).match(/^.*Ivy.*$/gm).length, 1);

  const stranger = await world.visitor(t);
  await stranger.goto(page.url());
  await shows(stranger, "#note", "No finished game matches.");
  await stranger.goto(`${world.server.url}/leaderboards?game=wild`);
  await shows(stranger, "#leaders", "Hal");
  await assertAccessible(stranger);
});

test("a server that wants an invitation asks for its code once, and one that is closed to sign-ups says so", async (t) => {
  const server = await startServer(["--invitation", "open-sesame", "--no-sign-ups"]);
  t.after(server.stop);
  const page = await world.visitor(t);
  await page.goto(`${server.url}/sign-up`);
  await page.getByLabel("Invitation code").fill("open-barley");
  await press(page, "Enter");
  await shows(page, "dialog", "That is not this server's invitation code.");
  await page.getByLabel("Invitation code").fill("open-sesame");
  await press(page, "Enter");
  await follow(page, "play as a guest");
  await page.getByRole("button", { name: "Play the bot" }).first().click();
  await shows(page, "#connection", "Connected");
});
