// The list of players: who they are, whether they are here, whose turn it is, and what they have left to play.

import { token } from "../board/tokens.js";
import { button, byId, make, reveal, setText } from "../dom.js";
import { plainName } from "./narrate.js";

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
    const now = table.room.standing.turn;
    if (now !== turn && now !== null) reveal(list, rows[now].item);
    turn = now;
  };
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function row(table, seat) {
  const [name, facts, hand] = [make("strong"), make("small"), make("span", { className: "hand" })];
  const sit = button("Sit here", () => table.send({ type: "sit", seat, name: table.room.seats.length ? "" : null }));
  const piece = table.room.token(seat);
  const item = make(
    "li",
    {},
    ...(piece ? [token(piece)] : []),
    make("span", { className: "who" }, name, facts),
    hand,
    sit,
  );

  function draw() {
    const { room } = table;
    const [number, { turn, outcome }] = [`Player ${seat + 1}`, room.standing];
    setText(name, room.isFree(seat) ? "Free seat" : plainName(room, seat));
    const state = room.seats.includes(seat) ? "you" : room.isAway(seat) && "away";
    const all = [
      name.textContent !== number && number,
      state,
      outcome?.winners.includes(seat) && "winner",
      room.board.sides?.[seat]?.role,
    ];
    setText(facts, all.filter(Boolean).join(" · "));
    item.ariaCurrent = turn === seat ? "true" : null;
    item.classList.toggle("away", room.isAway(seat) || room.isFree(seat));
    sit.hidden = !room.isFree(seat) || outcome !== null;
    const kinds = sit.hidden ? (table.lookback.shown.position.marks.hands?.[seat] ?? []) : [];
    hand.replaceChildren(...kinds.map((kind) => token(room.board.kinds[kind])));
  }
  return { item, draw };
}
