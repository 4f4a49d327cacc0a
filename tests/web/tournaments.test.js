// A whole tournament, as its organiser, its entrants and a projector see it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible } from "./support/axe.js";
import { PHONE, click, press, shows } from "./support/browser.js";
import { ask, register, signedIn } from "./support/players.js";
import { suite } from "./support/suite.js";

const world = suite();

const AWKWARD = "<b>=1+1";
const STILL = { reducedMotion: "reduce" };

const atBoard = (page, round) => shows(page, "#title", `Round ${round}, board`);

/** Presses a dialog's button, and waits for the dialog to close. */
async function submit(page, name) {
  const control = page.getByRole("dialog").getByRole("button", { name, exact: true });
  await control.click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

async function enterAs(page, link, name) {
  await page.goto(link);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Enter");
  await shows(page, "#own-status", `You have entered as ${name}.`);
}

test("an evening runs from the form to the downloads", async (t) => {
  const [organiser, ann, bob, spare] = await Promise.all(
    [{}, PHONE, {}, PHONE].map((device) => world.visitor(t, { ...device, ...STILL })),
  );
  let link, code, slipCode;
  const read = () => world.server.get(`/api/tournaments/${code}`);

  await t.test("a name and a game make a tournament", async () => {
    await organiser.goto(`${world.server.url}/tournaments`);
    await organiser.getByLabel("Name", { exact: true }).fill("Club night");
    await organiser.getByLabel(/^Game/).selectOption("wild");
    await assertAccessible(organiser, "the form");
    await press(organiser, "Make the tournament");
    await shows(organiser, "#desk", "Start round 1");
    link = organiser.url();
    code = link.split("/").at(-1);
  });

  await t.test("people enter by the link, or by a slip and the front page's box", async () => {
    await enterAs(ann, link, AWKWARD);
    await press(organiser, "Add names");
    await organiser.getByLabel("Names, one on each line").fill("Bob\tBrown\t\r\n\r\n");
    await press(organiser, "Add");
    await shows(organiser, "dialog .slip", "Bob Brown");
    slipCode = await organiser.locator("dialog .private-code").textContent();
    await assertAccessible(organiser, "the slips");
    await submit(organiser, "Close");

    await bob.goto(world.server.url);
    await bob.getByLabel("tournament code").fill(code.toLowerCase());
    await press(bob, "Join");
    await press(bob, "I have a code");
    await bob.getByLabel("Code", { exact: true }).fill(slipCode.toLowerCase().replaceAll("-", " "));
    await submit(bob, "Carry on");
    await shows(bob, "#own-name", "Bob Brown");
  });

  await t.test("a round takes them to their board", async () => {
    await organiser.getByRole("button", { name: "Start round 1" }).dblclick();
    await Promise.all([atBoard(ann, 1), atBoard(bob, 1)]);
    await bob.locator("#title a").click();
    await press(bob, "Go to your board");
    await press(organiser, "Boards");
    await organiser.locator(".small-boards canvas").waitFor();
    await assertAccessible(organiser, "the boards");

    const [{ players }] = (await read()).rounds[0];
    const inSeatOrder = players[0] === AWKWARD ? [ann, bob] : [bob, ann];
    await click(inSeatOrder[0], "a1=X");
    await click(inSeatOrder[1], "a2=X");
    await Promise.all([click(inSeatOrder[0], "a3=X"), press(bob, "Stay here")]);
  });

  await t.test("a correction is seen by someone who has been brought back", async () => {
    await press(organiser, "Pairings");
    await press(organiser, "Correct, board 1");
    await organiser.getByLabel("A draw").check();
    await assertAccessible(organiser, "a result");
    await submit(organiser, "Save the result");
    await shows(ann, "#own-status", "You drew round 1 with Bob Brown.");
    await shows(ann, "#correction", "corrected");
    await press(ann, "Cross-table");
    await shows(ann, ".cross", "½*");
    await assertAccessible(ann, "the cross-table");
    await press(ann, "Dismiss");
    assert(await ann.locator("#correction").isHidden());
  });

  await t.test("someone who stayed is taken to the next game, and can carry on from another device", async () => {
    await press(organiser, "Add a round");
    await press(organiser, "Start round 2");
    await Promise.all([atBoard(ann, 2), atBoard(bob, 2)]);
    await organiser.locator("#correction").waitFor({ state: "hidden" });
    await spare.goto(`${link}#${slipCode}`);
    await atBoard(spare, 2);
    await shows(spare, "#players li:has-text('Bob Brown')", "you");
    assert(!spare.url().includes(slipCode));
  });

  await t.test("a game moves to a real board, and its result is typed in", async () => {
    await press(organiser, "Result, board 1");
    const calledOff = shows(bob, "#status", /^Called off: /);
    await Promise.all([submit(organiser, "On a real board"), calledOff, press(ann, "Go now")]);
    await press(organiser, "Result, board 1");
    await organiser.getByLabel(`${AWKWARD} wins`, { exact: true }).check();
    await submit(organiser, "Save the result");
    await shows(ann, "#status", `${AWKWARD} has won`);
    await shows(ann, ".ranked [aria-current]", `1${AWKWARD}1.5`);
    await assertAccessible(ann, "the standings");
  });

  await t.test("the standings can be downloaded, and a shared device forgets its entrant", async () => {
    const [download] = await Promise.all([ann.waitForEvent("download"), ann.getByText("standings.csv").click()]);
    assert.match(readFileSync(await download.path(), "utf8"), /<b>=1\+1"?,1\.5/);
    await spare.goto(link);
    await press(spare, "Forget me here");
    await submit(spare, "Forget");
    assert(!(await spare.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).includes(slipCode));
  });
});

/** A tournament of these guests, and a page at its desk. */
async function organise(t, system, names) {
  const { server } = world;
  const { code, token } = await ask(server, "POST", "tournaments", { body: { name: "Club", game: "wild", system } });
  const order = (method, path, body) => ask(server, method, `tournaments/${code}/${path}`, { token, body });
  await order("POST", "slips", { names });
  const link = `${server.url}/t/${code}`;
  const desk = await world.visitor(t, STILL);
  await desk.goto(`${link}#${token}`);
  return { link, order, desk };
}

test("a pasted list is shown before it is added, and nobody is entered twice unawares", async (t) => {
  const zoe = await register(world.server, "Zoë Müller");
  const { link, desk } = await organise(t, "swiss", ["Siobhán O’Neill", "Zoë Müller"]);
  const preview = () => desk.locator(".names-preview li").allTextContents();
  await press(desk, "Add names");
  const box = desk.getByLabel("Names, one on each line");
  await box.fill("Ann\nBob\nann\nSiobhan O'Neill");
  await shows(desk, "dialog", "Repeated, or entered already: Siobhan O'Neill and ann.");
  await box.fill("Name\tEmail\tClass\nAnn Lee\tann@example.org\t7B");
  assert.deepEqual(await preview(), ["Ann Lee"]);
  await desk.getByLabel("Class").check();
  await assertAccessible(desk, "the list of names");
  await press(desk, "Add");
  await shows(desk, "dialog .slip", "Ann Lee 7B");
  await submit(desk, "Close");

  const guest = await world.visitor(t, { ...PHONE, ...STILL });
  await guest.goto(link);
  await guest.getByLabel("Your name").fill("siobhan o'neill");
  await press(guest, "Enter");
  await shows(guest, "dialog", "Siobhán O’Neill is on the list already");
  await submit(guest, "Cancel");
  const member = await signedIn(world, t, zoe, new URL(link).pathname, STILL);
  await press(member, "Enter as Zoë Müller");
  await submit(member, "Enter anyway");

  await press(desk, "Zoë Müller (guest)");
  await press(desk, "Remove");
  await shows(desk, "dialog", "takes the name off the list");
  await submit(desk, "Remove");
  await desk.locator("#namesakes").waitFor({ state: "hidden" });
  assert.equal(await desk.locator(".entrants li").count(), 3);
});

test("the desk and the projector keep up with a knockout", async (t) => {
  const long = "Anne-Marie de la Tour d’Auvergne";
  const { link, order, desk } = await organise(t, "knockout", [long, "Bob", "Cy", "Di", "Ed"]);
  const projector = await world.visitor(t, { viewport: { width: 1024, height: 768 }, ...STILL });
  await projector.goto(`${link}?projector`);
  async function decide(round, boards) {
    const { rounds } = await ask(world.server, "GET", `tournaments/${link.split("/").at(-1)}`);
    for (const board of boards) {
      const higherSeed = Math.min(...rounds[round - 1][board - 1].entrants);
      await order("PUT", `rounds/${round}/boards/${board}`, { type: "result", winners: [higherSeed], absent: [] });
    }
  }
  await press(desk, "Start round 1");
  await shows(desk, ".pairings", "Bob bye goes through");
  await shows(projector, ".pairings", long);
  const isCut = (names) => names.some((name) => name.scrollWidth > name.clientWidth);
  assert(!(await projector.locator(".opposed > span, .columns bdi").evaluateAll(isCut)));
  await press(projector, "Boards");
  await decide(1, [1]);
  await press(desk, "Start round 2");
  await shows(desk, "#take-back", "round 2");
  await decide(2, [1, 2]);
  await order("PATCH", "entries/4", { withdrawn: true });

  await desk.getByLabel("Round", { exact: true }).selectOption("Round 1");
  await press(desk, "Start round 3");
  await shows(desk, "#take-back", "round 3");
  assert.equal(await desk.getByLabel("Round", { exact: true }).inputValue(), "Round 3");
  await decide(3, [1]);
  await shows(projector, "#slides", "Final standings");
  await shows(projector, "#slides li", "winner");
  await shows(projector, "#slides li", "Ed withdrawn");
});

test("a projector shows 40 entrants at once, and outlasts a restart of the server", async (t) => {
  const { server } = world;
  const body = { name: "Class 7", game: "wild", system: "swiss" };
  const { code, token } = await ask(server, "POST", "tournaments", { body });
  const order = (path, body) => ask(server, "POST", `tournaments/${code}/${path}`, { token, body });
  await order("slips", { names: Array.from({ length: 40 }, (_, index) => `Pupil number ${index + 1}`) });
  const page = await world.visitor(t, { viewport: { width: 1024, height: 768 }, ...STILL });
  await page.goto(`${server.url}/t/${code}?projector`);
  await shows(page, "#slides", "Pupil number 40");

  await server.kill();
  await shows(page, "#connection", "Reconnecting");
  await server.restart();
  await order("rounds", {});
  await shows(page, "#slides", "Round 1");
  await shows(page, "#slides .pairings .awaited", "Pupil number 40");
  await shows(page, "#slides .legend", "Buchholz");
  const inSight = (lines) => lines.filter((line) => line.getBoundingClientRect().bottom < innerHeight).length;
  assert.equal(await page.locator("#slides li").evaluateAll(inSight), 20 + 40);
  assert.equal(await page.locator("#connection").textContent(), "");
  await assertAccessible(page, "the projector");
});
