// React Native and Safari 15 have only the oldest parts of AbortSignal.

/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal) {
  if (signal?.aborted) throw Object.assign(new Error("It was canceled."), { name: "AbortError" });
}

/**
 * A controller that also aborts when `signal` does. Abort it when done, to let go of `signal`.
 * @param {AbortSignal} [signal]
 */
export function childOf(signal) {
  const child = new AbortController();
  const abort = () => child.abort();
  signal?.addEventListener("abort", abort);
  child.signal.addEventListener("abort", () => signal?.removeEventListener("abort", abort));
  if (signal?.aborted) abort();
  return child;
}

/**
 * @param {number} ms
 * @param {AbortSignal} [signal]
 */
export async function sleep(ms, signal) {
  throwIfAborted(signal);
  const over = childOf(signal);
  const timer = setTimeout(() => over.abort(), ms);
  await new Promise((resolve) => over.signal.addEventListener("abort", resolve));
  clearTimeout(timer);
  throwIfAborted(signal);
}

/**
 * Keeps clients from all coming back to a restarted server at once.
 * @param {number} ms
 */
export const withJitter = (ms) => ms * (1 + Math.random() / 2);
