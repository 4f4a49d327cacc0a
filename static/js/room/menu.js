// The menu of what is seldom needed. The browser opens and closes it, and this puts it beside its button.

import { byId } from "../ui/dom.js";

const GAP = 4;

export function setUpMenu() {
  const menu = byId("menu");
  const opener = byId("more");
  menu.addEventListener("beforetoggle", () => {
    const { top, bottom, right } = opener.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.documentElement;
    const opensUpwards = top > clientHeight - bottom;
    menu.style.right = `${clientWidth - right}px`;
    menu.style.top = opensUpwards ? "auto" : `${bottom + GAP}px`;
    menu.style.bottom = opensUpwards ? `${clientHeight - top + GAP}px` : "auto";
    menu.style.maxHeight = `${Math.max(top, clientHeight - bottom) - 2 * GAP}px`;
  });
  // It closes before the item acts, so that a dialog gives the focus back to the menu's button.
  menu.addEventListener("click", () => menu.hidePopover(), { capture: true });
  menu.addEventListener("focusout", ({ relatedTarget }) => {
    const hasLeft = relatedTarget instanceof Node && relatedTarget !== opener && !menu.contains(relatedTarget);
    if (hasLeft) menu.hidePopover();
  });
  addEventListener("scroll", () => menu.hidePopover());
}
