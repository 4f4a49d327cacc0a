// One small board, with its players and their clocks.

import { Camera } from "../board/camera.js";
import { Painter } from "../board/painter.js";
import { DARK_MODE } from "../board/palette.js";
import { Position } from "../board/position.js";
import { token } from "../board/tokens.js";
import { roomUrl } from "../site/api.js";
import { t } from "../text/translate.js";
import { clockFace, clockReading, scoresOf } from "../text/words.js";
import { make, refill, setText } from "../ui/dom.js";
import { aside } from "./forms.js";
import { nameTag } from "./rows.js";

/** @import { Glimpse, TimeControl } from "../../protocol.js" */

export class Tile {
  #title = make("strong");
  #picture = make("div", { className: "picture", ariaHidden: "true" });
  #players = make("div", { className: "sitters" });
  /** What the picture was last made from. */
  #pictured = "";

  /** @param {string} room */
  constructor(room) {
    this.element = make("li", {}, make("a", { href: roomUrl(room).href }, this.#title, this.#picture, this.#players));
  }

  /**
   * @param {Glimpse} glimpse
   * @param {string[]} names
   * @param {number} board
   * @param {TimeControl | null} clock
   */
  draw(glimpse, names, board, clock) {
    setText(this.#title, t("Board {board}", { board }));
    const lines = names.map((name, seat) => ({ name, ...seatFacts(glimpse, seat, clock) }));
    refill(this.#players, lines, () => lines.map(line));
    this.#drawPicture(glimpse);
  }

  /** @param {Glimpse} glimpse */
  async #drawPicture(glimpse) {
    const side = this.#picture.clientWidth;
    const facts = JSON.stringify([glimpse.rev, side, DARK_MODE.matches]);
    if (!side || facts === this.#pictured) return;
    this.#pictured = facts;
    const picture = await pictureOf(glimpse, side).catch(() => aside(t("Open the game to see it.")));
    if (facts === this.#pictured) this.#picture.replaceChildren(picture);
  }
}

/**
 * @param {Glimpse} glimpse
 * @param {number} side In CSS pixels.
 */
async function pictureOf({ board, view }, side) {
  if (!view) return aside(t("Open the game to see it."));
  if (board.layout) return (await import("../tabletop/still.js")).still(board, view);
  const painter = new Painter(make("canvas"), new Camera(board), Position.of(board, view));
  painter.camera.size = side;
  painter.paint(side, {});
  return painter.canvas;
}

/**
 * @param {Glimpse} glimpse
 * @param {number} seat
 * @param {TimeControl | null} clock
 */
function seatFacts({ board, view, clocks, to_move, awaited }, seat, clock) {
  const left = clocks?.left[seat];
  const facts = [view && scoresOf(view)?.[seat], left !== undefined && clockFace(clockReading(clock, left)[0])];
  return {
    piece: board.kinds[board.sides?.[seat]?.token ?? -1],
    isToMove: to_move.includes(seat),
    state: awaited.includes(seat) ? t("not here") : facts.filter((fact) => fact === 0 || fact).join(" · "),
  };
}

/** @param {ReturnType<typeof seatFacts> & { name: string }} facts */
function line({ name, piece, isToMove, state }) {
  const turn = isToMove ? make("span", { className: "unseen" }, ` ${t("to move")} `) : " ";
  return make(
    "p",
    { className: isToMove ? "to-move" : "" },
    piece ? token(piece) : "",
    nameTag(name),
    turn,
    make("small", {}, state),
  );
}
