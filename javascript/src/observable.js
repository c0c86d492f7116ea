/** @template [Detail=void] */
export class Observable {
  /** Grows with each change, so it serves as the snapshot of React's `useSyncExternalStore`. */
  revision = 0;

  /** @type {Set<(detail: Detail) => void>} */
  #listeners = new Set();

  /**
   * Calls `listener` after each change, until the function that this returns is called.
   * @type {(listener: (detail: Detail) => void) => () => void}
   */
  subscribe = (listener) => {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  };

  /**
   * @protected
   * @param {Detail} detail
   */
  notify(detail) {
    this.revision++;
    for (const listener of [...this.#listeners]) listener(detail);
  }
}
