// What the web client must do as the terminal client does. The Rust side generates tests/fixtures.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Position } from "../../static/js/board/position.js";
import {
  absenceRule,
  advice,
  eventText,
  exposure,
  lostSeatText,
  postscript,
  reasonText,
} from "../../static/js/game/events.js";
import { who } from "../../static/js/game/names.js";
import { Picker } from "../../static/js/surface/picker.js";
import { planText } from "../../static/js/room/plans/words.js";
import { Room } from "../../static/js/game/state.js";
import * as terms from "../../static/js/game/terms.js";
import { Draft } from "../../static/js/surface/draft.js";

function fixtures(name) {
  const text = readFileSync(new URL(`../fixtures/${name}.jsonl`, import.meta.url), "utf8");
  return text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

/** All that a page knows of a room. Parts of it are messages, whose `type` says nothing of the room. */
function known(room) {
  const { rev, ply, undone, turn, outcome, paused } = room.standing;
  const standing = { rev, ply, undone, turn, awaited: room.awaited, outcome, paused: Boolean(paused) };
  const movers = room.moves.map((_, index) => room.mover(index));
  const all = { ...room, standing, movers };
  return JSON.parse(JSON.stringify(all, (key, value) => (key === "type" ? undefined : value)));
}

test("a room is followed, and its events worded, as the fixtures have it", () => {
  for (const { welcome, steps } of fixtures("rooms")) {
    const room = new Room(structuredClone(welcome));
    const named = (text) => text.replace(/\{(\d+)\}/g, (_, seat) => who(room, Number(seat)));
    for (const { heard, after, words } of steps) {
      for (const { message, sentence } of heard) {
        const before = room.standing.ply;
        room.apply(message);
        assert.equal(eventText(room, message, before), sentence && named(sentence));
      }
      const { outcome } = room.standing;
      const said = {
        advice: advice(room),
        exposure: exposure(room),
        lostSeat: lostSeatText(room),
        absenceRule: absenceRule(room),
        pause: terms.pauseText(room),
        vacation: terms.vacationText(room),
        timeoutRule: terms.timeoutRule(room),
        ratings: terms.ratingsText(room),
        challenge: terms.challengeText(room),
        needsAccount: terms.needsAccount(room),
        plans: room.plans.map((line) => planText(room, line)),
        reason: outcome && reasonText(room, outcome),
        postscript: outcome && postscript(room, outcome),
      };
      assert.deepEqual(said, JSON.parse(named(JSON.stringify(words))));
      assert.deepEqual(known(room), known(new Room({ ...after, about: welcome.about, board: welcome.board })));
    }
  }
});

test("a move is picked as the fixtures have it", () => {
  for (const { marks, tries } of fixtures("picks")) {
    for (const { hint, steps } of tries) {
      const picker = new Picker(marks);
      for (const step of steps) {
        const { pick } = step;
        const picked = typeof pick === "string" ? picker.pickSquare(pick, hint) : picker.pickPiece(pick);
        assert.deepEqual({ pick, picked, ...(step.targets && { targets: picker.targets }) }, step);
      }
    }
  }
});

test("a move is built in steps as the fixtures have it", () => {
  for (const acts of fixtures("drafts")) {
    const draft = new Draft();
    for (const { taken, steps, pick, asked, targets } of acts) {
      draft.taken = taken;
      assert.deepEqual(pick === null ? draft.takeBack() : draft.pick(steps, pick), asked);
      assert.deepEqual(draft.targets(steps), targets);
    }
  }
});

test("an accent names its squares, or a part of the trail, in a short form or a long one", () => {
  const accents = [
    { style: "filled", place: { squares: ["a1", "c1", "c3"] } },
    { style: "hollow", place: { trail_from: 1 } },
  ];
  const view = { pieces: [], trail: "a1RU", hollow: ["c3"], polygon: 2, accents };
  const position = Position.of({ columns: 3, rows: 3 }, view);
  assert.deepEqual(position.accented("filled"), [[0, 2, 8], [4]]);
  assert.deepEqual(position.accented("hollow"), [[1, 4], [8]]);
});
