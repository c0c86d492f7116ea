// Messages that belong to no screen.

import { h, render } from "../lib/dom.js";
import { t } from "../lib/strings.js";

const TOAST_MS = 4_000;
const ANNOUNCEMENTS_KEPT = 10;
let toastTimer;

export function toast(text) {
  const box = document.getElementById("toast");
  render(box, h("p", text));
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => render(box), TOAST_MS);
}

export function showOffline(isOffline) {
  render(document.getElementById("offline"), isOffline && h("p", t("offline")));
}

/** For screen readers only. */
export function announce(text) {
  const log = document.getElementById("announcer");
  log.append(Object.assign(document.createElement("p"), { textContent: text }));
  if (log.childElementCount > ANNOUNCEMENTS_KEPT) log.firstElementChild.remove();
}

export const forgetAnnouncements = () => document.getElementById("announcer").replaceChildren();
