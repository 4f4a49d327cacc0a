// The dialogs for a seat: sharing a screen, carrying it to another device, standing up, or replacing its player.

import { absenceRule } from "../game/events.js";
import { listGames } from "../site/api.js";
import { seatLink } from "../site/links.js";
import { showSecretLink } from "../site/private-link.js";
import { t } from "../text/translate.js";
import { levelName, seatName, sentence } from "../text/words.js";
import { showDialog, showPage } from "../ui/dialog.js";
import { button, make, onSubmit } from "../ui/dom.js";
import { field, nameInput } from "../ui/fields.js";
import { notify } from "../ui/voice.js";
import { chooseLink } from "./invite.js";

/** @import { Command } from "../../protocol.js" */
/** @import { Table } from "./table.js" */

/**
 * @param {number} seat
 * @param {(name: string) => void} sit
 */
export function askWhoSits(seat, sit) {
  const name = nameInput();
  const warning = make("p", {}, t("It is then played from this screen, and a friend who joins cannot have it."));
  const take = make("button", { className: "primary" }, t("Take it"));
  const title = t("Take the seat of {name} too?", { name: seatName(seat) });
  const { dialog, form } = showDialog(title, [warning, field(t("Name"), name)], (close) => [
    button(t("Cancel"), close),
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
  if (isMine && token) contents.push(option(t("Go on from another device"), () => showSeatLink(table)));
  if (isMine && !token) contents.push(make("p", {}, t("To go on from another device, sign in there.")));
  const isBound = rated && standing.rev > 0;
  if (isMine && !standing.outcome && !isBound) {
    contents.push(
      make("p", { className: "soft" }, t("If you stand up, anyone may take the seat, and a clock runs on.")),
    );
    contents.push(order(t("Stand up, and watch"), { type: "stand", seat }));
  }
  if (!isMine && players[seat].name !== null) {
    contents.push(
      make("p", { className: "soft" }, `${absenceRule(table.room)} ${t("They can take it back from a bot.")}`),
    );
  }
  if (!isMine && permissions?.free.includes(seat))
    contents.push(order(t("Free the seat"), { type: "free", seat, to: "human" }));
  for (const bot of games[0]?.bots.filter((each) => each !== players[seat].kind) ?? []) {
    contents.push(order(t("Give it to the {level} bot", { level: levelName(bot) }), { type: "free", seat, to: bot }));
  }
  const dialog = showPage(t("The seat of {name}", { name: seatName(seat) }), contents, t("Cancel"));
}

/** @param {Table} table */
async function showSeatLink({ connection: { ticket } }) {
  const link = seatLink(await chooseLink(ticket.code), ticket.token);
  const use = t("Scan it or open it on another device, or give it to boardroom join. Whoever has it can play as you.");
  const advice = t("Keep it for a slow game, too: Safari forgets your seats after a week away.");
  const afterword = make("p", { className: "soft" }, advice);
  await showSecretLink(t("Your seat's private link"), link, [make("p", {}, use)], [afterword]);
}
