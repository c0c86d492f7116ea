// Deadlines are by the server's clock, and a phone's may be minutes off.

let serverAheadMs = 0;

export function setServerTime(time) {
  serverAheadMs = Date.parse(time) - Date.now();
}

export const msUntil = (time) => Math.max(0, Date.parse(time) - Date.now() - serverAheadMs);
