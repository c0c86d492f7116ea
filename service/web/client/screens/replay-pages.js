// A game that is over, as one seat or a spectator saw it. Its pages are fetched when needed.

import { service } from "../service.js";

const VERSIONS_RECALLED = 10;

export class Replay {
  #page;
  #steps = new Map();

  constructor({ tableId, token }, seat, signal) {
    const path = `/tables/${tableId}/replay`;
    this.#page = (after) => service.request("GET", path, { token, signal, query: { seat, after } });
  }

  /** The version of the deal. */
  async firstVersion() {
    let version = 1;
    while ((await this.at(version)).view.status === "waiting") version++;
    return version;
  }

  /** The view at a version, and the latest events that led to it. */
  async at(version) {
    if (!this.#steps.has(version)) await this.#fetch(version);
    const recent = Array.from({ length: VERSIONS_RECALLED }, (_, back) => version - back);
    const history = recent.reverse().flatMap((each) => this.#steps.get(each)?.events ?? []);
    return { view: this.#steps.get(version).table, history };
  }

  async #fetch(version) {
    let after = Math.max(0, version - VERSIONS_RECALLED);
    while (after < version) {
      const { steps, cursor } = await this.#page(after);
      for (const step of steps) this.#steps.set(step.table.version, step);
      after = cursor ?? version;
    }
  }
}
