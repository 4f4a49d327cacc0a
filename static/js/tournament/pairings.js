// Who meets whom in each round.

import { roomUrl } from "../site/api.js";
import { t } from "../text/translate.js";
import { button, make } from "../ui/dom.js";
import { aside } from "./forms.js";
import { Latecomers } from "./latecomers.js";
import { halves, isBye, isLive, resultText } from "./phrases.js";
import { askForResult } from "./result-dialog.js";
import { fillRows, nameTag } from "./rows.js";

/** @import { Pairing } from "../../protocol.js" */
/** @import { Section } from "./sections.js" */

/**
 * A pairing's board, names and result.
 * @param {Pairing} pairing
 * @param {number} board
 * @param {number[]} awaited The seats of those who have yet to come.
 */
export function pairingParts(pairing, board, awaited) {
  const { players, entrants, points, advances } = pairing;
  const number = make("span", { className: "number" }, isBye(pairing) ? "" : String(board));
  const isWinner = (/** @type {number} */ seat) =>
    advances === entrants[seat] || (points?.[seat] === Math.max(...(points ?? [])) && new Set(points).size > 1);
  const names = players.map((name, seat) => make("span", { className: isWinner(seat) ? "winner" : "" }, nameTag(name)));
  for (const seat of awaited) {
    names[seat].classList.add("awaited");
    names[seat].append(" ", make("small", {}, t("not here")));
  }
  const result = (/** @type {string} */ text) => make("b", { className: "result" }, text);
  if (players.length > 2) {
    if (points) names.forEach((name, seat) => name.prepend(result(halves(points[seat]))));
    return [number, make("span", { className: "seated" }, ...names)];
  }
  const goesThrough = advances === entrants[0];
  const second =
    names[1] ?? make("span", { className: "soft" }, goesThrough ? t("goes through") : pairing.note || t("bye"));
  const byeResult = goesThrough ? t("bye") : halves(points?.[0] ?? 0);
  const between = result(isBye(pairing) ? byeResult : resultText(pairing));
  return [number, make("span", { className: "opposed" }, names[0], " ", between, " ", second)];
}

/**
 * @param {Pairing} pairing
 * @param {string} id What the links' ids begin with.
 * @param {boolean} isOwn
 */
function gameLinks(pairing, id, isOwn) {
  const { games, real_board } = pairing;
  return games.flatMap(({ room, points }, index) => {
    const isOn = isLive(pairing) && room === pairing.room;
    if (real_board && !points) return [];
    const text = isOn
      ? isOwn
        ? t("Play")
        : t("Watch")
      : games.length > 1
        ? t("Game {index}", { index: index + 1 })
        : t("Game");
    return make("a", { id: `${id}-game-${index}`, className: "button quiet", href: roomUrl(room).href }, text);
  });
}

/** @type {Section} */
export function pairingsSection(hall) {
  const picker = make("select", { ariaLabel: t("Round") });
  const none = aside(t("The pairings come when the first round starts."));
  const list = make("ol", { className: "pairings" });
  const latecomers = new Latecomers(hall.feed, list, () => hall.draw());
  /** @type {number | null} With none, the latest round is on show. */
  let chosen = null;
  /** How many rounds there were at that choice, which lapses when another starts. */
  let chosenAmong = 0;
  picker.onchange = () => {
    chosen = picker.selectedIndex === picker.length - 1 ? null : picker.selectedIndex + 1;
    chosenAmong = picker.length;
    hall.draw();
  };

  /** @param {{ pairing: Pairing, round: number, board: number, awaited: number[], isOwn: boolean, isOrganiser: boolean }} facts */
  function row({ pairing, round, board, awaited, isOwn, isOrganiser }) {
    const id = `board-${board}`;
    const note = make(
      "small",
      { className: pairing.corrected ? "corrected" : "soft" },
      isBye(pairing) ? "" : pairing.note,
    );
    const controls = make("span", { className: "controls" }, note, ...gameLinks(pairing, id, isOwn));
    if (isOrganiser && !isBye(pairing)) {
      const label = pairing.points ? t("Correct") : t("Result");
      const decide = button(label, () => askForResult(hall, round, board));
      controls.append(
        Object.assign(decide, { id: `${id}-result`, ariaLabel: t("{label}, board {board}", { label, board }) }),
      );
    }
    return make("li", { ariaCurrent: isOwn ? "true" : null }, ...pairingParts(pairing, board, awaited), controls);
  }

  return {
    element: make("div", { className: "stack" }, picker, none, list),
    draw(sieve) {
      const { rounds } = hall.tournament;
      if (rounds.length !== chosenAmong) chosen = null;
      const round = chosen ?? rounds.length;
      const numbers = rounds.map((_, index) => index + 1);
      fillRows(picker, numbers, (number) => new Option(t("Round {number}", { number })));
      if (picker.selectedIndex !== round - 1) picker.selectedIndex = round - 1;
      picker.hidden = list.hidden = !round;
      none.hidden = round > 0;
      const { isOrganiser, part } = hall;
      const all = (rounds[round - 1] ?? []).map((pairing, index) => {
        const isOwn = pairing.entrants.includes(part?.entrant ?? -1);
        return { pairing, round, board: index + 1, awaited: latecomers.seatsOf(pairing), isOwn, isOrganiser };
      });
      const ownFirst = all.sort((one, other) => Number(other.isOwn) - Number(one.isOwn));
      fillRows(
        list,
        sieve(ownFirst, ({ pairing }) => pairing.entrants),
        row,
      );
    },
  };
}
