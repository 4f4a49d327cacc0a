// What version 0.1.0 left in a browser must still get its seats back.

import { test } from "node:test";
import { press, shows } from "./support/browser.js";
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
