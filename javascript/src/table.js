// One place at one table: its newest view, and all that its player can do.

import { Feed, isOver } from "./feed.js";
import { Observable } from "./observable.js";
import { childOf, throwIfAborted } from "./waiting.js";

/**
 * @import * as Api from "../types/contract.js"
 * @import { Cardtable } from "./cardtable.js"
 * @import { Call } from "./http.js"
 *
 * @typedef {object} Place All that is needed to come back to a table. Store it, and keep it secret.
 * @property {string} tableId
 * @property {string} token A seat's, or a spectator's.
 * @property {string} [hostToken]
 *
 * @typedef {object} Countdown
 * @property {"start" | "break" | "window" | "turn"} kind
 * @property {string} deadline
 * @property {number} msLeft
 */

const EVENTS_KEPT = 200;

/**
 * An invitation ends when its host leaves. A rematch is everyone's, and goes on without them.
 * @type {(place: Place, view?: Api.TableView) => boolean}
 */
export const closesTable = ({ hostToken }, view) =>
  Boolean(hostToken) && view?.status === "waiting" && !view.rematch_of;

/**
 * Those who asked for a rematch leave the old table once they no longer wait at the new one.
 * @param {Api.TableView} view
 */
export const isRematchClosed = ({ rematch, seats }) =>
  rematch !== undefined && rematch.claimed.every((seat) => seats[seat].left);

/**
 * Its subscribers get the events that are new, which are none if only presence has changed.
 * @extends {Observable<Api.Event[]>}
 */
export class Table extends Observable {
  /** @type {Api.Event[]} The latest events, also from before the table was opened. */
  history = [];
  /** @type {Error | undefined} Why it no longer follows, such as a `Refusal` that `isGone`. */
  error;

  #feed;
  #life;
  #serverAheadMs = 0;
  /** @type {number[] | undefined} */
  #online;

  /**
   * @param {Cardtable} service
   * @param {Place} place
   * @param {AbortSignal} [signal]
   */
  static async open(service, place, signal) {
    const call = { token: place.token, signal };
    const view = await service.request("GET", `/tables/${place.tableId}`, call);
    const table = new Table(service, place, view, signal);
    await table.#feed.pull({ signal });
    table.#feed.run(table.signal).catch((error) => table.#fail(error));
    return table;
  }

  /**
   * @private
   * @param {Cardtable} service
   * @param {Place} place
   * @param {Api.TableView} view
   * @param {AbortSignal} [signal]
   */
  constructor(service, place, view, signal) {
    super();
    this.service = service;
    this.place = place;
    this.view = view;
    this.#life = childOf(signal);
    /** Aborts when the table is closed. */
    this.signal = this.#life.signal;
    this.#feed = new Feed(service, place, view, {
      onUpdate: (update) => this.#take(update),
      onPresence: (online) => {
        this.#online = online;
        this.notify([]);
      },
    });
  }

  get isOver() {
    return isOver(this.view);
  }

  /** Whether a race is open, announced or not. */
  get isRacing() {
    return Boolean(this.view.window_deadline && this.view.options.race);
  }

  /** The seats of the other players who are not connected. */
  get away() {
    const online = this.#online;
    if (!online || this.isOver) return [];
    return this.view.seats
      .filter(({ seat, kind, left }) => kind === "player" && !left && seat !== this.view.you)
      .map(({ seat }) => seat)
      .filter((seat) => !online.includes(seat));
  }

  /** The seats of the other players who have asked for a rematch, and are still here. */
  get rematchAskedBy() {
    const { rematch, seats, you } = this.view;
    return rematch?.claimed.filter((seat) => seat !== you && !seats[seat].left) ?? [];
  }

  /**
   * The clock to show now. A race that the players must notice for themselves has none.
   * @returns {Countdown | undefined}
   */
  get countdown() {
    const { start_deadline, break_deadline, window_deadline, deadline, options } = this.view;
    /** @type {(kind: Countdown["kind"], deadline: string) => Countdown} */
    const until = (kind, deadline) => ({ kind, deadline, msLeft: this.msUntil(deadline) });
    if (start_deadline) return until("start", start_deadline);
    if (break_deadline) return until("break", break_deadline);
    if (window_deadline && options.race_alerts !== false) return until("window", window_deadline);
    return deadline ? until("turn", deadline) : undefined;
  }

  /**
   * By the service's clock, since a phone's can be minutes off.
   * @param {string} deadline
   */
  msUntil(deadline) {
    return Math.max(0, Date.parse(deadline) - Date.now() - this.#serverAheadMs);
  }

  /** Waits for the next change. It throws if the table has gone or is closed. */
  async changed() {
    if (!this.signal.aborted) {
      const wait = childOf(this.signal);
      const unsubscribe = this.subscribe(() => wait.abort());
      await new Promise((resolve) => wait.signal.addEventListener("abort", resolve));
      unsubscribe();
    }
    if (this.error) throw this.error;
    throwIfAborted(this.signal);
  }

  /** Stops following. The seat stays yours. */
  close() {
    this.#life.abort();
  }

  /**
   * Like each action, it resolves once `view` shows what it did.
   * @param {Api.Move} move
   * @param {{version?: number, reaction_ms?: number}} [seen] By default, the newest version.
   */
  move(move, seen) {
    const named = move.id ? { id: move.id } : move;
    return this.#act("moves", { body: { move: named, version: this.view.version, ...seen } });
  }

  /** @returns {Promise<Api.Move>} */
  async hint() {
    return (await this.#call("GET", "/hint")).move;
  }

  /** Ends a break. Once every player is out, it skips to the result. */
  ready() {
    return this.#act("ready");
  }

  resign() {
    return this.#act("resign");
  }

  /** @param {Api.StartRequest} [body] */
  start(body = {}) {
    return this.#act("start", { body, token: this.#controls });
  }

  pause() {
    return this.#act("pause", { token: this.#controls });
  }

  resume() {
    return this.#act("resume", { token: this.#controls });
  }

  /** @param {number} seat */
  async remove(seat) {
    await this.#call("DELETE", `/seats/${seat}`, { token: this.#controls });
  }

  /** Stops following, and gives up the place as `Cardtable.leave` does. */
  async leave() {
    this.close();
    await this.service.leave(this.place, { view: this.view });
  }

  /**
   * Takes a seat at the next table, which starts once every player has.
   * @returns {Promise<Api.TakenSeat & {place: Place}>}
   */
  async rematch() {
    const taken = await this.#call("POST", "/rematch");
    const { hostToken } = this.place;
    return { ...taken, place: { tableId: taken.table.id, token: taken.token, hostToken } };
  }

  /**
   * A page of a finished game, as `seat` or else a spectator saw it.
   * @param {{seat?: number, after?: number}} [query]
   * @returns {Promise<Api.Replay>}
   */
  replay(query) {
    return this.#call("GET", "/replay", { query });
  }

  /** With `shared_controls` a seat's token will do. */
  get #controls() {
    return this.place.hostToken ?? this.place.token;
  }

  /**
   * @param {string} action
   * @param {Call} [call]
   */
  async #act(action, call) {
    const answer = await this.#call("POST", `/${action}`, call);
    await this.#feed.catchUp(answer, this.signal);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {Call} [call]
   */
  #call(method, route, call) {
    const { tableId, token } = this.place;
    const whole = { token, signal: this.signal, ...call };
    return this.service.request(method, `/tables/${tableId}${route}`, whole);
  }

  /** @param {Api.Update} update */
  #take({ table, events, server_time }) {
    this.#serverAheadMs = Date.parse(server_time) - Date.now();
    const kept = this.history.filter((event) => event.version <= table.version);
    this.history = [...kept, ...events].slice(-EVENTS_KEPT);
    if (JSON.stringify(table) === JSON.stringify(this.view) && !events.length) return;
    this.view = table;
    this.notify(events);
  }

  /** @param {Error} error */
  #fail(error) {
    if (this.signal.aborted) return;
    this.error = error;
    this.notify([]);
    this.close();
  }
}
