// One place at one table: the newest view, the events that led to it, and the way to move.

import { setServerTime } from "./clock.js";
import { tableApi } from "./endpoints.js";
import { follow } from "./stream.js";

const VERSIONS_RECALLED = 30;
const EVENTS_KEPT = 200;

export class Session {
  table;
  history = [];
  /** Called after every change, with the events that happened while the player was here. */
  onChange = () => {};

  #signal;
  #arrivedAt;
  #heardUpTo;

  static async open(place, signal) {
    const api = tableApi(place, signal);
    return new Session(api, await api.view(), signal);
  }

  constructor(api, table, signal) {
    this.api = api;
    this.table = table;
    this.#signal = signal;
    this.#arrivedAt = table.version;
    this.#heardUpTo = Math.max(0, table.version - VERSIONS_RECALLED);
  }

  /** Keeps the view fresh until the game is over and someone has asked for another. */
  async follow() {
    await follow(this.api, {
      after: () => this.#heardUpTo,
      signal: this.#signal,
      onUpdate: (update, isFirstOfConnection) => {
        if (isFirstOfConnection && update.table.version < this.#heardUpTo) this.#rollBack(update);
        this.#accept(update);
      },
    });
    while (!this.table.rematch) this.#accept(await this.api.awaitRematch(this.#heardUpTo));
  }

  /** The version makes the server refuse a move whose moment has passed, however late it lands. */
  async play(move, reactionMs) {
    const { version } = this.table;
    const update = await this.api.move({ move, version, reaction_ms: reactionMs });
    // The answer has only this move's events. If others came first, the stream brings them all.
    const isNext = update.events[0]?.version === this.#heardUpTo + 1;
    this.#accept(isNext ? update : { ...update, events: [] });
  }

  /** The stream and the answer to a move tell the same news, and either may come first. */
  #accept({ table, events, server_time }) {
    setServerTime(server_time);
    const news = events.filter((event) => event.version > this.#heardUpTo);
    this.#heardUpTo = news.at(-1)?.version ?? this.#heardUpTo;
    this.history = [...this.history, ...news].slice(-EVENTS_KEPT);
    if (table.version > this.table.version) this.table = table;
    this.onChange(news.filter((event) => event.version > this.#arrivedAt));
  }

  /** A store can lose its last writes in a failover. What the server says then stands. */
  #rollBack({ table }) {
    this.table = table;
    this.#heardUpTo = this.#arrivedAt = table.version;
    this.history = this.history.filter((event) => event.version <= table.version);
  }
}
