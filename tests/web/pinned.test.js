// What earlier versions left in a browser must still get its seats, its account and its tournaments back.

import { readFileSync } from "node:fs";
import { test } from "node:test";
import { press, shows } from "./support/browser.js";
import { ask, register } from "./support/players.js";
import { suite } from "./support/suite.js";

const world = suite();

test("a seat that an earlier version remembered is listed and taken again", async (t) => {
  const code = await world.server.create({ game: "wild" });
  const page = await world.visitor(t);
  const token = "secret-of-Ann";
  await page.goto(world.server.url);
  const visit = { code, token, name: "Ann", watch: true, title: "Wild Tic-Tac-Toe", seats: [0], finished: false };
  await page.evaluate(
    async ([visit, url]) => {
      const socket = new WebSocket(url);
      socket.onopen = () => socket.send(JSON.stringify({ type: "join", name: visit.name, token: visit.token }));
      await new Promise((resolve) => (socket.onmessage = resolve));
      localStorage.setItem("boardroom / visits", JSON.stringify([{ ...visit, time: 1798221280000 }]));
    },
    [visit, `ws://127.0.0.1:${world.server.port}/ws/${code}`],
  );
  await page.reload();
  await page.locator(`a[href$="${code}"]`).waitFor();
  await page.goto(`${world.server.url}/r/${code}`);
  await press(page, "Carry on as Ann");
  await shows(page, "#status", "Your turn");
});

/** A browser at a page, with the storage that version 0.1.1 left for someone. Each `$NAME` in it gets its value. */
async function returning(t, who, path, values) {
  const file = readFileSync(new URL("../pinned/0.1.1/browser.json", import.meta.url), "utf8");
  const items = JSON.parse(file.replace(/\$(\w+)/g, (_, name) => values[name]))[who];
  const localStorage = Object.entries(items).map(([name, value]) => ({ name, value }));
  const storageState = { cookies: [], origins: [{ origin: world.server.url, localStorage }] };
  const page = await world.visitor(t, { storageState });
  await page.goto(world.server.url + path);
  return page;
}

test("a player whom an earlier version signed in sits down under their account", async (t) => {
  const { token } = await register(world.server, "Ann");
  const code = await world.server.create({ game: "wild", rated: true });
  const page = await returning(t, "player", "/", { SESSION: token });
  await shows(page, ".own-name", "Ann");
  await page.goto(`${world.server.url}/r/${code}`);
  await press(page, "Join as Ann");
  await shows(page, "#status", "Your turn");
});

test("an organiser and an entrant whom an earlier version remembered have their parts again", async (t) => {
  const terms = { name: "Club night", game: "wild", system: "swiss" };
  const { code, token } = await ask(world.server, "POST", "tournaments", { body: terms });
  const { slips } = await ask(world.server, "POST", `tournaments/${code}/slips`, { token, body: { names: ["Bob"] } });
  const values = { CODE: code, ORGANISER: token, SLIP: slips[0].token };
  await shows(await returning(t, "organiser", `/t/${code}`, values), "#desk", "Start round 1");
  await shows(await returning(t, "entrant", `/t/${code}`, values), "#own-name", "Bob");
});
