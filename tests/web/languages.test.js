// The client in other languages than English.

import assert from "node:assert/strict";
import { test } from "node:test";
import { digest } from "../../static/js/text/translate.js";
import { PHONE, click, heard, holds, press, shows } from "./support/browser.js";
import { suite } from "./support/suite.js";

const world = suite();

const languageOf = (page) => page.locator("html").getAttribute("lang");
const fitsAcross = (page) => page.evaluate(() => document.documentElement.scrollWidth <= innerWidth);

test("a game is played in German on a phone, against someone who has it in English", async (t) => {
  const { code, pages } = await world.room(t, { game: "wild" }, ["Ann"]);
  const [ann] = pages;
  const jan = await world.visitor(t, { ...PHONE, locale: "de-AT" });
  await jan.goto(`${world.server.url}/r/${code}`);
  await shows(jan, "#door-text", "Ann ist am Tisch. 1 Platz ist frei.");
  await jan.getByLabel("Dein Name").fill("Jan");
  await press(jan, "Beitreten");
  await shows(jan, "#status", "Ann ist am Zug.");

  for (const [index, move] of ["a1=X", "a2=X", "a3=X"].entries()) await click(index % 2 ? jan : ann, move);
  await heard(jan, "Ann spielte a3=X.");
  await holds(jan, "c3", "c3, leer");
  await shows(jan, "#status", "Ann gewinnt:");
  await press(jan, "Revanche");
  await shows(jan, "#prompt", "Du möchtest eine Revanche. Warten auf die Zusage von Ann.");
  await shows(ann, "#prompt", "Jan asks for a rematch.");
  assert.equal(await languageOf(jan), "de");
  assert(await fitsAcross(jan));
});

test("a system's own name for its locale does not stop a page", async (t) => {
  const page = await world.visitor(t);
  await page.addInitScript(() => Object.defineProperty(navigator, "languages", { value: ["en-US@posix"] }));
  await page.goto(world.server.url);
  await page.getByRole("heading", { name: "Chess" }).first().waitFor();
});

test("the pages follow a Spanish browser until another language is chosen", async (t) => {
  const page = await world.visitor(t, { ...PHONE, locale: "es-MX" });
  await page.goto(world.server.url);
  await page.getByRole("heading", { name: "Chess" }).first().scrollIntoViewIfNeeded();
  await page.locator(".still").first().waitFor();
  await shows(page, "#games h2", "Juegos de tablero");
  await shows(page, "footer", "traducciones automáticas");
  const texts = {
    tournaments: ["Torneos", "Un torneo nuevo"],
    leaderboards: ["Rankings", "Aún no hay nadie clasificado"],
    archive: ["Archivo", "Aún no hay ninguna partida pública."],
    analysis: ["Análisis", "Analizar una partida"],
    "no/such/page": ["Página no encontrada", "Ir a la portada"],
    "sign-in": ["Iniciar sesión", "¿Primera vez? Crea una cuenta."],
  };
  for (const [path, [title, text]] of Object.entries(texts)) {
    await page.goto(`${world.server.url}/${path}`);
    await shows(page, "main", text);
    assert.deepEqual([await page.title(), await languageOf(page)], [`${title} · Boardroom`, "es"]);
    assert(await fitsAcross(page), path);
  }
  await page.getByLabel("Idioma").selectOption("Deutsch");
  await page.getByRole("link", { name: "Erstelle ein Konto" }).click();
  await shows(page, "h1", "Konto erstellen");
  await page.getByLabel("Sprache").selectOption("Wie im Browser");
  await shows(page, "h1", "Crear una cuenta");
});

test("a page is unseen until its catalogue comes, and has English for what is missing or faulty", async (t) => {
  const page = await world.visitor(t, { locale: "de" });
  const asked = new Promise((resolve) => page.route("**/languages/de.json*", resolve));
  await page.goto(`${world.server.url}/sign-in`, { waitUntil: "commit" });
  const request = await asked;
  await page.waitForFunction(() => document.body && getComputedStyle(document.body).opacity === "0");
  await request.fulfill({ json: { [digest("Sign in")]: "Anmelden", [digest("Archive")]: "{Archiv" } });
  await shows(page, "nav", "TournamentsLeaderboardsArchiveAnmelden");
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).opacity), "1");
});

test("a page is sent only the translations that it uses, and no two messages have one digest", async () => {
  const sections = Object.entries(await world.server.get("/static/languages/de.json"));
  const messagesOf = (sections) => sections.flatMap(([, messages]) => Object.entries(messages));
  const all = messagesOf(sections);
  const used = messagesOf(sections.filter(([pages]) => pages.includes("room")));
  const sent = await world.server.get("/static/languages/de.json?page=room");
  assert.deepEqual(sent, Object.fromEntries(used.map(([english, german]) => [digest(english), german])));
  assert(used.length > 0 && used.length < all.length);
  assert.equal(new Set(all.map(([english]) => digest(english))).size, all.length);
});
