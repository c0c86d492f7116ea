// One request, repeated until it is answered. Its idempotency key makes that safe.

import { Observable } from "./observable.js";
import { childOf, sleep, throwIfAborted, withJitter } from "./waiting.js";

/**
 * @import { Problem } from "../types/contract.js"
 *
 * @typedef {object} Settings
 * @property {string} [lang] The player's language, as the device names it. By default "auto".
 * @property {number} [patienceMs] How long a call is repeated for. By default a minute.
 * @property {() => string} [newKey] Makes a secret UUID, where there is no global `crypto`.
 * @property {(new (url: string) => any) | null} [WebSocket] With null, tables use the long poll.
 * @property {(exchange: Exchange) => void} [onExchange] Sees all traffic, tokens included.
 *
 * @typedef {object} Exchange
 * @property {string} method "SOCKET" for a message from the socket.
 * @property {string} url
 * @property {Record<string, string>} [headers]
 * @property {string} [body]
 * @property {number} [status] Left out if no answer came.
 * @property {any} [answer]
 *
 * @typedef {object} Call
 * @property {string} [token]
 * @property {object} [body]
 * @property {Record<string, string | number | undefined>} [query]
 * @property {number} [waitS] How long the service may hold its answer for.
 * @property {boolean} [isEndless] It outlasts the patience, and a fault of the service.
 * @property {AbortSignal} [signal]
 */

const TIMEOUT_MS = 10_000;
const FIRST_PAUSE_MS = 250;
const LONGEST_PAUSE_MS = 4_000;
const LONGEST_LIMIT_MS = 30_000;

/** The service said no. `message` is for the player, and `problem.detail` for the developer. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Partial<Problem>} [problem]
   */
  constructor(status, problem = {}) {
    super(problem.message ?? problem.detail ?? `HTTP ${status}`);
    this.name = "Refusal";
    this.status = status;
    this.code = problem.code;
    this.problem = problem;
    /** Whether the table, or this token's place at it, is no more. */
    this.isGone = status === 401 || status === 404;
  }
}

/** No answer came within the patience. The call may have been applied, but at most once. */
export class Unreachable extends Error {
  name = "Unreachable";
}

export class Http extends Observable {
  /** False from a request that got no answer until the next one that does. */
  isReachable = true;

  /**
   * @param {string} url Where the service is, without `/v1`.
   * @param {Settings} [settings]
   */
  constructor(url, settings = {}) {
    super();
    if (!/^https?:\/\//.test(url)) throw new TypeError(`${url} is no http:// or https:// address.`);
    this.root = url.replace(/\/$/, "");
    this.settings = settings;
  }

  /**
   * @param {string} path After `/v1`.
   * @param {Call["query"]} [query]
   */
  url(path, query) {
    const pairs = Object.entries({ lang: this.settings.lang ?? "auto", ...query })
      .filter(([, value]) => value !== undefined)
      .map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
    return `${this.root}/v1${path}?${pairs.join("&")}`;
  }

  /**
   * Calls any route of the contract.
   * @param {string} method
   * @param {string} path After `/v1`.
   * @param {Call} [call]
   * @returns {Promise<any>}
   */
  async request(method, path, { token, body, query, waitS = 0, isEndless, signal } = {}) {
    const { newKey = randomKey, patienceMs = 60_000 } = this.settings;
    const headers = {
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body && { "Content-Type": "application/json" }),
      ...(method !== "GET" && { "Idempotency-Key": newKey() }),
    };
    const sent = { method, url: this.url(path, query), headers, body: JSON.stringify(body) };
    const giveUpAt = isEndless ? Infinity : Date.now() + patienceMs;
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(2 * pause, LONGEST_PAUSE_MS)) {
      const { status, answer, retryMs = pause } = await this.#attempt(sent, waitS, signal);
      this.settings.onExchange?.({ ...sent, status, answer });
      const isDown = !status || [502, 503, 504].includes(status);
      this.setReachable(!isDown);
      if (status && status < 400) return answer;
      const isLimited = status === 429 && (isEndless || retryMs <= LONGEST_LIMIT_MS);
      const mayPass = isDown || isLimited || (isEndless && status === 500);
      if (!mayPass || Date.now() + retryMs > giveUpAt) {
        throw status
          ? new Refusal(status, answer)
          : new Unreachable(`${this.root} gave no answer.`);
      }
      await sleep(withJitter(retryMs), signal);
    }
  }

  /** @param {boolean} isReachable */
  setReachable(isReachable) {
    if (isReachable === this.isReachable) return;
    this.isReachable = isReachable;
    this.notify();
  }

  /**
   * @param {Exchange} sent
   * @param {number} waitS
   * @param {AbortSignal} [signal]
   * @returns {Promise<{status?: number, answer?: any, retryMs?: number}>}
   */
  async #attempt({ url, ...init }, waitS, signal) {
    const attempt = childOf(signal);
    const timer = setTimeout(() => attempt.abort(), TIMEOUT_MS + waitS * 1000);
    try {
      const response = await fetch(url, { ...init, signal: attempt.signal });
      const { status, headers } = response;
      const text = await response.text();
      // A success that is not JSON comes from a captive portal, and counts as no answer.
      const isJson = status === 200 || headers.get("Content-Type")?.includes("json");
      const answer = isJson && text ? JSON.parse(text) : undefined;
      const retryMs = answer?.retry_after_ms || Number(headers.get("Retry-After")) * 1000;
      return { status, answer, retryMs: retryMs || undefined };
    } catch {
      throwIfAborted(signal);
      return {};
    } finally {
      clearTimeout(timer);
      attempt.abort();
    }
  }
}

/** `crypto.randomUUID` is missing on plain HTTP, which is how a family's own server is reached. */
function randomKey() {
  if (!globalThis.crypto) throw new TypeError("There is no `crypto` here, so set `newKey`.");
  const words = crypto.getRandomValues(new Uint32Array(4));
  return [...words].map((word) => word.toString(16).padStart(8, "0")).join("");
}
