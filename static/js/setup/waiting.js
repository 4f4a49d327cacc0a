// What is on show during a search for opponents, and the way into the game that it finds.

import { account } from "../site/account.js";
import { roomUrl } from "../site/api.js";
import { newToken, remember, setTabTicket, usualBot } from "../site/memory.js";
import { t } from "../text/translate.js";
import { clockName, levelName } from "../text/words.js";
import { showDialog } from "../ui/dialog.js";
import { button, enable, make, setText } from "../ui/dom.js";
import { search } from "./search.js";
import { startAgainstBots } from "./start.js";

/** @import { Listing, NewSeek } from "../../protocol.js" */
/** @import { Ticket } from "../site/memory.js" */

/** @param {number} seconds */
const elapsed = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * @param {Ticket} ticket
 * @param {string} title
 */
async function enter(ticket, title) {
  setTabTicket(ticket);
  // Which seat it holds is not known until the room says, and it must not be lost before then.
  remember({ ...ticket, title, seats: [], sit: [], finished: false, time: Date.now() });
  location.assign(roomUrl(ticket.code));
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

/**
 * Resolves only if the search is cancelled, or the player comes back to this page.
 * @param {Listing} game
 * @param {NewSeek} wish
 */
export async function showSearch(game, wish) {
  const player = account();
  const token = player?.token ?? newToken();
  const bot = game.bots.includes(usualBot()) ? usualBot() : game.bots[0];
  const stop = new AbortController();
  let wantsBot = false;

  const looking = t("Looking for {n, plural, one {an opponent} other {# opponents}}…", { n: game.seats - 1 });
  const state = make("strong", { role: "status" }, looking);
  const timer = make("p", { className: "soft", role: "timer" }, elapsed(0));
  const terms = [game.name, wish.clock && clockName(wish.clock), wish.rated ? t("rated") : t("casual")].filter(Boolean);
  const playBot = button(t("Play the {level} bot instead", { level: levelName(bot) }), () => {
    wantsBot = true;
    enable(playBot, false);
    stop.abort();
  });
  const contents = [
    make("div", { className: "searching" }, state, make("p", {}, terms.join(" · ")), timer),
    make("p", { className: "soft" }, t("The game opens by itself. Leaving this page stops the search.")),
    playBot,
  ];
  const cancel = button(t("Cancel"), () => dialog.close());
  const { dialog } = showDialog(t("Searching"), contents, () => [cancel]);
  cancel.focus();
  dialog.addEventListener("close", () => stop.abort());
  addEventListener("pagehide", () => stop.abort(), { signal: stop.signal });
  const began = performance.now();
  const ticking = setInterval(() => setText(timer, elapsed(Math.round((performance.now() - began) / 1000))), 1000);

  try {
    const report = (/** @type {Error | null} */ trouble) =>
      setText(state, trouble ? t("The server is not answering. Trying again…") : looking);
    const code = await search(wish, token, stop.signal, report);
    if (code) {
      setText(state, t("Found. Opening the game…"));
      await enter({ code, token: player ? "" : token, name: player?.name ?? wish.name, watch: true }, game.name);
    } else if (wantsBot) {
      setText(state, t("Starting…"));
      await startAgainstBots(game, bot);
    }
  } finally {
    clearInterval(ticking);
    dialog.close();
  }
}
