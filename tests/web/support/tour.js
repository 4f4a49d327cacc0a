// A walk through every screen of the web client.

import { card, click, enter, press, shows, square } from "./browser.js";
import { snake } from "./server.js";
import { hearts } from "./tables.js";

/** Calls `look` with each screen's name while `page` is showing it. */
export async function tour(server, page, look) {
  const room = async (request) => `${server.url}/r/${await server.create(request)}`;
  const walk = ["c3", "c4", "c5", "d5", "d6", "e6", "f6", "f5", "f4", "e4", "e3", "e2"];

  const link = await room({ save: { game: "saw", moves: walk } });
  await page.goto(link);
  await shows(page, "#door", "2 seats are free");
  await look("door");
  await enter(page, link, "Ann");
  await page.waitForFunction(() => document.querySelector("#qr").naturalWidth > 0);
  await look("invitation");
  const friend = server.terminal("join", link, "--name", "Bob");
  await shows(page, "#players", "Bob");
  await look("walk");
  await square(page, "e3").click();
  await shows(page, "dialog", "loses");
  await look("losing move");
  await press(page, "Cancel");
  friend.enter("undo");
  await shows(page, "#prompt", "take back e2");
  await look("offer");
  await press(page, "Decline");
  await page.locator("#prompt").waitFor({ state: "hidden" });
  await press(page, "Look at the previous move");
  await shows(page, "#status", "Looking");
  await look("looking back");
  await press(page, "Help");
  await look("help");
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await shows(page, "#door", "Carry on as Ann");
  await look("second tab");

  await enter(
    page,
    await room({ save: { game: "saw", options: { players: 7 }, moves: [...walk, "d2", "c2"] } }),
    "Ann",
  );
  await click(page, "c3");
  await look("polygon");

  const numerical = { game: "numerical", seats: ["human", "random"], moves: ["a1=1", "b1=6", "c3=3", "a3=2"] };
  await enter(page, await room({ save: numerical }), "Ann");
  await square(page, "b2").click();
  await look("choosing a number");
  await enter(
    page,
    await room({ save: { game: "wild", seats: ["human", "random"], moves: ["a1=O", "c1=X", "b2=O", "a2=X"] } }),
    "Ann",
  );
  await click(page, "c3=O");
  await look("result");
  await enter(
    page,
    await room({ save: { game: "saw", options: { size: 1000, players: 100 }, moves: snake(1000, 5500) } }),
    "Ann",
  );
  await look("large board");

  const against = (game, moves, seats = ["human", "hard"]) => room({ save: { game, seats, moves: moves.split(" ") } });
  await enter(page, await against("connect-four", "4 4 5 3 5 5 6 7 6 2 6 1"), "Ann");
  await press(page, "Hint");
  await shows(page, "#prompt", "proved win");
  await look("hint");
  await enter(page, await against("reversi", "d3 c3 b3 b2 f5 a3 a1 c1"), "Ann");
  await look("pass");
  await enter(page, await against("checkers", "11-15 22-18 15x22", ["hard", "human"]), "Ann");
  await square(page, "g7").click();
  await look("capture");

  const match = { game: "backgammon", options: { match: 5 }, seats: ["human", "random"] };
  const doubled = ["dice 31", "8/5 6/5", "roll", "dice 64", "24/14", "double", "take", "dice 21"];
  await enter(page, await room({ save: { ...match, moves: doubled } }), "Ann");
  await square(page, "a2").click();
  await shows(page, "#status", "From 13");
  await look("backgammon");
  await enter(page, await room({ save: hearts({ cards: 0, first_pass: "left" }) }), "Ann");
  await card(page, "2 of clubs").click();
  await page.getByRole("option", { selected: true }).waitFor();
  await look("passing");
  await page.getByRole("button", { name: "Sit here" }).first().click();
  await press(page, "Take it");
  await shows(page, "#curtain", "Pass the device");
  await look("pass the device");
  await page.goto(await room({ save: hearts({ cards: 52 }) }));
  await press(page, "Scores");
  await look("score sheet");
  await press(page, "Close");
  await press(page, "Last trick");
  await look("last trick");
  await press(page, "Close");
  await page.locator("#moves button").nth(5).click();
  await shows(page, "#status", "Looking");
  await look("open hands");

  const check = ["e4", "e5", "d4", "Bb4+"];
  await enter(page, await room({ save: { game: "chess", moves: check }, clock: "5d3" }), "Ann");
  await square(page, "b1").click();
  await shows(page, "#status", "From b1");
  await look("chess");
  const passed = { game: "go", options: { size: 9 }, moves: ["e5", "c3", "pass", "pass"] };
  await enter(page, await room({ save: passed, clock: "10+5x30" }), "Ann");
  await shows(page, ".news", "Counting");
  await look("the count in Go");
  await enter(page, await room({ save: { game: "hex", moves: ["f6", "swap"] } }), "Ann");
  await look("Hex");

  await enter(page, await room({ save: { game: "kalah", moves: ["3"] } }), "Ann");
  await look("Kalah");
  await enter(page, await room({ save: { game: "dots-and-boxes", moves: ["a1-b1", "a1-a2"] } }), "Ann");
  await look("Dots and Boxes");
  const bids = ["die 1", "die 5", "1x2", "1x5"];
  await enter(page, await room({ save: { game: "liars-dice", options: { dice: 1 }, moves: bids } }), "Ann");
  await shows(page, ".tableau", "bid");
  await look("Liar's Dice");
  await enter(page, await room({ save: { game: "goofspiel", moves: ["prize 7", "3", "9"] } }), "Ann");
  await look("Goofspiel");

  const timed = await room({ save: { game: "numerical", moves: ["b2=5"] }, clock: "5+3", public: true, hints: true });
  await enter(page, timed, "Ann");
  const rival = server.terminal("join", timed, "--name", "Cat");
  for (const line of ["a1=2", "say Good luck! May the best sum win."]) rival.enter(line);
  await shows(page, "#chat-lines", "Good luck");
  await look("clocks and chat");
  await press(page, "Change the seat of Player 1");
  await shows(page, "dialog", "Stand up");
  await look("seat");

  await page.goto(`${server.url}/r/AAAAAAAA`);
  await shows(page, "#missing", "no such room");
  await look("unknown room");
  await page.goto(`${server.url}/r/`);
  await shows(page, "main", "no such page");
  await look("unknown page");
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await shows(page, "#games", "Wild");
  await page
    .locator("#file")
    .setInputFiles({ name: "cut.json", mimeType: "application/json", buffer: Buffer.from("{") });
  await shows(page, "#save-problem", "cut off");
  await look("front");
  await page.getByRole("button", { name: "Play a friend" }).first().click();
  await look("set-up");
}
