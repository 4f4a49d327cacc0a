// When the room makes a sound, and the switch that silences it.

import { stored } from "../site/site.js";
import { t } from "../text/translate.js";
import { clockReading } from "../text/words.js";
import { byId, setText } from "../ui/dom.js";
import { notify } from "../ui/voice.js";
import { URGENT_MS } from "./clocks.js";
import { play, wakeAudio } from "./tones.js";

/** @import { Room } from "../game/state.js" */
/** @import { Table } from "./table.js" */
/** @import { Sound } from "./tones.js" */

/** A sound is not repeated sooner than this, so that a burst of moves is heard as one. */
const REST_MS = 120;

let isOn = stored("localStorage", "sound") !== false;
/** @type {Map<Sound, number>} */
const lastPlayed = new Map();

/** @param {Sound} name */
function sound(name) {
  const now = performance.now();
  if (!isOn || now - (lastPlayed.get(name) ?? -Infinity) < REST_MS) return;
  lastPlayed.set(name, now);
  play(name);
}

/** @param {Table} table */
export function soundsPanel(table) {
  setUpSwitch();
  const watchClock = lowTimeWarning(table);
  let before = momentOf(table);
  return () => {
    const now = momentOf(table);
    // After a reconnection the room is a new one, and what was missed is no news to ring for.
    if (now.room === before.room) for (const name of soundsBetween(before, now)) sound(name);
    before = now;
    watchClock();
  };
}

/** @param {Table} table */
function momentOf({ room, awaited, lookback }) {
  const { ply, outcome } = room.standing;
  const sentMove = awaited?.command.type === "move" ? awaited : null;
  return { room, ply, outcome, sentMove, isMyTurn: room.isMyTurn, isLookingBack: lookback.isActive };
}

/**
 * @param {ReturnType<typeof momentOf>} before
 * @param {ReturnType<typeof momentOf>} now
 * @returns {Generator<Sound>}
 */
function* soundsBetween(before, now) {
  const { room, outcome } = now;
  // The player's own move is heard as it is made, and not again when the room tells of it.
  const isSent = now.sentMove !== null && now.sentMove !== before.sentMove;
  const hasArrived = now.ply > before.ply && !before.sentMove;
  if (isSent || (hasArrived && !now.isLookingBack)) yield "move";
  if (now.isMyTurn && !before.isMyTurn) yield "turn";
  if (outcome && !before.outcome) yield outcome.winners.some((seat) => room.seats.includes(seat)) ? "win" : "end";
}

/**
 * Sounds as the player's own clock runs down into its last seconds.
 * @param {Table} table
 */
function lowTimeWarning(table) {
  let timer = 0;
  return () => {
    const { room } = table;
    clearTimeout(timer);
    const wait = timeOnShow(room) - URGENT_MS;
    // A timer cannot wait for weeks, and any news from the room sets it again.
    if (wait > 0 && wait < 2 ** 31) timer = setTimeout(() => room.isTimeKnown && sound("lowTime"), wait);
  };
}

/**
 * What this page's running clock reads, in milliseconds.
 * @param {Room} room
 */
function timeOnShow(room) {
  const seat = room.seats.find((seat) => room.isClockRunning(seat) && !room.onVacation.includes(seat));
  if (seat === undefined) return Infinity;
  return clockReading(room.seatClocks[seat] ?? room.clock, room.timeLeft(seat) ?? Infinity)[0];
}

function setUpSwitch() {
  const label = () => setText(byId("sound-label"), isOn ? t("Turn sound off") : t("Turn sound on"));
  const wake = () => isOn && wakeAudio();
  const toggle = () => {
    isOn = !isOn;
    stored("localStorage", "sound", isOn);
    label();
    wake();
    notify(isOn ? t("Sound is on.") : t("Sound is off."));
    sound("move");
  };
  byId("sound").onclick = toggle;
  addEventListener("keydown", (event) => {
    const isTyping = event.target instanceof Element && event.target.closest("input, select, dialog");
    const isTaken = event.defaultPrevented || event.repeat || event.altKey || event.ctrlKey || event.metaKey;
    if (event.key.toLowerCase() === "m" && !isTyping && !isTaken) toggle();
  });
  addEventListener("storage", () => {
    isOn = stored("localStorage", "sound") !== false;
    label();
  });
  for (const type of ["pointerup", "keydown"]) addEventListener(type, wake, { capture: true });
  label();
  wake();
}
