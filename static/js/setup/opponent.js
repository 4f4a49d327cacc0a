// The form for a game against whoever else wants one, or against a player by name.

import { account, signInUrl } from "../site/account.js";
import { setUsualName, usualName } from "../site/memory.js";
import { stored } from "../site/site.js";
import { rich, t } from "../text/translate.js";
import { DAY_SECONDS, clockName } from "../text/words.js";
import { attempt } from "../ui/attempt.js";
import { showDialog } from "../ui/dialog.js";
import { button, make, onSubmit } from "../ui/dom.js";
import { checkbox, field, nameInput, select } from "../ui/fields.js";
import { FRIEND, HERE, start } from "./start.js";
import { showSearch } from "./waiting.js";

/** @import { Listing, TimeControl } from "../../protocol.js" */

/**
 * There are few, since only those who choose the same one are paired.
 * @type {Record<string, TimeControl>}
 */
const SPEEDS = {
  Bullet: { bank: 60, increment: 1 },
  Blitz: { bank: 300, increment: 3 },
  Rapid: { bank: 600, increment: 5 },
  Classical: { bank: 1800, increment: 20 },
  Daily: { per_move: DAY_SECONDS },
  Slow: { per_move: 3 * DAY_SECONDS },
};

/** @type {Record<string, string>} */
const SPEED_NAMES = {
  Bullet: t("Bullet"),
  Blitz: t("Blitz"),
  Rapid: t("Rapid"),
  Classical: t("Classical"),
  Daily: t("Daily"),
  Slow: t("Slow"),
};

// eslint-disable-next-line words/bare-english -- It is a key of the two above.
const USUAL_SPEED = "Rapid";

/** @typedef {{ game?: string, speed?: string, rated?: boolean, opponent?: string }} Draft */

/** @returns {Draft} What was last asked for in this browser. */
export const usualWish = () => stored("localStorage", "wish") ?? {};

/**
 * A field for the name in each of the other seats. Only the first must be filled.
 * @param {string} first
 */
function opponentFields(first) {
  const element = make("div", { className: "stack" });
  const inputs = [nameInput(first)];

  /** @param {number} length None, if the opponents are to be strangers. */
  function resize(length) {
    while (inputs.length < length) inputs.push(Object.assign(nameInput(), { placeholder: t("Anyone with the link") }));
    inputs[0].required = true;
    const label = (/** @type {number} */ index) =>
      index ? t("Opponent {index}", { index: index + 1 }) : t("Their name");
    element.replaceChildren(...inputs.slice(0, length).map((input, index) => field(label(index), input)));
    element.hidden = length === 0;
  }
  const names = () => inputs.flatMap((input) => (input.isConnected && input.value.trim()) || []);
  return { element, resize, names };
}

/**
 * Opens a room with seats kept for these players. The challenger's own seat is drawn by lot.
 * @param {Listing} game
 * @param {{ clock: TimeControl, rated: boolean, public: boolean, challenge: string[] }} terms
 * @param {AbortSignal} cancel
 */
async function challenge(game, terms, cancel) {
  if (!terms.challenge.length) throw new Error(t("give the name of the player to challenge"));
  const own = Math.floor(Math.random() * game.seats);
  const sitters = Array.from({ length: game.seats }, (_, seat) => (seat === own ? HERE : FRIEND));
  await start({ title: game.name, settings: { game: game.id, absent: "wait", ...terms }, sitters, cancel });
}

/**
 * @param {Listing[]} offered
 * @param {Draft} [draft] What the form starts with, in place of the usual.
 */
export function chooseOpponent(offered, draft = {}) {
  const first = { game: "", speed: USUAL_SPEED, rated: true, opponent: "", ...usualWish(), ...draft };
  const isGuest = !account();
  const games = offered.filter(({ seats }) => seats > 1);
  const speeds = Object.entries(SPEEDS).map(([name, clock]) => [name, `${SPEED_NAMES[name]}: ${clockName(clock)}`]);
  const gameChoice = select(Object.fromEntries(games.map(({ id, name }) => [id, name])), first.game);
  const speed = select(Object.fromEntries(speeds), first.speed);
  const rated = make("input", { type: "checkbox", checked: first.rated && !isGuest });
  const against = select({ anyone: t("Anyone"), named: t("A player, by name") }, first.opponent ? "named" : "anyone");
  const opponents = opponentFields(first.opponent);
  const listed = checkbox();
  const listedField = field(
    t("Public"),
    listed,
    t("Listed on the front page and in the archive. If not, the game is private"),
  );
  const name = nameInput(usualName());
  const submit = make("button", { className: "primary" });
  const chosenGame = () => games.find(({ id }) => id === gameChoice.value) ?? games[0];

  const link = (/** @type {(string | Node)[]} */ text) => make("a", { href: signInUrl().href }, ...text);
  const signIn = rich("<link>Sign in</link> for rated games, and to challenge a player.", { link });
  const forGuests = [field(t("Your name"), name), make("p", {}, ...signIn)];
  const forPlayers = [
    field(t("Rated"), rated, t("It has no hints and no undo")),
    field(t("Against"), against),
    opponents.element,
    listedField,
  ];
  const contents = [
    field(t("Game"), gameChoice),
    field(t("Speed"), speed, t("Minutes each, plus seconds for each move")),
    ...(isGuest ? forGuests : forPlayers),
  ];
  const title = first.opponent ? t("Challenge a player") : t("Find an opponent");
  const { dialog, form, problem } = showDialog(title, contents, (close) => [button(t("Cancel"), close), submit]);
  form.classList.add("short-labels");
  const cancel = new AbortController();
  dialog.addEventListener("close", () => cancel.abort());

  let isListingChosen = false;
  listed.oninput = () => (isListingChosen = true);
  const follow = () => {
    const isChallenge = against.value === "named";
    opponents.resize(isChallenge ? chosenGame().seats - 1 : 0);
    listedField.hidden = !isChallenge;
    if (!isListingChosen) listed.checked = rated.checked;
    submit.textContent = isChallenge ? t("Challenge") : t("Search");
  };
  gameChoice.onchange = against.onchange = rated.onchange = follow;
  follow();

  const send = async () => {
    const game = chosenGame();
    const terms = { clock: SPEEDS[speed.value], rated: rated.checked };
    stored("localStorage", "wish", { game: game.id, speed: speed.value, ...(!isGuest && { rated: rated.checked }) });
    if (against.value === "named") {
      return challenge(game, { ...terms, public: listed.checked, challenge: opponents.names() }, cancel.signal);
    }
    if (isGuest) setUsualName(name.value.trim());
    await showSearch(game, { game: game.id, ...terms, name: isGuest ? name.value.trim() : "" });
  };
  onSubmit(form, () => attempt(submit, t("Starting…"), problem, send));
}
