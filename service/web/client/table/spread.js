// Cards in the center are as large as lets them all fit.

import { h } from "../lib/dom.js";

const RATIO = 7 / 5;
const CAPTION = { width: 84, height: 20 };

/** Without `columns`, it takes as many as make the cards largest. */
export const spread = (things, columns) =>
  h("div.spread", { "data-columns": columns, class: columns && "grid" }, things);

/** Call after each redraw. Container queries would do part of this, but Safari 15 has none. */
export function fitCards() {
  const center = document.querySelector(".center");
  center?.style.setProperty("--width", `${center.clientWidth}px`);
  center?.style.setProperty("--height", `${center.clientHeight}px`);
  document.querySelectorAll(".spread").forEach(fit);
}

function fit(element) {
  const { clientWidth: width, clientHeight: height, childElementCount: count } = element;
  const gap = parseFloat(getComputedStyle(element).columnGap);
  const caption = element.querySelector(".caption") ? CAPTION : { width: 0, height: 0 };
  const largest = Math.max(count > 2 ? 92 : 190 - 40 * count, Math.min(width, height) / 3.5);
  const sizeAt = (columns) => {
    const down = (height / Math.ceil(count / columns) - gap - caption.height) / RATIO;
    return Math.min(width / columns - gap, down, largest);
  };
  // A second row must gain much, since one row reads more easily.
  const better = (best, columns) => (sizeAt(columns) > 1.3 * sizeAt(best) ? columns : best);
  const choices = Array.from({ length: count }, (_, rows) => Math.ceil(count / (rows + 1)));
  const columns = Number(element.dataset.columns) || choices.reduce(better, count);
  element.style.setProperty("--columns", columns);
  const size = Math.floor(sizeAt(columns));
  const cell = Math.min(Math.max(size, caption.width), width / columns - gap);
  element.style.setProperty("--card", `${size}px`);
  element.style.setProperty("--cell", `${cell}px`);
}
