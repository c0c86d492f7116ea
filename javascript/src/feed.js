// Brings a table's updates, each event once and in order, through sleep and lost connections.

import { listen } from "./socket.js";
import { childOf, sleep, throwIfAborted, withJitter } from "./waiting.js";

/**
 * @import { Event, SocketMessage, TableView, Update } from "../types/contract.js"
 * @import { Cardtable } from "./cardtable.js"
 * @import { Call } from "./http.js"
 * @import { Place } from "./table.js"
 *
 * @typedef {object} Receiver
 * @property {(update: Update) => void} onUpdate
 * @property {(online: number[]) => void} onPresence
 */

const VERSIONS_RECALLED = 30;
const RECONNECT_MS = 250;
const SOCKET_AGAIN_MS = 30_000;
const POLL_S = 8;
const PRESENCE_EVERY_MS = 4_000;
const AFTER_THE_END = { soonMs: 2_000, looksSoon: 150, laterMs: 20_000 };

/** @param {TableView} view */
export const isOver = ({ status }) => status === "finished" || status === "abandoned";

export class Feed {
  #service;
  #place;
  #receiver;
  #view;
  #after;
  /** @type {Event[]} Those of the pages so far, while more pages follow. */
  #events = [];

  /**
   * @param {Cardtable} service
   * @param {Place} place
   * @param {TableView} view
   * @param {Receiver} receiver
   */
  constructor(service, place, view, receiver) {
    this.#service = service;
    this.#place = place;
    this.#receiver = receiver;
    this.#view = view;
    this.#after = Math.max(0, view.version - VERSIONS_RECALLED);
  }

  /**
   * Ends when nothing more can happen. Throws when the table has gone, or `signal` aborts.
   * @param {AbortSignal} signal
   */
  async run(signal) {
    for (;;) {
      throwIfAborted(signal);
      const { isAwake } = this.#service;
      const spell = childOf(signal);
      const unsubscribe = this.#service.subscribe(() => {
        if (this.#service.isAwake !== isAwake) spell.abort();
      });
      try {
        if (isAwake) return await this.#follow(spell.signal);
        await new Promise((wake) => spell.signal.addEventListener("abort", wake));
      } catch (error) {
        if (!spell.signal.aborted) throw error;
      } finally {
        unsubscribe();
        spell.abort();
      }
    }
  }

  /**
   * Asks for all that is new.
   * @param {Call} call
   */
  async pull(call) {
    for (let wait = call.waitS; ; wait = undefined) {
      const after = this.#after;
      const update = await this.#get("events", { ...call, query: { after, wait } });
      this.#take(update, after);
      if (!update.cursor) return;
    }
  }

  /**
   * Takes the answer to an action, if its events are all that is new. Those of a repeated request
   * can be older than its view.
   * @param {Update | TableView} answer
   * @param {AbortSignal} signal
   */
  async catchUp(answer, signal) {
    const { version } = "events" in answer ? answer.table : answer;
    const isWhole = "events" in answer && answer.events.some((event) => event.version === version);
    if (isWhole && answer.events[0].version === this.#after + 1) this.#take(answer);
    if (this.#after < version) await this.pull({ signal });
  }

  /** @param {AbortSignal} signal */
  async #follow(signal) {
    while (!isOver(this.#view)) {
      const hasServed = await this.#listen(signal).catch(() => false);
      if (hasServed) await sleep(withJitter(RECONNECT_MS), signal);
      else await this.#pollAWhile(signal);
    }
    // No connection outlasts the game, but the others can still leave or ask for a rematch.
    const { soonMs, looksSoon, laterMs } = AFTER_THE_END;
    for (let looks = 0; this.#hasCompany; looks++) {
      await this.pull({ signal, isEndless: true });
      await sleep(looks < looksSoon ? soonMs : laterMs, signal);
    }
  }

  /** @param {AbortSignal} signal */
  #listen(signal) {
    const { tableId, token } = this.#place;
    let after = this.#after;
    const onMessage = (/** @type {SocketMessage} */ { update, online }) => {
      if (online) this.#receiver.onPresence(online);
      if (!update) return;
      this.#take(update, after);
      after = update.cursor ?? update.table.version;
    };
    const follow = { table_id: tableId, token, after, presence: true };
    return listen(this.#service, follow, onMessage, signal);
  }

  /** @param {AbortSignal} signal */
  async #pollAWhile(signal) {
    const call = { signal, isEndless: true };
    const until = Date.now() + SOCKET_AGAIN_MS;
    await this.pull(call);
    for (let presenceAt = 0; Date.now() < until && !isOver(this.#view);) {
      if (this.#hasCompany && Date.now() >= presenceAt) {
        this.#receiver.onPresence((await this.#get("presence", call)).online);
        presenceAt = Date.now() + PRESENCE_EVERY_MS;
      }
      await this.pull({ ...call, waitS: POLL_S });
    }
  }

  get #hasCompany() {
    const { seats, you } = this.#view;
    return seats.some(({ seat, kind, left }) => kind === "player" && !left && seat !== you);
  }

  /**
   * @param {string} route
   * @param {Call} call
   */
  #get(route, call) {
    const { tableId, token } = this.#place;
    return this.#service.request("GET", `/tables/${tableId}/${route}`, { ...call, token });
  }

  /**
   * @param {Update} update
   * @param {number} [askedAfter] A view from before it means that the store lost its last writes.
   */
  #take(update, askedAfter = 0) {
    const { table, events, cursor } = update;
    if (table.version < askedAfter) [this.#after, this.#events] = [table.version, []];
    if ((cursor ?? table.version) < this.#after) return;
    this.#events.push(...events.filter((event) => event.version > this.#after));
    this.#after = cursor ?? table.version;
    if (cursor) return;
    this.#view = table;
    this.#receiver.onUpdate({ ...update, events: this.#events.splice(0) });
  }
}
