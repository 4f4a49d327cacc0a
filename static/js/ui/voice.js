// Telling the player things: aloud for a screen reader, and in a passing notice for everyone.

import { byId, make } from "./dom.js";

const NOTICE_MS = 6000;
let timer = 0;
let isNoticeTrue = () => true;

/** @param {string} text */
export function announce(text) {
  const log = byId("announcements");
  if (text.trim()) log.append(make("p", {}, text.trim()));
  if (log.children.length > 10) log.firstElementChild?.remove();
}

/**
 * Shows a notice, which is read out too. With no text, takes it away.
 * @param {string} text
 * @param {() => boolean} [isTrue] For a notice of how things stand: whether they still do.
 */
export function notify(text, isTrue = () => true) {
  isNoticeTrue = isTrue;
  // A new node each time, so that the same refusal twice is heard twice.
  byId("notice").replaceChildren(...(text ? [make("span", {}, text)] : []));
  clearTimeout(timer);
  if (text) timer = setTimeout(() => notify(""), NOTICE_MS + 20 * text.length);
}

export function dropOutdatedNotice() {
  if (!isNoticeTrue()) notify("");
}

/**
 * Takes the notice away if it has this text, which is still read out.
 * @param {string} text
 */
export function withdrawNotice(text) {
  if (byId("notice").textContent !== text) return;
  notify("");
  announce(text);
}

export function forgetSaid() {
  byId("announcements").replaceChildren();
  notify("");
}
