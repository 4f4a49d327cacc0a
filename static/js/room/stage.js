// What stands around the board: the status line, the tray of pieces, the zoom buttons and the prompt.

import { listGames } from "../api.js";
import { token } from "../board/tokens.js";
import { button, byId, make } from "../dom.js";
import { FRIEND, HERE, setUp } from "../setup.js";
import { count, pieceName, sentence } from "../words.js";
import { offerText, status } from "./narrate.js";
import { announce, notify } from "./voice.js";

/** @import { Table } from "./table.js" */

/**
 * Replaces an element's children only when what they depend on has changed, so that the focus is not lost for nothing.
 * If it is lost all the same, it goes to the board.
 * @param {HTMLElement} element
 * @param {unknown} facts
 * @param {() => (Node | string)[]} children
 */
function refill(element, facts, children) {
  if (element.dataset.facts === JSON.stringify(facts)) return;
  element.dataset.facts = JSON.stringify(facts);
  if (element.contains(document.activeElement)) byId("board").focus({ preventScroll: true });
  element.replaceChildren(...children());
}

/** @param {Table} table */
export function statusPanel(table) {
  const element = byId("status");
  return () => {
    const { room, picker, lookback } = table;
    const piece = room.standing.turn === null || lookback.isActive ? undefined : room.token(room.standing.turn);
    const looking = `Looking at move ${lookback.shown.ply} of ${room.moves.length}.`;
    const text = lookback.isActive
      ? looking
      : picker.needsPiece
        ? `What goes on ${picker.squares.at(-1)}?`
        : status(room);
    refill(element, [text, piece], () => [...(piece ? [token(piece)] : []), text]);
    element.classList.toggle("notable", !lookback.isActive && (room.isMyTurn || room.standing.outcome !== null));
    const call = room.owesAnswer ? "Your answer · " : room.isMyTurn ? "Your turn · " : "";
    document.title = `${call}${room.about.name} · Boardroom`;
  };
}

/** @param {Table} table */
export function trayPanel(table) {
  const [tray, board] = [byId("tray"), byId("board")];
  let [asked, isUsed] = ["", false];
  // On the board, a piece's own key plays it on the cursor's square.
  board.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
    const kind = table.picker.pieces.find(
      (kind) => table.room.board.kinds[kind].label?.toLowerCase() === key.toLowerCase(),
    );
    if (kind === undefined || ctrlKey || metaKey || altKey) return;
    Object.assign(table.picker, { piece: kind, squares: [] });
    table.pickSquare(table.board.position.name(table.board.cursor));
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || document.querySelector("dialog")) return;
    if (tray.contains(document.activeElement)) board.focus();
    table.cancelPick();
  });
  tray.addEventListener("keydown", ({ key, target }) => {
    const sibling = /** @type {const} */ ({ ArrowLeft: "previousElementSibling", ArrowRight: "nextElementSibling" })[
      key
    ];
    const next = sibling && target instanceof Element && target[sibling];
    if (next instanceof HTMLElement) next.focus();
  });

  /** @param {number} kind */
  const pieceButton = (kind) => {
    const piece = table.room.board.kinds[kind];
    const onclick = () => {
      board.focus({ preventScroll: true });
      table.pickPiece(kind);
    };
    return make("button", { type: "button", value: String(kind), ariaLabel: pieceName(piece), onclick }, token(piece));
  };
  return () => {
    const { pieces, buttons, piece, needsPiece, squares } = table.picker;
    refill(tray, [pieces, buttons], () => [
      ...pieces.map(pieceButton),
      ...buttons.map(({ move }) => button(move, () => table.play(move))),
    ]);
    // Once a game has needed the tray it keeps the room for it, so that the page does not jump at every move.
    isUsed ||= tray.children.length > 0;
    tray.classList.toggle("reserved", isUsed && !table.room.standing.outcome);
    for (const each of tray.querySelectorAll("button"))
      each.ariaPressed = each.value ? String(each.value === String(piece)) : null;
    tray.classList.toggle("asking", needsPiece);

    const asking = needsPiece ? String(squares.at(-1)) : "";
    if (asking && asking !== asked) {
      announce(`What goes on ${asking}?`);
      tray.querySelector("button")?.focus({ preventScroll: true });
    }
    asked = asking;
  };
}

/** @param {Table} table */
export function zoomPanel({ board }) {
  byId("zoom").hidden = !board.zoomable;
  byId("zoom").classList.toggle("below", Boolean(board.squares));
  byId("zoom-in").onclick = () => board.zoom(1.6);
  byId("zoom-out").onclick = () => board.zoom(1 / 1.6);
  byId("zoom-play").onclick = () => board.goToPlay();
}

/**
 * The one thing that the player is being asked or offered, if there is any.
 * @param {Table} table
 */
export function promptPanel(table) {
  const element = byId("prompt");
  return () => {
    const [text, actions] = promptFor(table);
    const buttons = () =>
      Object.entries(actions).map(([label, action], index) => button(label, action, index ? "" : "primary"));
    refill(element, [text, Object.keys(actions), table.room.offer?.id], () => [
      ...(text ? [make("p", {}, text)] : []),
      ...buttons(),
    ]);
    element.hidden = !element.children.length;
  };
}

/**
 * @param {Table} table
 * @returns {[string, Record<string, () => void>]}
 */
function promptFor(table) {
  const { room, lookback } = table;
  const { offer, standing } = room;
  if (offer) {
    const answer = (/** @type {"accept" | "decline"} */ type) => () => table.send({ type, offer: offer.id });
    if (room.owesAnswer) return [offerText(room, offer), { Accept: answer("accept"), Decline: answer("decline") }];
    if (!lookback.isActive)
      return [offerText(room, offer), room.seats.includes(offer.by) ? { Withdraw: answer("decline") } : {}];
  }
  if (lookback.isActive) {
    const seek = () => table.send({ type: "seek", ply: table.lookback.shown.ply, rev: table.room.standing.rev });
    const canSeek = room.canSteer && lookback.shown.ply >= room.fixed;
    return [
      "",
      {
        "Back to the game": () => table.look(table.room.standing.ply),
        "New room from here": () => newRoom(table, table.lookback.shown.ply),
        ...(canSeek && { [lookback.shown.ply < standing.ply ? "Undo to here" : "Redo to here"]: seek }),
      },
    ];
  }
  if (standing.paused && room.canSteer) {
    const text = `The bot waits, as a new move would drop the ${count(standing.undone, "undone move")}.`;
    return [text, { "Let it move": () => table.send({ type: "resume" }) }];
  }
  return ["", standing.outcome ? { "New game": () => newRoom(table, null) } : {}];
}

/**
 * Offers a room like this one.
 * @param {Table} table
 * @param {number | null} ply The position to go on from, or none for a new game.
 */
async function newRoom({ room }, ply) {
  const mine = room.seats.length ? room.seats : [room.players.findIndex(({ kind }) => kind === "human")];
  const sitters = room.players.map(({ kind }, seat) => (kind !== "human" ? kind : mine.includes(seat) ? HERE : FRIEND));
  const from = { options: room.options, sitters, save: ply === null ? undefined : room.saveAt(ply) };
  try {
    for (const game of await listGames()) if (game.id === room.about.id) setUp(game, from);
  } catch (error) {
    notify(sentence(error));
  }
}
