// The sections of a tournament's page, of which one is on show. Only that one is drawn.

import { t } from "../text/translate.js";
import { button, byId, inputById, setText } from "../ui/dom.js";
import { boardsSection } from "./boards.js";
import { crossSection } from "./cross.js";
import { entrantsSection } from "./entrants.js";
import { plain } from "./likeness.js";
import { noticesSection } from "./notices.js";
import { pairingsSection } from "./pairings.js";
import { standingsSection } from "./standings.js";

/** @import { Tournament } from "../../protocol.js" */
/** @import { Hall } from "./hall.js" */

/**
 * Chooses the rows to show: those with a name that was searched for, and of many only the first and the visitor's own.
 * @typedef {<T>(rows: T[], entrantsOf: (row: T) => number[]) => T[]} Sieve
 */

/** @typedef {(hall: Hall) => { element: HTMLElement, draw: (sieve: Sieve) => void }} Section */

/** How many rows are shown at first, and how many more at each asking. */
const BATCH = 60;
/** With fewer entrants than this, a name is found without a search. */
const CROWD = 13;

/** @type {Record<string, Section>} */
const SECTIONS = {
  [t("Pairings")]: pairingsSection,
  [t("Standings")]: standingsSection,
  [t("Cross-table")]: crossSection,
  [t("Boards")]: boardsSection,
  [t("Entrants")]: entrantsSection,
  [t("Notices")]: noticesSection,
};

/**
 * What is on show until the visitor chooses.
 * @param {Tournament} tournament
 */
const usualSection = ({ rounds, finished }) =>
  finished ? t("Standings") : rounds.length ? t("Pairings") : t("Entrants");

/** @param {Hall} hall */
export function sectionsPanel(hall) {
  const search = inputById("search");
  const more = byId("more");
  const sections = new Map(Object.entries(SECTIONS).map(([name, section]) => [name, section(hall)]));
  const tabs = [...sections.keys()].map((name) => button(name, () => choose(name)));
  let chosen = "";
  let limit = BATCH;
  /** @type {{ all: number, found: number, shown: number } | undefined} How many rows the section on show has. */
  let sifted;

  /** @param {string} name */
  function choose(name) {
    chosen = name;
    limit = BATCH;
    draw();
  }

  /** @type {Sieve} */
  function sieve(rows, entrantsOf) {
    const { entrants } = hall.tournament;
    const sought = plain(search.value);
    const ids = new Set(entrants.filter(({ name }) => plain(name).includes(sought)).map(({ id }) => id));
    const found = rows.filter((row) => entrantsOf(row).some((id) => ids.has(id)));
    const own = hall.part?.entrant ?? -1;
    const shown = found.filter((row, index) => index < limit || entrantsOf(row).includes(own));
    sifted = { all: rows.length, found: found.length, shown: shown.length };
    return shown;
  }

  function draw() {
    const name = chosen || usualSection(hall.tournament);
    const section = sections.get(name);
    if (!section) return;
    for (const tab of tabs) tab.ariaPressed = String(tab.textContent === name);
    if (!section.element.isConnected) byId("section").replaceChildren(section.element);
    setText(byId("section-title"), name);
    sifted = undefined;
    section.draw(sieve);
    drawSearch();
  }

  function drawSearch() {
    const { all = 0, found = 0, shown = 0 } = sifted ?? {};
    search.hidden = !all || (hall.tournament.entrants.length < CROWD && !search.value);
    more.hidden = shown === found;
    setText(more, t("Show more ({found} left)", { found: found - shown }));
    setText(byId("unfound"), all && !found ? t("No name here has that in it.") : "");
  }

  byId("tabs").replaceChildren(...tabs);
  search.oninput = draw;
  more.onclick = () => {
    limit += BATCH;
    draw();
  };
  byId("start-round").addEventListener("click", () => choose(""));
  byId("all-notices").onclick = () => {
    choose(t("Notices"));
    tabs.at(-1)?.focus();
  };
  return draw;
}
