// A picture of a game whose board is no grid.

import { t } from "../text/translate.js";
import { make } from "../ui/dom.js";

/** @import { Listing } from "../../protocol.js" */

/**
 * An element that fills whatever square it is put in.
 * @param {Listing} game
 */
export function tabletopPicture({ name, board, view }) {
  const frame = make("div", { role: "img", ariaLabel: t("A game of {name} in play", { name }) });
  // The code that draws these is large, and many visitors never scroll to most of them.
  const draw = async () => {
    const { still } = await import("./still.js");
    frame.append(await still(board, view));
  };
  // The frame stays blank if that cannot be fetched, as when the page is being left.
  whenSeen(frame, () => draw().catch(() => {}));
  return frame;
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
