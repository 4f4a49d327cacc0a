// The move list, the buttons that look back through it, and the box for typing a move.

import { columnName } from "../board/position.js";
import { token } from "../board/tokens.js";
import { shortName } from "../game/names.js";
import { t } from "../text/translate.js";
import { byId, enable, inputById, make, onSubmit, reveal } from "../ui/dom.js";

/** @import { Room } from "../game/state.js" */
/** @import { Table } from "./table.js" */

/** How many moves are listed on each side of the one on show, so that a long game costs no more than a short one. */
const REACH = 60;
/** A move with a name before it has a row to itself if it has more characters than this. */
const LONGEST_BESIDE = 6;

/**
 * A move that is legal now, and does not lose if that can be helped.
 * @param {Room} room
 */
export function sampleMove({ board, position: { marks } }) {
  if (marks.anywhere) return columnName(board.columns >> 1) + ((board.rows >> 1) + 1);
  return marks.example ?? (marks.choices?.find((choice) => !choice.loses) ?? marks.choices?.[0])?.move;
}

/** @param {Table} table */
export function movesPanel(table) {
  const list = byId("moves");
  list.dataset.empty = t("No moves yet");
  const typed = inputById("typed-move");
  /** @type {Record<string, () => number>} */
  const steps = {
    first: () => table.room.stepFrom(-1, 1),
    previous: () => table.room.stepFrom(table.lookback.wanted, -1),
    next: () => Math.min(table.room.stepFrom(table.lookback.wanted, 1), lastSeen(table.room)),
    live: () => table.room.standing.ply,
  };
  for (const [id, ply] of Object.entries(steps)) byId(id).onclick = () => table.look(ply());
  document.addEventListener("keydown", (event) => {
    const step = { Home: "first", ArrowLeft: "previous", ArrowRight: "next", End: "live" }[event.key];
    const isTaken = event.target instanceof Element && event.target.closest("input, select, dialog, #board, #tray");
    if (!step || isTaken || event.altKey || event.metaKey || event.ctrlKey) return;
    event.preventDefault();
    table.look(steps[step]());
  });
  const turn = () => `${table.room.standing.ply} ${table.room.myTurn} ${table.planner?.line.length}`;
  /** @type {string | undefined} */
  let submittedAt;
  onSubmit(byId("typed"), () => {
    table.play(typed.value);
    // It stays until the game moves on, so that a refused one can be corrected.
    if (!table.lookback.isActive) submittedAt = turn();
    typed.select();
  });

  /** @type {Map<string, HTMLElement>} The items on the page, by all that decides their look. */
  let items = new Map();
  let drawn = "";
  return () => {
    const { room, lookback } = table;
    const { ply } = lookback.shown;
    const inPlay = table.planner?.room ?? room;
    const sample = sampleMove(inPlay);
    for (const [id, to] of Object.entries(steps)) enable(byId(id), to() !== ply);
    byId("steps").hidden = !room.moves.length;
    if (room.standing.outcome && byId("typed").contains(document.activeElement)) byId("board").focus();
    byId("typed").hidden = !room.seats.length || room.standing.outcome !== null;
    if (submittedAt && submittedAt !== turn()) [typed.value, submittedAt] = ["", undefined];
    typed.placeholder = sample && inPlay.isMyTurn ? t("Type a move, like {sample}", { sample }) : t("Type a move");

    const names = isNamed(room) ? room.players.map((_, seat) => shortName(room, seat)) : [];
    const facts = JSON.stringify([room.standing.rev, ply, room.seats, names]);
    if (facts === drawn) return;
    drawn = facts;
    list.classList.toggle("with-dice", isListedByRoll(room));
    // An even start keeps the two columns from swapping as the list slides.
    const first = Math.max(0, ply - REACH) & ~1;
    const old = items;
    const hadFocus = list.contains(document.activeElement);
    /** @type {HTMLElement | undefined} */
    let current;
    items = new Map();
    room.moves.slice(first, ply + REACH).forEach((move, offset) => {
      const index = first + offset;
      if (continuesRun(room, index + 1)) return;
      const look = [
        index,
        move,
        names[room.mover(index) ?? -1] ?? room.mover(index),
        index + 1 === ply,
        index < room.standing.ply,
      ].join();
      const element = old.get(look) ?? item(table, index, ply);
      items.set(look, element);
      if (index < ply) current = element;
    });
    // Only the items that differ are touched, so that the browser need not lay out the rest again.
    for (const [look, element] of old) if (!items.has(look)) element.remove();
    const wanted = [...items.values()];
    wanted.forEach((element, at) => element.isConnected || list.insertBefore(element, list.children[at] ?? null));
    if (hadFocus && !list.contains(document.activeElement)) list.focus({ preventScroll: true });
    reveal(list, current ?? wanted[0]);
  };
}

/**
 * Whether moves are listed by their player's name, as at a card table, where no piece stands for a seat.
 * @param {Room} room
 */
const isNamed = (room) => room.board.layout === "cloth";

/**
 * Whether each row is a roll and then the move that was made with it.
 * @param {Room} room
 */
const isListedByRoll = (room) => room.chance.has(0) && !room.about.secrets && !isNamed(room);

/**
 * What stands before a move in the list. Where one number is for a pair, the second has none.
 * @param {Room} room
 * @param {number} index
 */
function moveNumber({ board: { pairs_after } }, index) {
  if (typeof pairs_after !== "number") return String(index + 1);
  const count = index + pairs_after;
  return count % 2 && index ? "" : String(Math.floor(count / 2) + 1);
}

/**
 * The last ply that can be looked at. An undone move may never have been seen.
 * @param {Room} room
 */
const lastSeen = (room) => (room.hasSecrets ? room.standing.ply : room.moves.length);

/**
 * Whether a move is listed with the one before it, as the cards of a deal are.
 * @param {Room} room
 * @param {number} index
 */
const continuesRun = ({ chance, standing, moves }, index) =>
  chance.has(index) &&
  chance.has(index - 1) &&
  index !== standing.ply &&
  moves[index].split(" ")[0] === moves[index - 1].split(" ")[0];

/**
 * @param {Table} table
 * @param {number} index
 * @param {number} shown The ply on show.
 */
function item(table, index, shown) {
  const { room } = table;
  const seat = room.mover(index);
  const isPaired = typeof room.board.pairs_after === "number";
  const piece = isPaired ? undefined : room.token(seat ?? -1);
  let run = 1;
  while (continuesRun(room, index + 1 - run)) run++;
  const isUndone = index >= room.standing.ply;
  const properties = {
    tabIndex: -1,
    ariaCurrent: index + 1 === shown ? "step" : null,
    onclick: () => table.look(room.stepFrom(index, 1)),
  };
  const move = run > 1 ? `${room.moves[index].split(" ")[0]} × ${run}` : room.moves[index];
  const text = make("span", { className: isUndone ? "undone" : "" }, move);
  const label = isNamed(room) && seat !== null ? shortName(room, seat) : moveNumber(room, index);
  const parts = [make("small", {}, label), " ", ...(piece ? [token(piece)] : []), text];
  if (isUndone) parts.push(make("span", { className: "unseen" }, " (undone)"));
  const isLong = isNamed(room) && move.length > LONGEST_BESIDE;
  const className =
    seat === null ? `chance${run > 1 ? " run" : ""}` : isLong ? "long" : isPaired && seat ? "second" : "";
  return make("li", { className }, make("button", { type: "button", ...properties }, ...parts));
}
