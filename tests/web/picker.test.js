// The kinds of move that none of today's games has, but that the view allows.

import assert from "node:assert/strict";
import { test } from "node:test";
import { Picker } from "../../static/js/room/picker.js";

test("a jump is picked square by square, and a pass is a button", () => {
  const choices = [
    { move: "9x18x27", picks: ["a1", "c3", "e5"] },
    { move: "9x18x25", picks: ["a1", "c3", "a5"] },
    { move: "10-14", picks: ["c1", "d2"] },
    { move: "pass", picks: [] },
  ];
  const picker = new Picker({ choices });
  assert.deepEqual([picker.targets, picker.buttons], [["a1", "c1"], [choices[3]]]);
  const picked = ["h8", "c1", "a1", "c3"].map((square) => picker.pickSquare(square));
  assert.deepEqual(
    [picked, picker.targets],
    [
      [false, true, true, true],
      ["e5", "a5"],
    ],
  );
  assert.equal(picker.pickSquare("a5"), "9x18x25");
});
