// Chromium or Firefox, and the things that a player does in it.

import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { equip, launchFirefox } from "./firefox.js";

/** For each value of TEST_BROWSER, the programs to look for on PATH, and the variable that names another. */
const BROWSERS = {
  chromium: {
    // The headless shell comes first: it has the same engine, and takes half the processor time.
    programs: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"],
    variable: "CHROMIUM",
    start: launchChromium,
  },
  firefox: { programs: ["firefox-esr", "firefox"], variable: "FIREFOX", start: launchFirefox },
};

const BROWSER = process.env.TEST_BROWSER || "chromium";
assert(Object.hasOwn(BROWSERS, BROWSER), `TEST_BROWSER is "${BROWSER}", but must be chromium or firefox`);

export const IS_FIREFOX = BROWSER === "firefox";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const SIDEWAYS = { ...PHONE, viewport: { width: 640, height: 360 } };

function launchChromium(executablePath) {
  // lan.test is this machine under a name that the browser does not trust as it trusts localhost.
  const rules = "--host-resolver-rules=MAP lan.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost";
  return chromium.launch({ executablePath, args: [rules, "--disable-gpu", "--disable-quic", "--no-proxy-server"] });
}

export function launch() {
  const { programs, variable, start } = BROWSERS[BROWSER];
  const candidates = programs.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  const executablePath = process.env[variable] ?? candidates.find(existsSync);
  assert(executablePath, `there is no ${BROWSER} on PATH; install it, or set ${variable} to its path`);
  return start(executablePath);
}

/** Firefox reports this even if the page catches it, and it happens whenever a page is left before it has loaded. */
const LOGGED_BY_FIREFOX = /^error loading dynamically imported module/;

/** A browser profile of its own. The test fails if any of its pages throws, breaks the policy or leaves its origin. */
export async function visitor(browser, t, options = {}) {
  const context = await browser.newContext({
    viewport: { width: 1280, height: 800 },
    ignoreHTTPSErrors: true,
    ...options,
  });
  const faults = [];
  const origins = new Set();
  context.on("weberror", (event) => {
    const { stack, message } = event.error();
    if (!LOGGED_BY_FIREFOX.test(message)) faults.push(stack || message);
  });
  context.on("console", (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()));
  context.on("request", (request) => origins.add(new URL(request.url()).origin));
  t.after(async () => {
    await context.close();
    assert.deepEqual(faults, []);
    assert(origins.size <= 1, [...origins].join());
  });
  const page = await context.newPage();
  if (IS_FIREFOX) await equip(page, options);
  return page;
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).click();

/** Opens the room's menu, and presses one of its buttons or links. */
export async function choose(page, name) {
  await press(page, "More");
  await page.locator("#menu").getByText(name, { exact: true }).click();
}

export const square = (page, name) => page.locator(`[data-square="${name}"]`);

/** A card in the hand at the bottom, which is pointed at by the corner that shows. */
export function card(page, name) {
  const option = page.getByRole("option", { name: new RegExp(`^${name}`) });
  const corner = { position: { x: 8, y: 20 } };
  // A locator's own tap scrolls the page if the card is still rising.
  const tap = () => option.boundingBox().then(({ x, y }) => page.touchscreen.tap(x + 8, y + 20));
  return { option, tap, click: () => option.click(corner), dblclick: () => option.dblclick(corner) };
}

/** Turns to a page, and focuses an element. Firefox has the focus only in the window that is in front. */
export async function focus(locator) {
  await locator.page().bringToFront();
  await locator.focus();
}

/** Waits until an element is on show with this text in it. */
export const shows = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();

/** Waits until a square is described so to a screen reader. */
export const holds = (page, name, text) => page.locator(`[data-square="${name}"][aria-label*="${text}"]`).waitFor();

export const heard = (page, text) => page.getByRole("log").getByText(text).first().waitFor({ state: "attached" });

/** Goes through the door of a room. */
export async function enter(page, link, name) {
  await page.goto(link);
  await page.getByRole("textbox").fill(name);
  await page.getByRole("button", { name: "Join" }).click();
  await shows(page, "#connection", "Connected");
}

/** Plays a move such as `c3` or `b2=X` by clicks, once it is this page's turn, and waits to see it made. */
export async function click(page, move) {
  const [place, piece] = move.split("=");
  await page.locator("#status.notable").waitFor();
  await square(page, place).click();
  if (piece) await press(page, piece);
  await shows(page, "#moves [aria-current]", move);
}
