// The list of players: who they are, whether they are here, whose turn it is, and what they have left to play.

import { token } from "../board/tokens.js";
import { button, byId, make, reveal, setText } from "../dom.js";
import { scoresOf, seatName } from "../words.js";
import { clock } from "./clocks.js";
import { plainName } from "./names.js";
import { canChange, changeSeat, takeSeat } from "./seat.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function playersPanel(table) {
  const list = byId("players");
  const rows = table.room.players.map((_, seat) => row(table, seat));
  list.replaceChildren(...rows.map(({ item }) => item));
  /** @type {number | null} */
  let turn = null;
  return () => {
    for (const { draw } of rows) draw();
    const now = table.room.inFocus;
    if (now !== turn && now !== null) reveal(list, rows[now].item);
    turn = now;
  };
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function row(table, seat) {
  const name = make("strong");
  const facts = make("small");
  const hand = make("span", { className: "hand" });
  const sit = button("Sit here", () => takeSeat(table, seat));
  const change = button("⋯", () => changeSeat(table, seat), "quiet");
  change.ariaLabel = `Change the seat of ${seatName(seat)}`;
  const piece = table.room.token(seat);
  const time = clock(table, () => seat);
  const item = make(
    "li",
    {},
    ...(piece ? [token(piece)] : []),
    make("span", { className: "who" }, name, facts),
    hand,
    time.element,
    sit,
    change,
  );

  function draw() {
    const { room } = table;
    const number = seatName(seat);
    const { outcome } = room.standing;
    const { marks } = table.surface;
    setText(name, room.isFree(seat) ? "Free seat" : plainName(room, seat));
    const state = room.seats.includes(seat) ? "you" : room.isAway(seat) && "away";
    const all = [
      name.textContent !== number && number,
      state,
      outcome?.winners.includes(seat) && !room.players[seat].shared && "winner",
      room.board.sides?.[seat]?.role,
      marks.facts?.[seat],
    ];
    setText(facts, all.filter(Boolean).join(" · "));
    item.ariaCurrent = room.awaited.includes(seat) ? "true" : null;
    item.classList.toggle("away", room.isAway(seat) || room.isFree(seat));
    time.draw();
    change.hidden = !canChange(room, seat);
    sit.hidden = !(room.permissions?.sit.includes(seat) ?? room.isFree(seat)) || outcome !== null;
    const [hands, scores] = sit.hidden ? [marks.hands, scoresOf(marks)] : [];
    const score = scores ? [make("strong", { title: "Score" }, String(scores[seat]))] : [];
    hand.replaceChildren(...(hands?.[seat] ?? []).map((kind) => token(room.board.kinds[kind])), ...score);
  }
  return { item, draw };
}
