// A service: its games, and the ways to a table.

import { Http, Refusal } from "./http.js";
import { closesTable, Table } from "./table.js";

/**
 * @import * as Api from "../types/contract.js"
 * @import { Settings } from "./http.js"
 * @import { Place } from "./table.js"
 * @typedef {{signal?: AbortSignal}} Cancelable
 */

const MOST_IN_A_BATCH = 100;
const AFTER_EVERY_VERSION = 999_999_999;

/** Its subscribers hear when `isReachable` or `isAwake` changes. */
export class Cardtable extends Http {
  isAwake = !globalThis.document?.hidden;

  /**
   * @param {string} url Where the service is, without `/v1`.
   * @param {Settings} [settings]
   */
  constructor(url, settings) {
    super(url, settings);
    const page = globalThis.document;
    page?.addEventListener("visibilitychange", () => this.setAwake(!page.hidden));
  }

  /**
   * Tables let go of their connections while the app sleeps, and catch up when it wakes.
   * In a browser this follows the page's visibility by itself.
   * @param {boolean} isAwake
   */
  setAwake(isAwake) {
    this.isAwake = isAwake;
    this.notify();
  }

  /**
   * @param {Cancelable & {isEndless?: boolean}} [options]
   * @returns {Promise<Api.Game[]>}
   */
  async games(options) {
    return (await this.request("GET", "/games", options)).games;
  }

  /**
   * With its `rules`.
   * @param {string} id
   * @param {Cancelable} [options]
   * @returns {Promise<Api.Game>}
   */
  game(id, options) {
    return this.request("GET", `/games/${encodeURIComponent(id)}`, options);
  }

  /**
   * @param {string} id
   * @param {Cancelable} [options]
   * @returns {Promise<Api.Deck>}
   */
  deck(id, options) {
    return this.request("GET", `/decks/${encodeURIComponent(id)}`, options);
  }

  /**
   * The address of a card's picture, or with no card of its back.
   * @param {string} [card]
   * @param {number} [width] For a PNG. Without it the picture is an SVG.
   */
  picture(card = "back", width) {
    return this.url(`/cards/${card}.${width ? "png" : "svg"}`, { width });
  }

  /**
   * Its `places` are those of the seats whose kind is `player`.
   * @param {Api.TableRequest} body
   * @param {Cancelable} [options]
   * @returns {Promise<Api.CreatedTable & {places: Place[]}>}
   */
  async create(body, options) {
    /** @type {Api.CreatedTable} */
    const created = await this.request("POST", "/tables", { ...options, body });
    const shared = { tableId: created.table.id, hostToken: created.host_token };
    return { ...created, places: created.seat_tokens.map(({ token }) => ({ ...shared, token })) };
  }

  /**
   * @param {Api.JoinRequest} body
   * @param {Cancelable} [options]
   */
  join(body, options) {
    return this.#sit("/join", body, options);
  }

  /**
   * @param {Api.QuickMatchRequest} body
   * @param {Cancelable} [options]
   */
  quickMatch(body, options) {
    return this.#sit("/quick-match", body, options);
  }

  /**
   * The views at up to 100 places in one request, for a list of one's games.
   * @param {Place[]} places
   * @param {Cancelable} [options]
   * @returns {Promise<{place: Place, view?: Api.TableView, isGone: boolean}[]>}
   */
  async views(places, options) {
    const after = AFTER_EVERY_VERSION;
    const items = places
      .slice(0, MOST_IN_A_BATCH)
      .map(({ tableId, token }) => ({ table_id: tableId, token, after }));
    if (!items.length) return [];
    /** @type {Api.BatchResults} */
    const results = await this.request("POST", "/batch", { ...options, body: { items } });
    return results.items.map(({ status, updates }, index) => ({
      place: places[index],
      view: updates?.[0].table,
      isGone: status === 401 || status === 404,
    }));
  }

  /**
   * Calls one of a table's routes without following it, as in `act(place, "resign")`.
   * @param {Place} place
   * @param {string} action
   * @param {Cancelable & {body?: object}} [options]
   */
  act({ tableId, token }, action, options) {
    return this.request("POST", `/tables/${tableId}/${action}`, { ...options, token });
  }

  /**
   * Gives up a place, unless it is gone already. Given its `view`, a host calls off an invitation.
   * @param {Place} place
   * @param {Cancelable & {view?: Api.TableView}} [options]
   */
  async leave(place, { view, signal } = {}) {
    const call = closesTable(place, view)
      ? this.request("DELETE", `/tables/${place.tableId}`, { token: place.hostToken, signal })
      : this.act(place, "leave", { signal });
    await call.catch((error) => {
      if (!(error instanceof Refusal && error.isGone)) throw error;
    });
  }

  /**
   * The table follows itself until it is closed, or `signal` aborts.
   * @param {Place} place
   * @param {Cancelable} [options]
   */
  open(place, options) {
    return Table.open(this, place, options?.signal);
  }

  /**
   * @param {string} path
   * @param {object} body
   * @param {Cancelable} [options]
   * @returns {Promise<Api.TakenSeat & {place: Place}>}
   */
  async #sit(path, body, options) {
    const taken = await this.request("POST", path, { ...options, body });
    return { ...taken, place: { tableId: taken.table.id, token: taken.token } };
  }
}
