// What is said of the position on show: the line above the board, and the remark with its buttons.

import { status as roomStatus } from "../game/narrate.js";
import { t } from "../text/translate.js";
import { list } from "../text/words.js";
import { button, byId, make, refill, setText } from "../ui/dom.js";
import { perCent } from "./mistakes.js";

/** @import { Mistake } from "../../protocol.js" */
/** @import { Study } from "./study.js" */

/** How many of the latest moves that were tried are named. */
const NAMED = 6;

/** @param {Study} study */
export function status({ room, record, place, isTrying }) {
  const isAtEnd = !isTrying && place.ply === record.stopAt(Infinity);
  if (isAtEnd && record.room.standing.outcome) return roomStatus(record.room);
  const { turn, outcome } = room.standing;
  if (outcome) return roomStatus(room);
  return turn === null ? t("A roll or a deal comes next.") : t("{name} is to move.", { name: record.name(turn) });
}

/** @param {Study} study */
export function remark(study) {
  const { record, place, point, isTrying } = study;
  const move = point?.best;
  const advice = !move ? "" : point.proved ? t("Best is {move}.", { move }) : t("The bot would play {move}.", { move });
  if (isTrying) {
    const moves = place.turns.map(([move]) => move);
    const named = `${moves.length > NAMED ? "… " : ""}${moves.slice(-NAMED).join(", ")}`;
    return `${t("Trying {moves}.", { moves: named })} ${point ? advice : t("Thinking…")}`;
  }
  const mistakes = (point?.mistakes ?? []).map(({ seat, played, blunder, better, with_played, with_better }) =>
    t(
      "{name} played {played}, a {blunder, select, true {blunder} other {mistake}} ({chance}). Better was {better} ({betterChance}).",
      {
        name: record.name(seat),
        played,
        blunder: Boolean(blunder),
        chance: perCent(with_played),
        better,
        betterChance: perCent(with_better),
      },
    ),
  );
  if (mistakes.length) return mistakes.join(" ");
  const played = record.room.moves[place.ply];
  if (played === undefined && record.room.standing.outcome)
    return t("This is the end of the game. Go back, and move on the board to try something else.");
  if (played === undefined)
    return t("The record stops here, but the game is not over. You can play on. {advice}", { advice });
  const together = record
    .playedAt(place.ply)
    .map(({ seat, move }) => t("{move} by {name}", { move, name: record.name(seat) }));
  if (together.length > 1) return t("The game went on with {list}.", { list: list(together) });
  if (played === point?.best) return t("The game went on with {played}, as the bot would have.", { played });
  return t("The game went on with {played}. {advice}", { played, advice });
}

/** @param {Study} study */
export function remarkPanel(study) {
  const text = make("p");
  const answers = make("div", { className: "answers" });
  byId("remark").append(text, answers);
  return () => {
    const { isTrying, record, place } = study;
    const best = study.point?.best;
    const mistakes = isTrying ? [] : (study.point?.mistakes ?? []);
    const isNew = best && !mistakes.length && (isTrying || best !== record.room.moves[place.ply]);
    const [worst] = place.ply === record.stopAt(Infinity) && !isTrying ? study.review.mistakes : [];
    const areTogether = !isTrying && record.playedAt(place.ply).length > 1;
    /** @type {(move: string, seat: number | null) => string} */
    const label = (move, seat) =>
      areTogether && seat !== null
        ? t("Try {move} for {name}", { move, name: record.name(seat) })
        : t("Try {move}", { move });
    const correction = (/** @type {Mistake} */ mistake) =>
      button(label(mistake.better, mistake.seat), () => study.correct(mistake), "primary");
    const buttons = () => [
      ...(isTrying ? [button(t("Back to the game"), () => study.go(study.place.ply), "primary")] : []),
      ...mistakes.map(correction),
      ...(isNew
        ? [button(label(best, study.room.standing.turn), () => study.play(best), isTrying ? "" : "primary")]
        : []),
      ...(worst ? [button(t("Show the worst mistake"), () => study.go(worst.ply))] : []),
    ];
    setText(byId("status"), study.surface.nextPick || status(study));
    setText(text, remark(study));
    refill(answers, [isTrying, mistakes, isNew && best, areTogether, worst?.ply], buttons, byId("graph"));
    byId("remark").classList.toggle("trying", isTrying);
  };
}
