// A ring with the time left. It ticks by itself, so that the table need not be redrawn.

import { h } from "../lib/dom.js";

const TICK_MS = 100;

export function countdown(table) {
  const key = table?.countdown?.deadline;
  return key && h("count-down", { key, role: "timer", ".msLeft": () => table.msUntil(key) });
}

/** These three symbols are the same in every language. */
function spelledOut(seconds) {
  if (seconds < 100) return `${seconds} s`;
  return seconds < 6000 ? `${Math.round(seconds / 60)} min` : `${Math.round(seconds / 3600)} h`;
}

class Countdown extends HTMLElement {
  #timer;
  msLeft = () => 0;

  connectedCallback() {
    const totalMs = this.msLeft() || 1;
    const tick = () => {
      this.style.setProperty("--left", String(this.msLeft() / totalMs));
      this.setAttribute("aria-label", spelledOut(Math.ceil(this.msLeft() / 1000)));
    };
    tick();
    this.#timer = setInterval(tick, TICK_MS);
  }

  disconnectedCallback() {
    clearInterval(this.#timer);
  }
}

customElements.define("count-down", Countdown);
