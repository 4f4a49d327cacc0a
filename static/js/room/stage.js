// The status line above the board, and the zoom buttons below it.

import { token } from "../board/tokens.js";
import { byId, make, refill } from "../dom.js";
import { clock } from "./clocks.js";
import { nextPick, status } from "./narrate.js";

/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function statusPanel(table) {
  const element = byId("status");
  const time = clock(table, () => table.room.clocks?.running);
  return () => {
    const { room, picker, lookback } = table;
    const piece = room.standing.turn === null || lookback.isActive ? undefined : room.token(room.standing.turn);
    const looking = `Looking at move ${lookback.shown.ply} of ${room.moves.length}.`;
    const text = lookback.isActive
      ? looking
      : table.awaited?.isSlow
        ? "Sending…"
        : nextPick(room, picker) || status(room);
    refill(element, [text, piece], () => [
      ...(piece ? [token(piece)] : []),
      make("span", { className: "words" }, text),
      time.element,
    ]);
    time.draw();
    element.classList.toggle("over", room.standing.outcome !== null && !lookback.isActive);
    element.classList.toggle("notable", !lookback.isActive && (room.isMyTurn || room.standing.outcome !== null));
    const call = room.owesAnswer ? "Your answer · " : room.isMyTurn ? "Your turn · " : "";
    document.title = `${call}${room.about.name} · Boardroom`;
  };
}

/** @param {Table} table */
export function zoomPanel({ board }) {
  byId("zoom").hidden = !board.zoomable;
  byId("zoom-in").onclick = () => board.zoom(1.6);
  byId("zoom-out").onclick = () => board.zoom(1 / 1.6);
  byId("zoom-play").onclick = () => board.goToPlay();
}
