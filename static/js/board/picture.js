// A still picture of a game.

import { make } from "../dom.js";
import { t } from "../translate.js";
import { Camera } from "./camera.js";
import { Painter } from "./painter.js";
import { DARK_MODE } from "./palette.js";
import { Position } from "./position.js";

/** @import { Listing } from "../../protocol.js" */

/**
 * An element that fills whatever square it is put in.
 * @param {Listing} game
 */
export function picture({ name, board, view }) {
  const description = { role: "img", ariaLabel: t("A game of {name} in play", { name }) };
  if (board.layout) {
    const frame = make("div", description);
    // The code that draws these is large, and many visitors never scroll to most of them.
    const draw = async () => {
      const { still } = await import("../tabletop/still.js");
      frame.append(await still(board, view));
    };
    // The frame stays blank if that cannot be fetched, as when the page is being left.
    whenSeen(frame, () => draw().catch(() => {}));
    return frame;
  }
  const canvas = make("canvas", description);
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

/**
 * Acts once, when an element first comes on to the screen.
 * @param {Element} element
 * @param {() => void} action
 */
function whenSeen(element, action) {
  const observer = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    observer.disconnect();
    action();
  });
  observer.observe(element);
}
