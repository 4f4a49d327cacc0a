// One page's place in a tournament: how that stands, who this tab is in it, and what it asks of the server.

import { account, onAccountChange } from "../site/account.js";
import { RequestError, request } from "../site/api.js";
import { t } from "../text/translate.js";
import { notify } from "../ui/voice.js";
import { goToBoard, hasBeenTo } from "./doors.js";
import { Feed, followPart } from "./feed.js";
import { forgetGuest, keep, keepGuest, keysOf, setTabGuest, tabGuest } from "./keys.js";
import { CODE_LAPSED } from "./phrases.js";
import { readPart, route } from "./routes.js";

/** @import { Entrant, EntryChange, Part, Slip, Tournament } from "../../protocol.js" */

const NO_SUCH_CODE = t("that code is nobody's in this tournament; check it, or ask the organiser for a new one");

export class Hall {
  /**
   * What draws the page. Each is called after every change.
   * @type {(() => void)[]}
   */
  panels = [];
  /** The private code of the guest whom this tab is. With none, it is the account's, or a watcher's. */
  guest = "";
  /** @type {Part | null | undefined} The guest's part, which is undefined until the server has said. */
  #guestPart;
  /** @type {Part | null | undefined} The same for the account. */
  #accountPart;
  #following = new AbortController();

  /** @param {Tournament} tournament */
  constructor(tournament) {
    this.code = tournament.code;
    this.feed = new Feed(tournament, () => this.draw());
    this.become(tabGuest(this.code));
    onAccountChange(() => this.become(this.guest));
    // Another tab may have entered someone, or forgotten them.
    addEventListener("storage", () => this.#followKeys());
    addEventListener("pageshow", () => this.#followKeys());
  }

  get tournament() {
    return this.feed.tournament;
  }

  get isOrganiser() {
    return Boolean(keysOf(this.code).organiser || this.#accountPart?.organiser);
  }

  /** This tab's part as an entrant: `null` if it has none, and undefined until that is known. */
  get part() {
    const part = this.guest ? this.#guestPart : this.#accountPart;
    return part?.entrant === null ? null : part;
  }

  /** @param {number | null | undefined} id */
  entrant(id) {
    return this.tournament.entrants.find((entrant) => entrant.id === id);
  }

  draw() {
    for (const draw of this.panels) draw();
  }

  /** @param {string} guest A private code that the browser has kept, or nothing. */
  become(guest) {
    const player = account();
    this.guest = guest;
    this.#guestPart = undefined;
    this.#accountPart = player ? this.#accountPart : null;
    setTabGuest(this.code, guest);
    this.#following.abort();
    this.#following = new AbortController();
    const { signal } = this.#following;
    if (guest) followPart(this.code, guest, (part) => this.#hearOfGuest(part), signal);
    if (player) followPart(this.code, player.token, (part) => this.#hearOfAccount(part), signal);
    this.draw();
  }

  /** @param {string} typed A guest's private code, or the organiser's token. */
  async signIn(typed) {
    const token = typed.replace(/\s/g, "");
    // An account's token is not kept as a guest's, which would put it into links.
    if (!/^[\w-]+$/.test(token) || token.startsWith("session-")) throw new Error(NO_SUCH_CODE);
    const part = await readPart(this.code, token).catch((error) => {
      const isUnknown = error instanceof RequestError && ["forbidden", "signed_out"].includes(error.code);
      throw isUnknown ? new Error(NO_SUCH_CODE) : error;
    });
    if (part.organiser) keep(this.code, { organiser: part.token });
    if (part.entrant !== null) keepGuest(this.code, part.token, part.entrant);
    this.become(part.entrant === null ? "" : part.token);
  }

  /** @param {string} name */
  async enterGuest(name) {
    const { token, entrant } = /** @type {Slip} */ (await this.#send("", "POST", "/entries", { name }));
    keepGuest(this.code, token, entrant);
    this.become(token);
  }

  async enterAccount() {
    await this.#send(account()?.token, "POST", "/entries", {});
    this.become("");
  }

  forgetGuest() {
    forgetGuest(this.code, this.guest);
    this.become("");
  }

  /**
   * Changes an entry, as its entrant if this tab is them, and otherwise as the organiser.
   * @param {Entrant} entrant
   * @param {EntryChange} change
   */
  async changeEntry({ id }, change) {
    const isOwn = id === this.part?.entrant && change.name === undefined;
    if (isOwn) await this.#send(this.part?.token, "PATCH", `/entries/${id}`, change);
    else await this.order("PATCH", `/entries/${id}`, change);
  }

  /**
   * Asks for something as the organiser.
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  order(method, path, body) {
    return this.#send(keysOf(this.code).organiser || account()?.token, method, path, body);
  }

  /**
   * Resolves once the page shows what came of it.
   * @param {string | undefined} token
   * @param {string} method
   * @param {string} path
   * @param {object} [body]
   */
  async #send(token, method, path, body) {
    const answer = await request(route(this.code, path), { method, token, body: JSON.stringify(body) });
    await this.feed.refresh();
    return answer;
  }

  #followKeys() {
    const isForgotten = this.guest && !keysOf(this.code).guests.some(({ token }) => token === this.guest);
    if (isForgotten) this.become("");
    else this.draw();
  }

  /** @param {Part | null} part */
  #hearOfGuest(part) {
    if (!part) {
      notify(CODE_LAPSED);
      return this.forgetGuest();
    }
    this.#guestPart = part;
    this.#followRoom();
  }

  /** @param {Part | null} part */
  #hearOfAccount(part) {
    this.#accountPart = part;
    if (part?.organiser) keep(this.code, { organiser: keysOf(this.code).organiser ?? "", owner: account()?.name });
    this.#followRoom();
  }

  #followRoom() {
    const room = this.part?.room;
    if (room && !hasBeenTo(room, this.guest)) goToBoard(room, this.guest);
    this.draw();
  }
}
