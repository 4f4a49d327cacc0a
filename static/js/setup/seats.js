// The set-up form's seats.

import { account } from "../site/account.js";
import { t } from "../text/translate.js";
import { botName, seatName } from "../text/words.js";
import { make } from "../ui/dom.js";
import { field, nameInput, select } from "../ui/fields.js";
import { FRIEND, HERE } from "./start.js";

/** @import { Listing } from "../../protocol.js" */

/** A friend who is asked by the name of their account. */
const CHALLENGED = "challenged";

/**
 * Who sits in each seat, what the guests at this screen are called, and who is challenged.
 * @param {Listing} game
 * @param {string[]} first Who sits where to begin with.
 */
export function seatFields(game, first) {
  const kinds = {
    [HERE]: t("At this screen"),
    [FRIEND]: t("A friend"),
    ...(account() && { [CHALLENGED]: t("Challenge by name") }),
    ...Object.fromEntries(game.bots.map((bot) => [bot, botName(bot)])),
  };
  /** @type {ReturnType<typeof newRow>[]} Those of seats that have been taken away are kept, in case they come back. */
  const rows = [];
  let length = 0;
  const shown = () => rows.slice(0, length);
  const element = make("div", { className: "stack" });

  /** @param {number} seat */
  function newRow(seat) {
    const opponent = nameInput();
    // Each seat after the second starts like the one before it.
    /** @type {string} */
    const usual = first[seat] ?? [HERE, FRIEND][seat] ?? sitters()[seat - 1];
    const sitter = select(kinds, usual);
    const name = nameInput();
    const role = game.board.sides?.[seat]?.role;
    const fields = {
      sitter: field(role ? `${seatName(seat)} (${role})` : seatName(seat), sitter),
      name: field(t("{player}’s name", { player: seatName(seat) }), name),
      opponent: field(
        t("{player}’s account", { player: seatName(seat) }),
        opponent,
        t("The name of the player to challenge"),
      ),
    };
    return { sitter, name, opponent, fields };
  }

  /** @returns {string[]} */
  const sitters = () => shown().map(({ sitter }) => (sitter.value === CHALLENGED ? FRIEND : sitter.value));

  /** @param {number} seats */
  function resize(seats) {
    if (seats !== length) {
      length = seats;
      while (rows.length < seats) rows.push(newRow(rows.length));
      element.replaceChildren(...shown().flatMap(({ fields }) => Object.values(fields)));
    }
    const own = sitters().indexOf(HERE);
    shown().forEach(({ sitter, opponent, fields }, seat) => {
      fields.name.hidden = sitter.value !== HERE || seat === own;
      opponent.required = sitter.value === CHALLENGED;
      fields.opponent.hidden = !opponent.required;
    });
  }

  return {
    element,
    resize,
    sitters,
    names: () => shown().map(({ name }) => name.value.trim()),
    challenged: () => shown().flatMap(({ opponent }) => (opponent.required ? [opponent.value.trim()] : [])),
  };
}
