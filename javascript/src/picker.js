// From taps to a move. A pick is opaque: it is only ever compared.

import { Refusal } from "./http.js";
import { Observable } from "./observable.js";

/**
 * @import { Move } from "../types/contract.js"
 * @import { Moments } from "./moments.js"
 */

const TOO_LATE = ["stale_move", "not_your_turn", "game_over", "paused"];

/** Its subscribers hear of every change to the picks, the moments and the table. */
export class Picker extends Observable {
  /** @type {string[]} The picks that have been tapped so far. */
  chosen = [];

  #moments;
  /** @type {Move[]} */
  #sending = [];
  /** @type {Move | undefined} */
  #hint;
  /** @type {number | undefined} */
  #raceShownAt;

  /** @param {Moments} moments */
  constructor(moments) {
    super();
    this.#moments = moments;
    this.#refresh();
    moments.subscribe(() => this.#refresh());
    moments.table.subscribe(() => this.#refresh());
  }

  /** While a move is on its way no other is offered, except that a call in a race cannot wait. */
  get moves() {
    const { moves, table } = this.#moments;
    const mayGo = (/** @type {Move} */ move) =>
      this.#sending.every(({ type }) => table.isRacing && type !== move.type);
    return moves.filter(mayGo);
  }

  get isSending() {
    return this.#sending.length > 0;
  }

  /** The picks that can come next. */
  get next() {
    return this.#nextAfter(this.chosen);
  }

  /** The picks that a tap does something with: those that go on, go back or begin another move. */
  get enabled() {
    return new Set([...this.next, ...this.chosen, ...this.#nextAfter([])]);
  }

  /** The scene's buttons that are to be shown now. */
  get buttons() {
    const { next } = this;
    return this.#scene?.buttons.filter(({ pick, steady }) => steady || next.has(pick)) ?? [];
  }

  /** The scene's prompt, or in the middle of a move what to tap next. */
  get prompt() {
    const { prompt = "", zones = [], buttons = [] } = this.#scene ?? {};
    const next = this.chosen.length ? this.next : new Set();
    /** @type {{pick?: string, pick_prompt?: string}[]} */
    const tappables = [...zones, ...zones.flatMap((zone) => zone.cards), ...buttons];
    const prompts = tappables.filter(({ pick }) => next.has(pick)).map((each) => each.pick_prompt);
    return [...new Set(prompts.filter(Boolean))].join(" ") || prompt;
  }

  /** After `showHint`, the next pick of the hinted move. */
  get hinted() {
    return this.#hint && this.#rest(this.#hint, this.chosen)?.[0];
  }

  /**
   * The move that a tap on `pick` would send.
   * @param {string} pick
   */
  moveAfter(pick) {
    const chosen = this.#chosenWith(pick);
    const needless = this.#needless;
    return this.moves.find((move) => {
      const rest = move.picks?.filter((each) => !chosen.includes(each));
      return this.#rest(move, chosen) && rest?.every((each) => needless.includes(each));
    });
  }

  /**
   * Adds a pick, takes it back, or begins afresh with it. A move that is complete is sent.
   * @param {string} pick
   * @returns {Promise<"ignored" | "chosen" | "sent" | "late">}
   */
  async tap(pick) {
    if (!this.enabled.has(pick)) return "ignored";
    const isTakenBack = this.chosen.includes(pick);
    const move = !isTakenBack && this.moveAfter(pick);
    if (move) return this.#send(move);
    this.chosen = isTakenBack
      ? this.chosen.filter((each) => each !== pick)
      : this.#chosenWith(pick);
    this.#refresh();
    return "chosen";
  }

  clear() {
    this.chosen = [];
    this.notify();
  }

  async showHint() {
    this.#hint = await this.#moments.table.hint().catch(unlessTooLate);
    this.chosen = [];
    this.#refresh();
  }

  get #scene() {
    return this.#moments.current.view.scene;
  }

  /** The picks that nobody need be asked for: a choice that changes nothing, or the only rival. */
  get #needless() {
    const { zones = [], buttons = [] } = this.#scene ?? {};
    const seats = zones.filter(({ kind, pick }) => kind === "seat" && pick);
    const parts = [...buttons.filter(({ arbitrary }) => arbitrary), ...(seats[1] ? [] : seats)];
    return parts.map(({ pick }) => pick);
  }

  /** Drops what is no longer legal, and times a new race. */
  #refresh() {
    const { view, isRacing } = this.#moments.table;
    const isOpen = (/** @type {Move} */ move) => this.#rest(move, this.chosen);
    if (!view.legal_moves.some(isOpen)) this.chosen = [];
    if (!view.legal_moves.some(({ id }) => id === this.#hint?.id)) this.#hint = undefined;
    this.#raceShownAt = isRacing ? (this.#raceShownAt ?? performance.now()) : undefined;
    this.notify();
  }

  /** @param {string} pick */
  #chosenWith(pick) {
    return this.next.has(pick) ? [...this.chosen, pick] : [pick];
  }

  /** @param {string[]} chosen */
  #nextAfter(chosen) {
    return new Set(this.moves.flatMap((move) => this.#rest(move, chosen) ?? []));
  }

  /**
   * What `move` can go on with after `chosen`, or nothing if they do not fit it. Picks go in their
   * order, but the cards of one zone go in any.
   * @param {Move} move
   * @param {string[]} chosen
   */
  #rest({ picks = [] }, chosen) {
    if (!chosen.every((pick) => picks.includes(pick))) return undefined;
    let rest = picks;
    for (const pick of chosen) {
      if (!this.#firstOf(rest).includes(pick)) return undefined;
      rest = rest.filter((other) => other !== pick);
    }
    return this.#firstOf(rest);
  }

  /** @param {string[]} picks */
  #firstOf(picks) {
    const zoneOf = (/** @type {string} */ pick) =>
      this.#scene?.zones.find(({ cards }) => cards.some((card) => card.pick === pick));
    const zone = zoneOf(picks[0]);
    const end = picks.findIndex((pick) => !zone || zoneOf(pick) !== zone);
    return end < 0 ? picks : picks.slice(0, end || 1);
  }

  /** @param {Move} move */
  async #send(move) {
    const { table, current } = this.#moments;
    const reaction_ms = this.#raceShownAt && Math.round(performance.now() - this.#raceShownAt);
    this.#sending.push(move);
    this.#hint = undefined;
    this.#moments.catchUp();
    this.clear();
    try {
      await table.move(move, { version: current.view.version, reaction_ms });
      return "sent";
    } catch (error) {
      return unlessTooLate(error) ?? "late";
    } finally {
      this.#sending = this.#sending.filter((other) => other !== move);
      this.notify();
    }
  }
}

/**
 * @param {unknown} error
 * @returns {undefined}
 */
function unlessTooLate(error) {
  if (!(error instanceof Refusal && TOO_LATE.includes(error.code ?? ""))) throw error;
}
