// The front page's list of public rooms.

import { request, roomUrl } from "../site/api.js";
import { t } from "../text/translate.js";
import { clockName, list, occupant, playerCount, sentence, spacedCode } from "../text/words.js";
import { byId, make, refill, setText } from "../ui/dom.js";

/** @import { Advert, Listing, Lobby } from "../../protocol.js" */

const REFRESH_MS = 10_000;

/**
 * @param {string} game A game's id, or nothing for all.
 * @param {number} page
 */
const listRooms = (game, page) =>
  /** @type {Promise<Lobby>} */ (request(`api/rooms?${new URLSearchParams({ game, page: String(page) })}`));

/** @param {Advert} room */
function row({ code, name, settings, players, present, clock, rated }) {
  const free = players.filter((player) => player.kind === "human" && player.name === null).length;
  const names = players.flatMap((player, seat) => {
    const isAway = player.name !== null && present?.includes(seat) === false;
    const who = occupant(player, seat);
    return who === null ? [] : isAway ? t("{name} (away)", { name: who }) : who;
  });
  const people = names.length > 4 ? playerCount(names.length) : list(names) || t("nobody yet");
  const facts = [people, clock && clockName(clock), rated && t("rated"), settings, spacedCode(code)];
  const call = make(
    "strong",
    { className: "call" },
    free ? t("Join · {seats, plural, one {# free seat} other {# free seats}}", { seats: free }) : t("Watch"),
  );
  const about = make(
    "span",
    {},
    make("strong", { lang: "en" }, name),
    " ",
    make("span", { className: "soft" }, facts.filter(Boolean).join(" · ")),
  );
  return make("li", {}, make("a", { href: roomUrl(code).href }, about, call));
}

/** @param {Listing[]} games */
export function showLobby(games) {
  const filter = /** @type {HTMLSelectElement} */ (byId("lobby-game"));
  filter.append(...games.map(({ id, name }) => new Option(name, id)));
  let page = 1;
  let asked = 0;

  /** @param {number} wanted */
  async function show(wanted) {
    const turn = ++asked;
    try {
      const { rooms, next } = await listRooms(filter.value, wanted);
      if (turn !== asked) return;
      page = wanted;
      refill(byId("lobby-rooms"), rooms, () => rooms.map(row), filter);
      setText(
        byId("lobby-note"),
        rooms.length ? "" : t("There are none now. To open one, set up a game and make it public."),
      );
      byId("lobby-older").hidden = next === null;
      byId("lobby-newer").hidden = page === 1;
    } catch (error) {
      setText(byId("lobby-note"), sentence(error));
    }
  }
  filter.onchange = () => show(1);
  byId("lobby-older").onclick = () => show(page + 1);
  byId("lobby-newer").onclick = () => show(page - 1);
  setInterval(() => document.hidden || show(page), REFRESH_MS);
  addEventListener("focus", () => show(page));
  show(1);
}
