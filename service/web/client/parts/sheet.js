// A modal panel. There is one at a time.

import { h, render } from "../lib/dom.js";
import { oneAtATime } from "../lib/once.js";
import { t } from "../lib/strings.js";
import { shieldFinger } from "./shield.js";

export function closeSheet() {
  document.querySelector("dialog[open]")?.close();
  shieldFinger();
}

export function openSheet(title, ...content) {
  closeSheet();
  const dialog = document.createElement("dialog");
  dialog.setAttribute("aria-label", title);
  dialog.addEventListener("close", () => dialog.remove());
  const close = h("button.icon", { "aria-label": t("close"), onclick: closeSheet }, "✕");
  render(dialog, h("div.sheet-top", h("h2", title), close), content);
  document.body.append(dialog);
  dialog.showModal();
  shieldFinger();
  return dialog;
}

/** Asks first. `act(signal)` is called off if the player backs out while it is still trying. */
export function confirm({ title, text, yes, act }) {
  const attempt = new AbortController();
  const onclick = oneAtATime(() => act(attempt.signal).finally(() => dialog.close()));
  const dialog = openSheet(
    title,
    h("p", text),
    h(
      "div.buttons.stretched",
      h("button.button.primary", { onclick: closeSheet, autofocus: true }, t("cancel")),
      h("button.button", { onclick }, yes),
    ),
  );
  dialog.addEventListener("close", () => attempt.abort());
}
