// The dialogs for a seat: sharing a screen, carrying it to another device, standing up, or replacing its player.

import { listGames, secretQrCode } from "../api.js";
import { showDialog, showPage } from "../dialog.js";
import { button, make, onSubmit } from "../dom.js";
import { field, nameInput } from "../fields.js";
import { seatLink } from "../links.js";
import { botName, seatName, sentence } from "../words.js";
import { absenceRule } from "./events.js";
import { chooseLink, copy } from "./invite.js";
import { notify } from "./voice.js";

/** @import { Command } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {number} seat
 * @param {(name: string) => void} sit
 */
export function askWhoSits(seat, sit) {
  const name = nameInput();
  const warning = make("p", {}, "It is then played from this screen, and a friend who joins cannot have it.");
  const take = make("button", { className: "primary" }, "Take it");
  const title = `Take the seat of ${seatName(seat)} too?`;
  const { dialog, form } = showDialog(title, [warning, field("Name", name)], (close) => [
    button("Cancel", close),
    take,
  ]);
  onSubmit(form, () => {
    dialog.close();
    sit(name.value.trim());
  });
}

/**
 * @param {Table} table
 * @param {number} seat
 */
export async function offerChanges(table, seat) {
  const { permissions, players, rated, seats, standing } = table.room;
  const isMine = seats.includes(seat);
  const games = permissions?.give_to_bot.includes(seat)
    ? await listGames().catch((error) => notify(sentence(error)))
    : [];
  if (!games) return;
  /**
   * @param {string} label
   * @param {() => void} action
   */
  const option = (label, action) =>
    button(label, () => {
      dialog.close();
      action();
    });
  const order = (/** @type {string} */ label, /** @type {Command} */ command) =>
    option(label, () => table.send(command));
  const contents = [];
  // Without a token of its own the seat is the account's, whose token must never be in a link.
  const { token } = table.connection.ticket;
  if (isMine && token) contents.push(option("Go on from another device", () => showSeatLink(table)));
  if (isMine && !token) contents.push(make("p", {}, "To go on from another device, sign in there."));
  const isBound = rated && standing.rev > 0;
  if (isMine && !standing.outcome && !isBound) {
    contents.push(make("p", { className: "soft" }, "If you stand up, anyone may take the seat, and a clock runs on."));
    contents.push(order("Stand up, and watch", { type: "stand", seat }));
  }
  if (!isMine && players[seat].name !== null) {
    contents.push(make("p", { className: "soft" }, `${absenceRule(table.room)} They can take it back from a bot.`));
  }
  if (!isMine && permissions?.free.includes(seat))
    contents.push(order("Free the seat", { type: "free", seat, to: "human" }));
  for (const bot of games[0]?.bots.filter((each) => each !== players[seat].kind) ?? []) {
    contents.push(order(`Give it to the ${botName(bot).toLowerCase()}`, { type: "free", seat, to: bot }));
  }
  const dialog = showPage(`The seat of ${seatName(seat)}`, contents, "Cancel");
}

/** @param {Table} table */
async function showSeatLink({ connection: { ticket } }) {
  const link = seatLink(await chooseLink(ticket.code), ticket.token);
  const input = make("input", {
    readOnly: true,
    value: link,
    ariaLabel: "Private link",
    onfocus: () => input.select(),
  });
  const said = make("p", { role: "status" });
  const tell = (/** @type {string} */ text) => (said.textContent = text);
  const image = make("img", { className: "qr", width: 200, height: 200, alt: "QR code of the private link" });
  const dialog = showPage("Your seat's private link", [
    make(
      "p",
      {},
      "Scan it or open it on another device, or give it to boardroom join. Whoever has it can play as you.",
    ),
    make(
      "div",
      { className: "inline-form" },
      input,
      button("Copy", () => copy(input, tell), "primary"),
    ),
    said,
    image,
    make("p", { className: "soft" }, "Keep it for a slow game, too: Safari forgets your seats after a week away."),
  ]);
  try {
    image.src = URL.createObjectURL(await secretQrCode(link));
    dialog.addEventListener("close", () => URL.revokeObjectURL(image.src));
  } catch {
    image.remove();
  }
}
