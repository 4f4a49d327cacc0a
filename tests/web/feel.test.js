// What a distant player sees before the server has answered. The answers are held back, so nothing here is timed.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Position } from "../../static/js/board/position.js";
import { expand } from "../../static/js/room/compact.js";
import { card, click, enter, heard, holds, press, shows, square } from "./support/browser.js";
import { startRelay } from "./support/relay.js";
import { told, watchSockets } from "./support/sockets.js";
import { suite } from "./support/suite.js";
import { hearts, point } from "./support/tables.js";

const world = suite();

/** A room in which Ann, who sits first, plays through a relay. Bob is beside the server. */
async function distant(t, request, { hasBob = true } = {}) {
  const relay = await startRelay(world.server.port, 0);
  const code = await world.server.create(request);
  const ann = await world.visitor(t);
  t.after(relay.stop);
  await watchSockets(ann);
  await enter(ann, `${relay.url}/r/${code}`, "Ann");
  const bob = hasBob ? await world.visitor(t) : undefined;
  if (bob) await enter(bob, `${world.server.url}/r/${code}`, "Bob");
  if (bob) await shows(ann, "body", "Bob");
  return { ann, bob, relay, moves: async () => (await world.server.get(`/api/rooms/${code}/save`)).moves };
}

async function pick(page, ...names) {
  for (const name of names) await square(page, name).click();
}

test("a short update says what the long one would, and a change that is undone leaves no trace", () => {
  const short = [2, 2, 1, "b1", 0, [["b1", [1]]], [1, "b1"], ["b1"], ["b2", ["a1", null, true], ["pass", []]], {}];
  const choices = [{ move: "b2" }, { move: "a1", loses: true }, { move: "pass", picks: [] }];
  const view = { pieces: [["b1", [1]]], trail: { keep: 1, add: "b1" }, last: ["b1"], choices };
  const standing = { rev: 2, ply: 2, undone: 0, turn: 0, outcome: null };
  assert.deepEqual(expand(short), { type: "update", ...standing, move: "b1", by: 1, view });

  const start = () => Position.of({ columns: 3, rows: 3 }, { pieces: [["a1", [0]]], trail: "a1U", last: ["a2"] });
  const position = start();
  const inverse = position.inverse(view);
  position.apply(view);
  position.apply(inverse);
  assert.deepEqual(position, start());
});

test("a move shows its whole effect and stops the clock, is marked until stored, and is made once", async (t) => {
  const save = { game: "chess", options: { fen: "4k3/7p/8/8/8/8/8/4K2R b K - 0 1" } };
  const { ann, bob, relay, moves } = await distant(t, { ...save, clock: "5+0" });
  await pick(bob, "h7", "h6");
  await told(ann, '"move":"O-O","view"');
  await ann.locator(".clock.running").first().waitFor();
  relay.hold();
  await pick(ann, "e1", "g1", "e1");
  await holds(ann, "f1", "white rook");
  await holds(ann, "g1", "being sent");
  assert.equal(await ann.locator(".clock.running").count(), 0);
  relay.release();
  await shows(ann, "#moves", "O-O");
  assert.equal(await ann.locator(".unsent, .queued").count(), 0);
  assert.deepEqual(await moves(), ["h6", "O-O"]);
});

test("a move that is refused is put back with the reason, and a second click meanwhile does nothing", async (t) => {
  const { ann, bob, relay, moves } = await distant(t, { game: "connect-four" });
  relay.hold();
  await press(bob, "Resign");
  await bob.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await shows(bob, "#status", "Ann wins");
  await pick(ann, "d6");
  await holds(ann, "d1", "being sent");
  await pick(ann, "e6");
  await shows(ann, "#notice", "Your move is on its way.");
  await holds(ann, "e1", "empty");
  relay.release();
  await holds(ann, "d1", "empty");
  await shows(ann, "#notice", /over|moved on|changed/);
  assert.deepEqual(await moves(), []);
});

test("a premove is played when it is on offer, dropped when it is not, and can be cancelled", async (t) => {
  const { ann, bob, moves } = await distant(t, { game: "saw" });
  await click(ann, "c3");
  await shows(bob, "#moves", "c3");
  for (const cancel of [() => ann.keyboard.press("Escape"), () => ann.locator("#title").click()]) {
    await square(ann, "a1").click();
    await ann.getByRole("grid").press("Escape");
    await ann.getByRole("grid").press("Enter");
    await holds(ann, "a1", "premove");
    await cancel();
    await ann.locator('[aria-label*="premove"]').waitFor({ state: "detached" });
  }
  await pick(ann, "d4");
  await pick(bob, "c4");
  await holds(bob, "d4", "red disk");
  await shows(ann, "#moves", "d4");
  await pick(ann, "a5");
  await click(bob, "d3");
  await shows(ann, "#notice", "Your premove, a5, is not possible now.");
  assert.deepEqual(await moves(), ["c3", "c4", "d4", "d3"]);
});

test("a piece is dragged on the canvas, also as a premove that takes", async (t) => {
  const { ann, bob, moves } = await distant(t, { game: "checkers" });
  const numbered = (page, number) => page.locator(`[data-square][aria-label^="${number},"]`);
  const drag = (page, from, to) => numbered(page, from).dragTo(numbered(page, to));
  await drag(ann, 11, 15);
  await shows(bob, "#moves", "11-15");
  await drag(ann, 15, 22);
  await shows(ann, "#status", "Premove: 15 to 22.");
  await drag(bob, 22, 18);
  await shows(bob, "#moves", "15x22");
  assert.deepEqual(await moves(), ["11-15", "22-18", "15x22"]);
});

test("steps are taken and confirmed with no answer from the room", async (t) => {
  const { ann, relay, moves } = await distant(
    t,
    { save: { game: "backgammon", moves: ["dice 31"] } },
    { hasBob: false },
  );
  await told(ann, `"picks":["${point(8)}","${point(5)}"]`);
  relay.hold();
  await pick(ann, point(8), point(5));
  await shows(ann, ".plate.near", "164 pips");
  await pick(ann, point(6), point(5));
  await holds(ann, point(5), "2 white checkers");
  await press(ann, "Confirm");
  relay.release();
  await shows(ann, "#moves", "8/5 6/5");
  assert.equal((await moves())[1], "8/5 6/5");
});

test("the cards of a pass are all raised before the room has answered for any", async (t) => {
  const request = { save: hearts({ first_pass: "left" }), seats: ["human", "random", "random", "random"] };
  const { ann, relay } = await distant(t, request, { hasBob: false });
  relay.hold();
  for (const name of ["2 of clubs", "queen of spades", "jack of hearts"]) await card(ann, name).click();
  assert.equal(await ann.getByRole("option", { selected: true }).count(), 3);
  await press(ann, "Confirm");
  relay.release();
  await heard(ann, /passed/);
});

test("a card is dragged to the table, and the next is chosen ahead", async (t) => {
  const { ann, bob } = await distant(t, { save: hearts({}) });
  const [cat, dan] = [await world.visitor(t), await world.visitor(t)];
  await enter(cat, bob.url(), "Cat");
  await enter(dan, bob.url(), "Dan");
  await shows(ann, "body", "Dan");
  await card(ann, "2 of clubs").option.dragTo(ann.locator(".trick"), { sourcePosition: { x: 8, y: 20 }, force: true });
  await shows(ann, "#status", "Bob is to move.");
  await card(ann, "6 of clubs").click();
  await shows(ann, "#status", "Premove: 6 of clubs.");
  // Dan takes the trick, and leads a club.
  for (const [page, before, name] of [
    [bob, "Ann played the 2", "3 of clubs"],
    [cat, "Bob played the 3", "4 of clubs"],
    [dan, "Cat played the 4", "5 of clubs"],
    [dan, "played the 5", "9 of clubs"],
  ]) {
    await heard(page, before);
    await card(page, name).click();
  }
  await heard(bob, "Ann played the 6 of clubs.");
});
