// Games that are scripts: free places, zones, the front page's search, and a folder that is being edited.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, card, enter, press, shows } from "./support/browser.js";
import { startServer } from "./support/server.js";
import { suite } from "./support/suite.js";

const world = suite();
const PEOPLE = ["Ann", "Bob"];

const place = (page, name) => page.getByRole("gridcell", { name: new RegExp(`^${name},`) });
const button = (page, name) => page.locator("#tray").getByRole("button", { name, exact: true });

async function serveFolder(t) {
  const folder = mkdtempSync(join(tmpdir(), "boardroom-games-"));
  const server = await startServer(["--games", folder]);
  t.after(() => server.stop().then(() => rmSync(folder, { recursive: true })));
  return { server, save: (source) => writeFileSync(join(folder, "mine.luau"), source) };
}

test("in Kalah each player has their own pits at the bottom, and sows by a tap or the keys", async (t) => {
  const { pages, moves } = await world.room(t, { game: "kalah" }, PEOPLE, PHONE);
  const [ann, bob] = pages;
  await place(ann, "North 1").tap();
  await shows(ann, "#notice", "own pits");
  await place(ann, "South 1").tap();
  await bob.getByRole("gridcell", { name: "South 2, 5" }).waitFor();
  const [own, other] = await Promise.all(["North 1", "South 1"].map((name) => place(bob, name).boundingBox()));
  assert(own.y > other.y);
  await place(bob, "North 1").focus();
  for (const key of ["ArrowRight", "Enter"]) await bob.keyboard.press(key);
  await ann.getByRole("gridcell", { name: "North 2, 0" }).waitFor();
  assert.deepEqual(await moves(), ["1", "2"]);
});

test("a mill is closed and then its man is picked, and a line is drawn between two dots", async (t) => {
  const mill = await world.room(t, { save: { game: "morris", moves: ["a1", "a7", "d1", "d7"] } }, PEOPLE);
  await place(mill.pages[0], "g1").click();
  await shows(mill.pages[0], "#status", "which piece?");
  await place(mill.pages[0], "d7").click();
  await shows(mill.pages[1], "#moves", "g1xd7");

  const dots = await world.room(t, { game: "dots-and-boxes" }, PEOPLE);
  await place(dots.pages[0], "b2-b3").click();
  await shows(dots.pages[1], "#moves", "b2-b3");
});

test("a bid is a count and then a face, and bids made at once are shown together", async (t) => {
  const liars = await world.room(t, { game: "liars-dice", options: { dice: 2 } }, PEOPLE, PHONE);
  const [ann, bob] = liars.pages;
  await button(ann, "4×").tap();
  await press(ann, "Take back");
  await button(ann, "3×").tap();
  // This button is where the last one was, so a tap so soon would be taken for a double tap.
  await button(ann, "5").click();
  await bob.locator(".others").getByRole("group", { name: "Ann’s bid" }).waitFor();
  await press(bob, "Liar");
  await shows(ann, ".news", "The bid was 3 fives");

  const [cy] = (await world.room(t, { game: "liars-dice" }, PEOPLE, PHONE)).pages;
  await button(cy, "3×").tap();
  await cy.getByRole("option").first().tap();
  await shows(cy, "#moves", "3x");

  const { pages } = await world.room(t, { game: "goofspiel" }, PEOPLE);
  await card(pages[0], "7 of spades").click();
  await shows(pages[0], "#status", "Bob");
  await card(pages[1], "9 of hearts").click();
  await shows(pages[0], ".news", "Bob won");
});

test("the front page is searched, and says so when nothing is found", async (t) => {
  const page = await world.visitor(t);
  await page.goto(world.server.url);
  const names = () => page.locator("#games h3:visible").allTextContents();
  await shows(page, "#games", "Goofspiel");
  assert.equal((await names()).length, 17);
  await page.locator(".game:has-text('Goofspiel')").scrollIntoViewIfNeeded();
  await page.locator(".game:has-text('Goofspiel') .still").waitFor();
  const widths = await page.locator(".picture").evaluateAll((all) => all.map((picture) => picture.offsetWidth));
  assert.equal(new Set(widths).size, 1);
  await page.getByRole("searchbox").fill("  liar’s DICE");
  assert.deepEqual(await names(), ["Liar's Dice"]);
  await page.getByRole("searchbox").fill("zzz");
  await shows(page, "#found", "No game has that");
  assert.equal(await page.locator("#games h2:visible").count(), 0);
});

test("an open front page shows a new script, and then its mistake beside the last good version", async (t) => {
  const { server, save } = await serveFolder(t);
  const page = await world.visitor(t);
  await page.goto(server.url);
  await shows(page, "#games", "Reversi");
  const source = readFileSync(join(import.meta.dirname, "../../luau/games/examples/tic-tac-toe.luau"), "utf8");
  save(source.replace("Tic-tac-toe", "<b>Mine</b>"));
  await shows(page, "#games section:first-child", "<b>Mine</b>");
  save(source.replace("3 - seat", "3 - saet"));
  await shows(page, "#faults", /mine\.luau:26: there is nothing called saet/);
  await page.getByRole("button", { name: "Play the bot" }).first().click();
  await shows(page, "#status", "Your turn");
});

const COURT = `
  local pieces = {}
  for value, name in { "Guard", "Priest", "King" } do
    pieces[name] = { shape = "card", name = name, label = value, colour = "blue" }
  end
  pieces.P2 = { shape = "text", name = "Player 2" }
  local guesses = lists.map(lists.range(1, 40), function(number) return "play Guard as " .. number end)
  local function played(seat) return { name = "Played", seat = seat, pieces = lists.fill(9, "Priest") } end
  return {
    name = "Mine", seats = 4, board = { pieces = pieces }, moves = lists.join(guesses, { "play Priest P2" }),
    start = function() return { turn = 1, deck = {} } end,
    play = function() end,
    secrets = { deck = "pile" },
    tell = function(_, move, viewer) return if move == "play Priest P2" and viewer == 1 then move .. " and saw King" else nil end,
    draw = function()
      local zones = lists.join(lists.map(lists.range(1, 4), played), { { name = "Deck", role = "pile", pieces = "?" } })
      return { hands = lists.fill(4, { "Guard", "Priest", "King" }), zones = zones }
    end,
  }`;

const bottom = ({ y, height }) => y + height;

test("a full card table fits the screen, and a card leads to its buttons or to a player", async (t) => {
  const { server, save } = await serveFolder(t);
  save(COURT);
  const page = await world.visitor(t);
  await page.goto(server.url);
  await shows(page, "#games", "Made here");
  const code = await server.create({ game: "mine", seats: ["human", "easy", "random", "random"] });
  await enter(page, `${server.url}/r/${code}`, "Ann");
  const box = (selector) => page.locator(selector).boundingBox();

  const guard = card(page, "Guard");
  await shows(page, ".own-hand .if-uncovered", "Guard");
  assert.equal(await guard.option.locator(".face").evaluate((face) => getComputedStyle(face).fill), "rgb(31, 85, 187)");
  assert.deepEqual(await page.locator(".own-hand .barred .if-uncovered").allTextContents(), ["King"]);
  await page.locator(".place:has-text('Easy bot')").getByRole("group", { name: "Easy bot’s played" }).waitFor();
  assert.equal(await page.locator("#tray button, .laid button").count(), 0);
  await guard.click();

  for (const [width, height] of [
    [375, 667],
    [1280, 720],
  ]) {
    await page.setViewportSize({ width, height });
    await page.waitForFunction(() => {
      const edge = (selector) => document.querySelector(selector).getBoundingClientRect().bottom;
      return edge(".place.own") <= edge(".cloth") + 1 && edge(".cloth") <= innerHeight;
    });
  }
  assert(bottom(await box("#tray")) <= (await box("#players .near")).y);
  await button(page, "Play Guard as 40").click();
  await shows(page, "#moves", "play Guard as 40");

  await card(page, "Priest").click();
  await shows(page, "#status", "Priest, and then which player?");
  await button(page, "Easy bot").click();
  await shows(page, "#notice", "and saw King");
});

test("a tap only raises a card, even if others in the hand need a second pick", async (t) => {
  const { server, save } = await serveFolder(t);
  save(
    COURT.replace('{ "play Priest P2" })', '{ "play Priest P2", "play King" })').replace(
      '"Priest", "King" }),',
      '"King", "King" }),',
    ),
  );
  const page = await world.visitor(t, PHONE);
  await page.goto(server.url);
  await shows(page, "#games", "Made here");
  await enter(page, `${server.url}/r/${await server.create({ game: "mine" })}`, "Ann");
  await card(page, "Guard").tap();
  await shows(page, "#status", "Guard, and then?");
  const king = page.getByRole("option", { name: "King" }).last();
  await king.tap();
  await shows(page, "#status", "Tap King again");
  assert.equal(await page.locator(".own-hand > .raised, .own-hand > [aria-selected=true]").count(), 1);
  await button(page, "Play King").click();
  await shows(page, "#moves", "play King");
});

test("two taps on a card finish the move that was begun, though the card is also a move by itself", async (t) => {
  const { server, save } = await serveFolder(t);
  save(`return {
    name = "Mine", moves = { "play Guard", "use Burn Guard" },
    board = { pieces = { Guard = { shape = "card", name = "Guard" }, Burn = { shape = "text", name = "Burn" } } },
    start = function() return { turn = 1 } end,
    play = function() end,
    draw = function() return { hands = { { "Guard" }, {} } } end,
  }`);
  const page = await world.visitor(t, PHONE);
  await page.goto(server.url);
  await shows(page, "#games", "Made here");
  await enter(page, `${server.url}/r/${await server.create({ game: "mine" })}`, "Ann");
  await button(page, "Burn").tap();
  await card(page, "Guard").tap();
  await shows(page, "#status", "Tap Guard again");
  await card(page, "Guard").tap();
  await shows(page, "#moves", "use Burn Guard");
});

test("a raised card that another player takes away is forgotten", async (t) => {
  const { server, save } = await serveFolder(t);
  save(`local function card(name) return { shape = "card", name = name } end
  return {
    name = "Mine", moves = { "play Thief", "play King" },
    board = { pieces = { Thief = card("Thief"), King = card("King") } },
    start = function() return { turn = 1, hand = { "King" }, goods = {} } end,
    play = function(state, _, seat) state.hand, state.goods = {}, { "King" } end,
    draw = function(state)
      return { hands = { { "Thief" }, state.hand }, zones = { { name = "Goods", seat = 2, pieces = state.goods } } }
    end,
  }`);
  const [ann, bob] = [await world.visitor(t, PHONE), await world.visitor(t, PHONE)];
  await ann.goto(server.url);
  await shows(ann, "#games", "Made here");
  const room = `${server.url}/r/${await server.create({ game: "mine" })}`;
  await enter(ann, room, "Ann");
  await enter(bob, room, "Bob");
  await card(bob, "King").tap();
  await shows(bob, "#status", "Tap King again");
  await card(ann, "Thief").tap();
  await button(ann, "Play Thief").click();
  await shows(bob, "#moves", "play Thief");
  assert.equal(await bob.locator("#status").innerText(), "Ann is to move.");
  assert.equal(await button(bob, "Play King").count(), 0);
});

test("a card from a hand beside the board is played onto a hexagon", async (t) => {
  const { server, save } = await serveFolder(t);
  save(`return {
    name = "Mine", board = { grid = grids.hexagon(2), pieces = cards.pieces() }, moves = { "QS b2", "QS c1", "2C b2" },
    start = function() return { turn = 1, pieces = {} } end,
    play = function(state, move) state.pieces[words(move)[2]] = words(move)[1] end,
    draw = function(state) return { pieces = state.pieces, hands = { { "QS", "2C" }, {} } } end,
  }`);
  const page = await world.visitor(t);
  await page.goto(server.url);
  await shows(page, "#games", "Made here");
  await enter(page, `${server.url}/r/${await server.create({ game: "mine" })}`, "Ann");
  await press(page, "queen of spades");
  await shows(page, "#status", "Where does the queen of spades go?");
  await place(page, "c1").click();
  const cell = page.getByRole("gridcell", { name: "c1, queen of spades" });
  const [whole, face] = await Promise.all([cell.boundingBox(), cell.locator(".face").boundingBox()]);
  assert(face.height > 0.7 * whole.height);
});
