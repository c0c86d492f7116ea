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
