// Playing in a browser.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, choose, click, enter, heard, holds, press, shows, square } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();

for (const [game, moves, winner, reason, mark] of [
  ["saw", ["a1", "a2", "b2", "b1", "a1"], 0, "the walk closed a polygon", "start of the line"],
  ["numerical", ["a1=1", "b1=6", "a2=3", "c1=8"], 1, "a line of three sums to 15", "winning line"],
  ["wild", ["a1=O", "b2=O", "c3=O"], 0, "three alike are in a line", "winning line"],
]) {
  test(`two browsers finish ${game} by clicks`, async (t) => {
    const { pages } = await world.room(t, { game }, ["Ann", "Bob"]);
    for (const [index, move] of moves.entries()) {
      await click(pages[index % 2], move);
      await heard(pages[1 - (index % 2)], `${["Ann", "Bob"][index % 2]} played ${move}.`);
    }
    await shows(pages[winner], "#status", `You win: ${reason}.`);
    await heard(pages[1 - winner], `${["Ann", "Bob"][winner]} wins: ${reason}.`);
    await holds(pages[0], "a1", mark);
  });
}

test("a game against the bot is one click from the front page, and is then a recent room", async (t) => {
  const page = await world.visitor(t, PHONE);
  await page.goto(world.server.url);
  await page.getByRole("group", { name: "Wild Tic-Tac-Toe" }).getByRole("button", { name: "Play the bot" }).tap();
  // The piece may come first too.
  await page.getByRole("button", { name: "X", exact: true }).tap();
  await square(page, "b2").tap();
  await heard(page, "Easy bot played");
  await page.waitForFunction(() => document.title.startsWith("Your turn"));
  await press(page, "Undo");
  await holds(page, "b2", "empty");
  await press(page, "Redo");
  await holds(page, "b2", "X");

  await page.goto(world.server.url);
  await page.getByRole("link", { name: /Wild Tic-Tac-Toe/ }).click();
  await shows(page, "#status", "Your turn.");
});

test("the set-up form follows the options, and seats people at this screen, a friend and a bot", async (t) => {
  const page = await world.visitor(t);
  await page.goto(world.server.url);
  await page.getByRole("group", { name: "Self-avoiding walk" }).getByRole("button", { name: "Play a friend" }).click();
  await page.getByLabel("Size").fill("5x5");
  await page.getByRole("textbox", { name: "Players" }).fill("4");
  for (const [index, label] of ["A friend", "At this screen", "Random bot", "At this screen"].entries()) {
    await page.getByRole("combobox", { name: `Player ${index + 1}` }).selectOption({ label });
  }
  await page.getByLabel("Your name").fill("Ann");
  await page.getByLabel("Player 4’s name").fill("Bob");
  await press(page, "Start");
  await shows(page, "#players li:nth-child(4)", "you");
  await shows(page, "#status", "Waiting for someone to join as Player 1.");
  assert.equal(await page.locator("[data-square]").count(), 25);

  const friend = await world.visitor(t);
  const code = await page.locator("#code").textContent();
  await friend.goto(world.server.url);
  await friend.getByLabel("Room code").fill(code.toLowerCase());
  await press(friend, "Join");
  await shows(friend, "#door", "1 seat is free");
  const { players } = await world.server.get(`/api/rooms/${code}`);
  assert.deepEqual(
    players.map(({ name }) => name),
    [null, "Ann", null, "Bob"],
  );
});

test("each game is finished by keyboard alone", async (t) => {
  for (const [game, turns, result] of [
    ["saw", ["Enter", "ArrowUp Enter", "ArrowRight Enter", "ArrowDown Enter", "ArrowLeft Enter"], "closed a polygon"],
    [
      "numerical",
      ["ArrowLeft Enter Enter", "ArrowRight Enter Tab ArrowRight Space", "ArrowDown 3", "ArrowUp ArrowRight 8"],
      "sums to 15",
    ],
    ["wild", ["o", "ArrowLeft Enter Escape Enter Tab Enter", "ArrowRight x ArrowRight Enter O"], "three alike"],
  ]) {
    const page = await world.visitor(t);
    await page.goto(`${world.server.url}/r/${await world.server.create({ game })}`);
    const tabTo = async (locator) => {
      await locator.waitFor();
      for (let tabs = 0; !(await locator.evaluate((element) => element === document.activeElement)); tabs++) {
        assert(tabs < 40, "it cannot be reached by Tab");
        await page.keyboard.press("Tab");
      }
    };
    await tabTo(page.getByRole("textbox"));
    await page.keyboard.type("Ann\n");
    await tabTo(page.getByRole("button", { name: "Sit here" }));
    await page.keyboard.press("Enter");
    await page.getByRole("dialog").waitFor();
    await page.keyboard.type("Bob\n");
    await shows(page, "#players li:nth-child(2)", "you");
    await tabTo(page.getByRole("grid"));
    for (const [index, keys] of turns.entries()) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
      await page.locator("#moves li").nth(index).waitFor();
    }
    await heard(page, result);
  }
});

test("a browser plays the terminal client, and they agree a take-back", async (t) => {
  const terminal = world.server.terminal("new", "saw", "--name", "Tom", "--server", world.server.url);
  const page = await world.visitor(t);
  await enter(page, (await terminal.expect("boardroom join")).split(" ").at(-1), "Ann");
  terminal.enter("c3");
  await click(page, "c4");
  assert(await terminal.expect("Player 2 (Ann) played c4."));

  terminal.enter("undo");
  await shows(page, "#prompt", "Tom asks to take back c3 and c4.");
  await heard(page, "Tom asks to take back c3 and c4.");
  await press(page, "Accept");
  assert(await terminal.expect("Took back c3 and c4."));
  await press(page, "Redo");
  assert(await terminal.expect("asks to replay c3."));
  terminal.enter("no");
  await shows(page, "[role=alert]", "The offer was declined.");
  terminal.enter("quit");
  await shows(page, "#status", "Tom is to move, but is away.");
});

test("a refusal is shown, and a losing move and a resignation are confirmed first", async (t) => {
  const { pages, moves } = await world.room(t, { save: { game: "saw", moves: ["c3", "c4"] } }, ["Ann"]);
  const [page] = pages;
  await square(page, "d5").click();
  await shows(page, "[role=alert]", "d5 is a diagonal step");
  await square(page, "c3").click();
  await shows(page, "dialog", "c3 loses on the spot: the game would end because the walk ran into itself.");
  await press(page, "Cancel");
  await page.getByLabel("Type a move").fill("down");
  await press(page, "Play");
  await press(page, "Play it");
  await shows(page, "#status", "Player 2 wins: the walk ran into itself.");
  assert.deepEqual(await moves(), ["c3", "c4", "c3"]);

  await press(page, "Undo");
  await shows(page, "#status", "Your turn.");
  await press(page, "Resign");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
  await shows(page, "#status", "Ann resigned");
});

test("the question of resigning outlasts the other's move, and an offer outlasts a reload", async (t) => {
  const [ann, bob] = (await world.room(t, { game: "saw" }, ["Ann", "Bob"])).pages;
  await press(bob, "Resign");
  await click(ann, "c3");
  await holds(bob, "c3", "red disk");
  await press(bob, "Cancel");

  await press(ann, "Undo");
  await shows(ann, "#prompt", "Waiting for Bob to accept.");
  await bob.reload();
  await heard(bob, "Ann asks to take back c3.");
  await press(ann, "Withdraw");
  await shows(bob, "[role=alert]", "The offer was withdrawn.");
});

test("the host of a room of bots steps back one move and lets them go on, from a second tab too", async (t) => {
  const first = await world.visitor(t);
  await first.goto(world.server.url);
  const save = { game: "wild", seats: ["random", "random"], moves: ["a1=X", "b1=X", "c1=X"] };
  await first
    .locator("#file")
    .setInputFiles({ name: "bots.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(save)) });
  await press(first, "Start");
  await shows(first, "#status", "wins");
  const second = await first.context().newPage();
  await second.goto(first.url());
  await press(second, "Carry on as the host");
  await shows(second, "#status", "wins");
  await press(second, "Undo");
  await holds(first, "b1", "last move");
  await press(second, "Let it move");
  await heard(first, "Random bot (Player 1) played");
});

test("a visitor to a finished game is asked for no name, and takes no seat", async (t) => {
  const save = { game: "wild", moves: [], result: { winners: [0], reason: "Player 2 resigned" } };
  const page = await world.visitor(t);
  await page.goto(`${world.server.url}/r/${await world.server.create({ save })}`);
  await shows(page, "#status", "Player 1 wins");
});

test("a watcher looks back without disturbing the room, and goes on from there in a new one", async (t) => {
  const save = { game: "wild", moves: ["a1=X", "b2=O", "c1=O"] };
  const { pages, moves } = await world.room(t, { save }, ["Ann", "Bob", "Cy"]);
  const [ann, bob, cy] = pages;
  await cy.locator("#moves").getByText("a1=X").click();
  await holds(cy, "b2", "empty");
  await click(bob, "a3=O");
  await shows(cy, "#status", "Looking at move 1 of 4.");
  await cy.keyboard.press("ArrowRight");
  await holds(cy, "b2", "O, last move");
  await holds(cy, "a3", "empty");
  await holds(ann, "a3", "winning line");

  await press(cy, "New room from here");
  await press(cy, "Start");
  await shows(cy, "#status", "Your turn.");
  assert.deepEqual(await cy.locator("#moves li").allTextContents(), ["1 a1=X", "2 b2=O"]);
  assert.equal((await moves()).length, 4);
});

test("looking back ends when the moves being looked at are replaced", async (t) => {
  const save = { game: "saw", moves: ["a1", "a2", "a3", "a4"] };
  const { pages } = await world.room(t, { save, undo: "free" }, ["Ann", "Bob"]);
  const [ann, bob] = pages;
  await press(bob, "Look at the previous move");
  await holds(bob, "a4", "empty");
  await press(ann, "Undo");
  await holds(ann, "a3", "empty");
  await click(ann, "b2");
  await shows(bob, "#status", "Your turn.");
  await holds(bob, "a3", "empty");
  await holds(bob, "b2", "red disk");
});

test("a save is downloaded, and opened again by the picker or by dropping it", async (t) => {
  const save = { game: "numerical", seats: ["human", "random"], moves: ["a1=1", "b1=6"] };
  const [page] = (await world.room(t, { save }, ["Ann"])).pages;
  const [download] = await Promise.all([page.waitForEvent("download"), choose(page, "Save")]);
  const text = await readFile(await download.path(), "utf8");

  const pick = async () => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Open a save")]);
    await chooser.setFiles({
      name: "game.json",
      mimeType: "text/plain",
      buffer: Buffer.from(`\ufeff${text}`, "utf16le"),
    });
  };
  const drop = async () => {
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "game.json"));
      return transfer;
    }, text);
    await page.dispatchEvent("h1", "drop", { dataTransfer });
  };
  for (const [open, history] of [
    [pick, true],
    [drop, false],
  ]) {
    await page.goto(world.server.url);
    await open();
    await page.getByLabel("Keep history").setChecked(history);
    await press(page, "Start");
    await holds(page, "b1", "6, last move");
    await shows(page, "#players li:nth-child(1)", "you");
    assert.equal(await page.locator("#undo").getAttribute("aria-disabled"), String(!history));
  }
});
