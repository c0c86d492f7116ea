// The developer's drawer: every request and response, as it happens. Like the API, it is in English.

import { h, render } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { service } from "../service.js";
import { copyButton } from "./copy-button.js";
import { closeSheet } from "./sheet.js";
import { shieldFinger } from "./shield.js";

const MOST_KEPT = 60;

const exchanges = [];
const drawer = document.getElementById("drawer");
const unfolded = new Set();
let opener;
let count = 0;

service.settings.onExchange = (exchange) => {
  exchanges.unshift({ id: ++count, ...exchange });
  exchanges.splice(MOST_KEPT);
  draw();
};
drawer.addEventListener("keydown", ({ key }) => key === "Escape" && toggleDrawer());

export function forgetTraffic() {
  exchanges.length = 0;
  draw();
}

export const drawerButton = () => h("button.aside", { onclick: toggleDrawer }, t("forDevelopers"));

function toggleDrawer() {
  closeSheet();
  if (drawer.hidden) opener = document.activeElement;
  drawer.hidden = !drawer.hidden;
  draw();
  (drawer.hidden ? opener : drawer.querySelector("button")).focus();
  shieldFinger();
}

function draw() {
  if (drawer.hidden) return;
  render(
    drawer,
    h(
      "div.sheet-top",
      h("h2", "API traffic"),
      h("a", { href: `${service.root}/docs`, target: "_blank" }, "Reference"),
      h("button.icon", { "aria-label": "Close API traffic", onclick: toggleDrawer }, "✕"),
    ),
    h("p", "All that this page does, newest first. Copied commands hold your token."),
    exchanges.map(row),
  );
}

function row(exchange) {
  const { id, method, url, status, answer } = exchange;
  function ontoggle({ target }) {
    if (target.open) unfolded.add(id);
    else unfolded.delete(id);
    draw();
  }
  return h(
    "details",
    { key: id, ontoggle },
    h(
      "summary",
      h("b", method),
      h("span.name", new URL(url).pathname.replace(/[0-9a-f]{24}/, "…")),
      h("span", { class: status < 400 ? "passed" : "failed" }, status ?? "no answer"),
    ),
    unfolded.has(id) && [
      method !== "SOCKET" && [
        h("pre", asCurl(exchange)),
        copyButton("Copy as curl", asCurl(exchange)),
      ],
      answer && h("pre", JSON.stringify(answer, null, 2)),
    ],
  );
}

function asCurl({ method, url, headers, body }) {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  return [
    `curl -X ${method} ${quoted(url)}`,
    ...Object.entries(headers).map(([name, value]) => `-H ${quoted(`${name}: ${value}`)}`),
    ...(body ? [`-d ${quoted(body)}`] : []),
  ].join(" \\\n  ");
}
