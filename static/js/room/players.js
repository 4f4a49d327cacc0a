// The list of players: who they are, whether they are here, whose turn it is, and what they have left to play.

import { token } from "../board/tokens.js";
import { nameSuffix, plainName } from "../game/names.js";
import { changeText } from "../game/terms.js";
import { t } from "../text/translate.js";
import { numeral, scoresOf, seatName } from "../text/words.js";
import { button, byId, make, refill, reveal, setText } from "../ui/dom.js";
import { clock } from "./clocks.js";
import { fetchRating, nameTag } from "./registered.js";
import { canChange, changeSeat, takeSeat } from "./seat.js";

/** @import { Room } from "../game/state.js" */
/** @import { Table } from "./table.js" */

/** With more seats than this, the list scrolls. */
const FEW = 4;

/** @param {Table} table */
export function playersPanel(table) {
  const list = byId("players");
  const rows = table.room.players.map((_, seat) => row(table, seat));
  list.replaceChildren(...rows.map(({ item }) => item));
  list.classList.toggle("facing", rows.length <= 2);
  list.classList.toggle("few", rows.length <= FEW);
  if (rows.length > 2) list.tabIndex = 0;
  /** @type {number | null} */
  let turn = null;
  return () => {
    for (const { draw } of rows) draw();
    const near = table.surface.marks.viewer ?? nearSeat(table.room);
    rows.forEach(({ item }, seat) => item.classList.toggle("near", seat === near));
    const now = table.room.inFocus;
    if (now !== turn && now !== null) reveal(list, rows[now].item);
    turn = now;
  };
}

/**
 * The seat at the bottom of the board, which is this page's own if it has one.
 * @param {Room} room
 */
function nearSeat({ seats, board, isTurned }) {
  return seats.find((seat) => Boolean(board.sides?.[seat]?.opposite) === isTurned) ?? 0;
}

/**
 * @param {Table} table
 * @param {number} seat
 */
function row(table, seat) {
  const name = make("strong");
  const seatNumber = make("span", { className: "seat-number" });
  const facts = make("span");
  const hand = make("span", { className: "hand" });
  const sit = button(t("Sit here"), () => takeSeat(table, seat));
  const change = button("⋯", () => changeSeat(table, seat), "quiet");
  change.ariaLabel = t("Change the seat of {name}", { name: seatName(seat) });
  const piece = table.room.token(seat);
  const time = clock(table, () => (sit.hidden ? seat : null));
  const item = make(
    "li",
    {},
    ...(piece ? [token(piece)] : []),
    make("span", { className: "who" }, name, make("small", {}, seatNumber, facts)),
    hand,
    sit,
    change,
    time.element,
  );

  const rating = ratingOf(table, seat);

  function draw() {
    const { room } = table;
    const { registered, name: typedName } = room.players[seat];
    const number = seatName(seat);
    const { outcome } = room.standing;
    const { marks } = table.surface;
    const free = room.keptFor.length ? t("Kept seat") : t("Free seat");
    const label = room.isFree(seat) ? free : plainName(room, seat);
    const suffix = nameSuffix(room, seat);
    refill(name, [label, registered, suffix], () => [nameTag(label, registered), suffix]);
    const isGuest =
      !room.rated && typedName !== null && !registered && room.players.some((player) => player.registered);
    const state = room.seats.includes(seat) ? t("you") : room.isAway(seat) && t("away");
    const all = [
      rating(),
      isGuest && t("guest"),
      state,
      room.onVacation.includes(seat) && t("on vacation"),
      outcome?.winners.includes(seat) && !room.players[seat].shared && t("winner"),
      room.board.sides?.[seat]?.role,
      marks.facts?.[seat],
    ];
    const text = all.filter(Boolean).join(" · ");
    setText(facts, text);
    setText(seatNumber, text ? `${number} · ` : number);
    seatNumber.hidden = label === number;
    item.ariaCurrent = room.awaited.includes(seat) ? "true" : null;
    item.classList.toggle("away", room.isAway(seat) || room.isFree(seat));
    change.hidden = !canChange(room, seat);
    const canSit = room.permissions?.sit.includes(seat) ?? room.isFree(seat);
    const isOfferedInPrompt = room.lostSeats[0] === seat;
    sit.hidden = !canSit || isOfferedInPrompt || outcome !== null;
    time.draw();
    const [hands, scores] = sit.hidden ? [marks.hands, scoresOf(marks)] : [];
    const score = scores ? [make("strong", { title: t("Score") }, numeral(scores[seat], { useGrouping: false }))] : [];
    hand.replaceChildren(...(hands?.[seat] ?? []).map((kind) => token(room.board.kinds[kind])), ...score);
  }
  return { item, draw };
}

/**
 * In a rated room, the rating of whoever has a seat. It is fetched once for each, and the table is drawn when it comes.
 * @param {Table} table
 * @param {number} seat
 */
function ratingOf(table, seat) {
  /** @type {Map<string, string>} */
  const known = new Map();
  return () => {
    const { rated, ratingChanges, players, about } = table.room;
    const { name, registered } = players[seat];
    if (ratingChanges[seat]) return changeText(ratingChanges[seat]);
    if (!rated || !registered || name === null) return "";
    if (!known.has(name)) {
      known.set(name, "");
      fetchRating(name, about.id).then((rating) => {
        known.set(name, rating);
        table.draw();
      });
    }
    return known.get(name);
  };
}
