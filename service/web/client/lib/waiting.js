/** Resolves after `ms`, or rejects as soon as `signal` aborts. */
export function sleep(ms, signal) {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal.reason);
    signal?.addEventListener("abort", abort, { once: true });
    setTimeout(() => {
      signal?.removeEventListener("abort", abort);
      resolve();
    }, ms);
  });
}

/** The same action, but deaf while it runs, so that a double tap does not make two tables. */
export function oneAtATime(action) {
  let isRunning = false;
  return async (...parameters) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...parameters);
    } finally {
      isRunning = false;
    }
  };
}
