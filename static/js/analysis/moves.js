// The game's moves with their mistakes marked, and the box for typing a move to try.

import { token } from "../board/tokens.js";
import { shortName } from "../game/names.js";
import { t } from "../text/translate.js";
import { byId, inputById, make, onSubmit, refill, reveal } from "../ui/dom.js";
import { markOf } from "./mistakes.js";

/** @import { Mistake } from "../../protocol.js" */
/** @import { Study } from "./study.js" */

/** How many moves are listed on each side of the one on show, so that a long game costs no more than a short one. */
const REACH = 100;

/** @param {Study} study */
export function movesPanel(study) {
  const { record, review } = study;
  const { room } = record;
  const list = byId("moves");
  list.dataset.empty = t("No moves yet");
  const typed = inputById("typed-move");
  /** The indices of the moves that seats made. */
  const chosen = [...room.moves.keys()].filter((index) => !room.chance.has(index));
  /** Where neither a piece nor the order tells who made a move, the list does. */
  const isNamed =
    !room.token(0) && (room.players.length > 2 || chosen.some((index, nth) => room.mover(index) !== nth % 2));
  list.classList.toggle("with-movers", isNamed);
  onSubmit(byId("typed"), () => {
    study.play(typed.value);
    // It stays until the board changes, so that a refused one can be corrected.
    typed.select();
  });

  /**
   * @param {number} index
   * @param {Mistake | undefined} mistake
   */
  function item(index, mistake) {
    const ply = record.stopAfter(index);
    const seat = room.mover(index) ?? 0;
    const piece = room.token(seat);
    const number = make("small", {}, record.numberOf(index));
    const parts = [
      number,
      " ",
      ...(piece ? [token(piece)] : []),
      room.moves[index],
      ...(mistake ? [markOf(mistake)] : []),
      ...(isNamed ? [" ", make("small", { className: "mover" }, shortName(room, seat))] : []),
    ];
    const properties = {
      tabIndex: -1,
      ariaCurrent: ply === study.place.ply ? "step" : null,
      onclick: () => study.go(ply),
    };
    return make("li", {}, make("button", { type: "button", ...properties }, ...parts));
  }

  function items() {
    const mistakes = new Map(review.mistakes.map((mistake) => [mistake.number - 1, mistake]));
    const current = chosen.findLastIndex((index) => index < study.place.ply);
    // An even start keeps the two columns from swapping as the list slides.
    const first = Math.max(0, current - REACH) & ~1;
    return chosen.slice(first, current + REACH).map((index) => item(index, mistakes.get(index)));
  }

  /** @type {Study["place"] | undefined} */
  let drawn;
  return () => {
    refill(list, [study.place.ply, review.mistakes.length], items, list);
    if (drawn === study.place) return;
    drawn = study.place;
    typed.value = "";
    const current = list.querySelector("[aria-current]") ?? list.firstElementChild;
    if (current instanceof HTMLElement) reveal(list, current);
  };
}
