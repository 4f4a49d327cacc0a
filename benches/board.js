// What the web client's board costs to pan, and to redraw after a move, as the walk grows.
//
//     cargo build --release && node benches/board.js

import { enter, launch } from "../tests/web/support/browser.js";
import { snake, startServer } from "../tests/web/support/server.js";

const [server, browser] = await Promise.all([startServer([], "release"), launch()]);

const percentile = (times, share) => times.toSorted((a, b) => a - b)[Math.floor(times.length * share)];

/** In the page: drags a little in each of 240 frames, and returns the times between the frames. */
async function pan() {
  const board = document.querySelector("#board");
  const { x, y } = board.getBoundingClientRect();
  board.setPointerCapture = () => {};
  const point = (type, step) => {
    const clientX = x + 300 + 150 * Math.sin(step / 20);
    const clientY = y + 300 - 100 * Math.sin(step / 30) ** 2;
    board.dispatchEvent(new PointerEvent(type, { clientX, clientY, isPrimary: true, buttons: 1 }));
  };
  point("pointerdown", 0);
  const stamps = [];
  for (let step = 1; step <= 241; step++) {
    point("pointermove", step);
    stamps.push(await new Promise(requestAnimationFrame));
  }
  point("pointerup", 0);
  return stamps.slice(1).map((stamp, index) => stamp - stamps[index]);
}

async function open(ply) {
  const moves = snake(1000, ply + 100);
  const code = await server.create({ save: { game: "saw", options: { size: 1000 }, moves: moves.slice(0, ply) } });
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, reducedMotion: "reduce" });
  await enter(page, `${server.url}/r/${code}`, "Ann");
  await page.getByRole("button", { name: "Sit here" }).click();
  await page.getByRole("button", { name: "Take it" }).click();
  await page.locator("#players li:nth-child(2)").filter({ hasText: "you" }).waitFor();
  return { page, next: moves.slice(ply) };
}

/** The milliseconds that the page's thread works for each move, from sending it to painting its update. */
async function moveCost({ page, next }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const busy = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await busy();
  await page.evaluate(async (moves) => {
    for (const move of moves) {
      const listed = new Promise((done) =>
        new MutationObserver((_, self) => done(self.disconnect())).observe(document.querySelector("#moves"), {
          childList: true,
        }),
      );
      document.querySelector("#typed-move").value = move;
      document.querySelector("#typed").requestSubmit();
      await listed;
      await new Promise(requestAnimationFrame);
    }
  }, next);
  return (((await busy()) - before) * 1000) / next.length;
}

try {
  const costs = [];
  for (const ply of [20_400, 200_400]) {
    const room = await open(ply);
    costs.push(await moveCost(room));
    console.log(
      `A move at ply ${ply}: ${costs.at(-1).toFixed(1)} ms, ${(costs.at(-1) / costs[0]).toFixed(2)} times the first`,
    );
    if (ply < 200_000) await room.page.close();
    else
      for (const [zoom, steps] of [
        ["15 squares across", 0],
        ["38 squares across", 2],
        ["400 squares across", 5],
      ]) {
        for (let step = 0; step < steps; step++) await room.page.getByRole("button", { name: "Zoom out" }).click();
        const times = await room.page.evaluate(pan);
        const [median, worst] = [0.5, 0.95].map((share) => percentile(times, share).toFixed(1));
        console.log(`Panning with about ${zoom}: a frame every ${median} ms, 95% within ${worst} ms`);
      }
  }
} finally {
  await Promise.all([server.stop(), browser.close()]);
}
