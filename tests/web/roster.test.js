// How a pasted list of names is read, before the organiser changes any choice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { likeness } from "../../static/js/tournament/likeness.js";
import { isHeading, likelyColumns, namesIn, rowsIn } from "../../static/js/tournament/roster.js";

function guess(text) {
  const rows = rowsIn(text);
  const titles = isHeading(rows[0]) ? rows.shift() : [];
  return namesIn(rows, likelyColumns(titles, rows));
}

test("a list gives the same names whatever is beside them", () => {
  for (const text of [
    "\n Ann  Lee \r\n\r\nBob Roy",
    "Name\nAnn Lee\nBob Roy\n",
    "Name\tEmail\tPaid\nAnn Lee\tann@example.org\tyes\nBob Roy\t\tno",
    "First name\tSurname\nAnn\tLee\nBob\tRoy",
    "Klasse\tVorname\tNachname\n7B\tAnn\tLee\n7C\tBob\tRoy",
    "First name\tFull name\nAnn\tAnn Lee\nBob\tBob Roy",
    "1\tAnn\tLee\tyes\n2\tBob\tRoy\tno",
    'Ann Lee\t"1 High St\nYork"\nBob Roy\tLeeds',
    "Name,Email,Paid\nAnn Lee,ann@example.org,yes\nBob Roy,,no",
    "Ann Lee <ann@example.org>\nBob Roy, bob@example.org",
  ]) {
    assert.deepEqual(guess(text), ["Ann Lee", "Bob Roy"], text);
  }
  assert.deepEqual(guess('Lee, Ann\n"Red" Roy\nPupil 3'), ["Lee, Ann", '"Red" Roy', "Pupil 3"]);
  assert.deepEqual(guess("Ann\tyes\nBob\tno"), ["Ann", "Bob"]);
});

test("names are alike whatever their accents, case, apostrophes and hyphens", () => {
  assert.equal(likeness("Siobhán O’Neill"), likeness("siobhan o'neill"));
  assert.equal(likeness("Łukasz Żółć-Weiß (guest)"), likeness("Lukasz Zolc Weiss"));
  assert.notEqual(likeness("Ann Lee"), likeness("Ann Lee 2"));
});
