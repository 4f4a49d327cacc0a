// The position on show, and the moves that are being tried in it. The board takes this for a room's table.

import { Position } from "../board/position.js";
import { Room } from "../game/state.js";
import { t } from "../text/translate.js";
import { sentence } from "../text/words.js";
import { announce, notify } from "../ui/voice.js";
import { askAnalysis, searchPersistently } from "./ask.js";
import { GameRecord } from "./record.js";
import { remark, status } from "./remark.js";
import { Review } from "./review.js";

/** @import { Command, Message, Mistake, Outline, Pick, Point, Source, Variation } from "../../protocol.js" */
/** @import { MakeSurface } from "../surface/surfaces.js" */

/**
 * A position: the game's after so many moves, and then those that have been tried, each with the chance that followed.
 * @typedef {{ ply: number, turns: string[][] }} Place
 */

/** A room that can be seen from either side, whoever is to move. */
class OpenRoom extends Room {
  isReversed = false;

  get isTurned() {
    return this.isReversed;
  }
}

export class Study {
  /**
   * What draws the page. Each is called after every change.
   * @type {(() => void)[]}
   */
  panels = [];
  /** @type {Place} */
  place;
  /**
   * Where the reader is heading, with any move to try there. One question about that is out at a time.
   * @type {Place & { play?: string } | null}
   */
  #wanted = null;
  /**
   * What has been found of the place, if the review does not cover it.
   * @type {Point | undefined}
   */
  #found;
  #search = new AbortController();
  awaited = null;
  connection = { isUp: true, send: (/** @type {Command} */ command) => this.send(command) };

  /**
   * @param {Source} game
   * @param {Outline} outline
   * @param {MakeSurface} makeSurface
   */
  constructor(game, outline, makeSurface) {
    this.game = game;
    this.record = new GameRecord(outline);
    this.review = new Review(game, () => this.draw());
    this.room = new OpenRoom(this.record.welcome);
    this.place = { ply: this.record.stopAt(Infinity), turns: [] };
    this.surface = makeSurface(this);
  }

  get lookback() {
    return { isActive: false, shown: { position: this.room.position, ply: this.place.ply } };
  }

  /** The place that is on show, or soon will be. */
  get destination() {
    return this.#wanted ?? this.place;
  }

  get isTrying() {
    return this.place.turns.length > 0;
  }

  /** What is known of the place on show. */
  get point() {
    return (this.isTrying ? undefined : this.review.at(this.place.ply)) ?? this.#found;
  }

  /** The best move, which the board lights. */
  get givenHint() {
    const move = this.point?.best;
    const picks = this.room.position.marks.choices?.find((choice) => choice.move === move)?.picks;
    return move ? { move, picks: picks ?? [move] } : null;
  }

  draw() {
    this.surface.draw();
    for (const draw of this.panels) draw();
  }

  /**
   * @param {number} ply
   * @param {string[][]} turns
   */
  go(ply, turns = []) {
    this.#headFor({ ply, turns });
  }

  /**
   * Tries a move. The one that was played in the game leads on through the game, with the dice that it had.
   * @param {string} move
   */
  play(move) {
    if (this.#wanted) return notify(t("The board is about to change, so that was not tried."));
    const { ply } = this.place;
    const next = this.record.stopAfter(ply);
    const { moves, chance } = this.record.room;
    const isAlone = ply + 1 === next || chance.has(ply + 1);
    if (!this.isTrying && move === moves[ply] && isAlone) this.go(next);
    else this.#headFor({ ...this.place, play: move });
  }

  /**
   * Tries the better move of a mistake that was made here. Lower seats that moved at the same time do as they did.
   * @param {Mistake} mistake
   */
  correct({ number, better }) {
    const { ply } = this.place;
    const turns = this.record.room.moves.slice(ply, number - 1).map((move) => [move]);
    this.#headFor({ ply, turns, play: better });
  }

  mayPoint() {
    if (!this.room.isMyTurn) notify(t("The game is over here. Go back a move or more to try another."));
    return this.room.isMyTurn;
  }

  /**
   * Puts one of the board's questions about a move in the making.
   * @param {Command} command
   */
  async send(command) {
    if (command.type !== "draft" && command.type !== "explain") return;
    const { place } = this;
    const question = { type: command.type, ply: place.ply, tried: place.turns.flat(), picks: command.picks };
    const answer = await askAnalysis(this.game, question).catch((error) => {
      notify(sentence(error));
      return { type: "error", id: command.type };
    });
    if (place === this.place) this.surface.hear(/** @type {Message} */ (answer), []);
    this.draw();
  }

  /** @param {Place & { play?: string }} place */
  async #headFor(place) {
    const isUnderWay = this.#wanted !== null;
    this.#wanted = place;
    notify("");
    while (!isUnderWay && this.#wanted) {
      /** @type {Place & { play?: string }} */
      const wanted = this.#wanted;
      const { ply, turns, play = null } = wanted;
      try {
        const answer = await askAnalysis(this.game, { type: "position", ply, tried: turns.flat(), play });
        this.#show(wanted, /** @type {Variation} */ (answer));
      } catch (error) {
        notify(sentence(error));
      }
      if (this.#wanted === wanted) this.#wanted = null;
      this.draw();
    }
  }

  /**
   * @param {Place} place
   * @param {Variation} variation
   */
  #show({ ply, turns }, { tried, standing, view }) {
    const { room } = this;
    const latest = tried.slice(turns.flat().length);
    this.place = { ply, turns: latest.length ? [...turns, latest] : turns };
    room.standing = standing;
    room.position = Position.of(room.board, view);
    // A card table turns to whoever is to move, so that their hand can be played from.
    if (!room.about.secrets) room.seats = [...room.players.keys()];
    else room.seats = room.awaited;
    this.surface.cancelPick();
    this.#examine();
    if (this.#wanted?.ply !== ply) return;
    history.replaceState(history.state, "", `#move=${ply}`);
    announce(`${status(this)} ${remark(this)}`);
  }

  /** Asks for the chances in a position that the review will not come to. */
  async #examine() {
    const { place, review } = this;
    this.#found = undefined;
    this.#search.abort();
    const { signal } = (this.#search = new AbortController());
    const wasSkipped = place.ply < (review.points.at(-1)?.ply ?? 0) && !review.at(place.ply);
    if (!this.isTrying && !wasSkipped) return;
    const ask = () => askAnalysis(this.game, { type: "chances", ply: place.ply, tried: place.turns.flat() }, signal);
    try {
      const point = /** @type {Point} */ (await searchPersistently(ask, () => signal.throwIfAborted()));
      if (!signal.aborted) this.#found = point;
      this.draw();
    } catch (error) {
      if (!signal.aborted) notify(sentence(error));
    }
  }
}
