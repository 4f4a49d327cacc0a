// What a player must see at once, because the page would otherwise change without a word.

import { eventText, exposure, lostSeatText, moveAt } from "../game/events.js";
import { writer } from "../game/names.js";
import { t } from "../text/translate.js";
import { byId, isInView } from "../ui/dom.js";
import { isSilenced } from "./chat.js";

/** @import { ChatLine, Choice, Command, Message } from "../../protocol.js" */
/** @import { Room } from "../game/state.js" */

/** How much of a line of chat a notice repeats. More would not fit in two lines on a phone. */
const GLIMPSE = 40;

/**
 * The notice for a message that the room has just applied, if it needs one.
 * @param {Room} room
 * @param {Message} message
 * @param {{ command?: Command, lostSeats: number[], choices: Choice[] }} before What was awaiting an answer, what had
 * been lost, and what was on offer.
 */
export function noticeOf(room, message, { command, lostSeats, choices }) {
  if (room.lostSeats.length > lostSeats.length) return lostSeatText(room);
  if (message.type === "chat") return chatNotice(room, message);
  if (message.type === "seated" && message.seen) return exposure(room);
  if (message.type === "update") return discovery(room, message, choices);
  const isOthersTimeout =
    message.type === "vacated" && message.timed_out && ![...room.seats, ...room.lostSeats].includes(message.seat);
  if (message.type === "plans" || message.type === "unpaused" || isOthersTimeout) {
    return eventText(room, message, room.standing.ply);
  }
  if (message.type !== "offer_closed" || message.result === "accepted" || command?.type === "decline") return null;
  return eventText(room, message, room.standing.ply);
}

/**
 * What a player has learnt by their own move, such as a card that they looked at. The game adds that to its text.
 * @param {Room} room
 * @param {Message & { type: "update" }} update
 * @param {Choice[]} choices
 */
function discovery(room, { move, by }, choices) {
  const isOwn = typeof by === "number" && room.seats.includes(by);
  const moves = isOwn && room.hasSecrets ? choices.map((choice) => choice.move) : [];
  const saysMore = moves.some((each) => move?.startsWith(`${each} `)) && !moves.some((each) => each === move);
  return saysMore ? moveAt(room, room.standing.ply) : null;
}

/**
 * The notice for what happened while the connection was lost.
 * @param {Room} old
 * @param {Room} room
 */
export function noticeOfReturn(old, room) {
  if (room.lostSeats.length > old.lostSeats.length) return lostSeatText(room);
  if (old.offer && old.offer.id !== room.offer?.id) return t("The offer is no longer open.");
  const line = room.chat.at(-1);
  const known = old.chat.at(-1);
  return line && (line.text !== known?.text || line.key !== known.key) ? chatNotice(room, line) : null;
}

/**
 * What a screen reader should hear of the moves that were made meanwhile.
 * @param {Room} old
 * @param {Room} room
 */
export const missedMove = (old, room) =>
  room.standing.rev === old.standing.rev ? "" : moveAt(room, room.standing.ply);

/**
 * @param {Room} room
 * @param {ChatLine} line
 */
function chatNotice(room, line) {
  if (isSilenced(line) || isInView(byId("chat-form")) || room.seats.includes(line.seat ?? -1)) return null;
  const letters = [...line.text];
  const text = `${letters.slice(0, GLIMPSE).join("")}${letters.length > GLIMPSE ? "…" : ""}`;
  return t("{writer} says: {text}", { writer: writer(line), text });
}
