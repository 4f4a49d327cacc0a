// A still picture of a game on a grid.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";
import { Camera } from "./camera.js";
import { Painter } from "./painter.js";
import { DARK_MODE } from "./palette.js";
import { Position } from "./position.js";

/** @import { Listing } from "../../protocol.js" */

/**
 * An element that fills whatever square it is put in.
 * @param {Listing} game
 */
export function gridPicture({ name, board, view }) {
  const canvas = make("canvas", { role: "img", ariaLabel: t("A game of {name} in play", { name }) });
  const painter = new Painter(canvas, new Camera(board), Position.of(board, { ...view, last: [] }));
  const paint = () => {
    painter.changeTheme();
    painter.camera.size = canvas.clientWidth;
    if (canvas.clientWidth) painter.paint(canvas.clientWidth, {});
  };
  new ResizeObserver(paint).observe(canvas);
  DARK_MODE.addEventListener("change", paint);
  return canvas;
}
