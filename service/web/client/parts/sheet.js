// A modal panel. There is one at a time.

import { h, render } from "../lib/dom.js";

export const closeSheet = () => document.querySelector("dialog[open]")?.close();

export function openSheet(title, ...content) {
  closeSheet();
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  const close = h("button.icon", { "aria-label": "Close", onclick: closeSheet }, "✕");
  render(dialog, h("div.sheet-top", h("h2", title), close), content);
  document.body.append(dialog);
  dialog.showModal();
}
