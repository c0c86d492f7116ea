// One connection that follows one table.

import { childOf } from "./waiting.js";

/**
 * @import { SocketMessage, SocketRequest } from "../types/contract.js"
 * @import { Http } from "./http.js"
 */

const ANSWER_WITHIN_MS = 5_000;
const QUIET_MS = 10_000;

/**
 * Resolves when the game ends or the connection does, to whether the socket served. If it did
 * not, HTTP can tell why.
 * @param {Http} http
 * @param {Omit<SocketRequest, "type" | "id">} follow
 * @param {(message: SocketMessage) => void} onMessage
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>}
 */
export function listen(http, follow, onMessage, signal) {
  const { WebSocket: Socket = globalThis.WebSocket, onExchange } = http.settings;
  const url = http.url("/socket").replace(/^http/, "ws");
  return new Promise((resolve) => {
    if (!Socket || signal.aborted) return resolve(false);
    /** @type {WebSocket} */
    const socket = new Socket(url);
    const connection = childOf(signal);
    const hangUp = () => connection.abort();
    const send = (/** @type {SocketRequest} */ request) => socket.send(JSON.stringify(request));
    let timer = setTimeout(hangUp, ANSWER_WITHIN_MS);
    let hasServed = false;

    // Scripts cannot see pings, so a dead connection looks like a quiet one until it is asked.
    function probe() {
      send({ type: "unfollow", id: "probe" });
      timer = setTimeout(hangUp, ANSWER_WITHIN_MS);
    }

    socket.onopen = () => send({ ...follow, type: "follow", id: "table" });
    socket.onclose = socket.onerror = hangUp;
    socket.onmessage = ({ data }) => {
      /** @type {SocketMessage} */
      const message = JSON.parse(data);
      clearTimeout(timer);
      timer = setTimeout(probe, QUIET_MS);
      http.setReachable(true);
      if (message.id === "probe") return;
      onExchange?.({ method: "SOCKET", url, status: message.status ?? 200, answer: message });
      hasServed = !message.problem;
      if (message.problem || message.type === "end") hangUp();
      else onMessage(message);
    };
    globalThis.addEventListener?.("offline", hangUp);
    connection.signal.addEventListener("abort", () => {
      globalThis.removeEventListener?.("offline", hangUp);
      clearTimeout(timer);
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
      resolve(hasServed);
    });
  });
}
