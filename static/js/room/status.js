// The status line.

import { token } from "../board/tokens.js";
import { outOfTouchText, status } from "../game/narrate.js";
import { t } from "../text/translate.js";
import { byId, make, refill } from "../ui/dom.js";
import { clock } from "./clocks.js";

/** @import { Room } from "../game/state.js" */
/** @import { Table } from "./table.js" */

/** @param {Table} table */
export function statusPanel(table) {
  const element = byId("status");
  const time = clock(table, () => shownClock(table.room));
  return () => {
    const { room, surface, lookback, planner } = table;
    const { inFocus } = planner?.room ?? room;
    const warning = outOfTouchText(room);
    const piece = inFocus === null || lookback.isActive || warning ? undefined : room.token(inFocus);
    const usual = planner?.status ?? `${status(room)} ${table.premove.text}`.trim();
    // A card can stay raised from one turn to the next, so whose turn it is must show too.
    const next = typeof surface.aimed === "number" ? `${usual} ${surface.nextPick}` : surface.nextPick || usual;
    const looking = t("Looking at move {ply} of {count}.", { ply: lookback.shown.ply, count: room.moves.length });
    const sending = table.awaited?.isSlow && room.isInTouch ? t("Sending…") : "";
    const text = sending || warning || (lookback.isActive ? looking : next);
    refill(element, [text, piece], () => [
      ...(piece ? [token(piece)] : []),
      make("span", { className: "words" }, text),
      time.element,
    ]);
    time.draw();
    byId("board").classList.toggle("supposed", planner !== null);
    element.classList.toggle("warning", text === warning);
    element.classList.toggle("over", room.standing.outcome !== null && !lookback.isActive);
    element.classList.toggle("notable", !lookback.isActive && (room.isMyTurn || room.standing.outcome !== null));
    const call = room.owesAnswer ? t("Your answer") : room.isMyTurn && t("Your turn");
    document.title = [call, room.about.name, "Boardroom"].filter(Boolean).join(" · ");
  };
}

/**
 * Two players have their clocks at the board. Among more, one that is running is repeated here, this page's own first.
 * @param {Room} room
 */
function shownClock(room) {
  if (room.players.length <= 2) return null;
  return room.seats.find((seat) => room.isClockRunning(seat)) ?? room.clocks?.running;
}
