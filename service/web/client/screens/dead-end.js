import { h } from "../lib/dom.js";
import { bar } from "../parts/bar.js";

export function deadEnd(screen, explanation) {
  const wayOut = h("a.button.primary", { href: "#/" }, "Pick a game");
  screen.draw("Cardtable", bar("Oh dear"), h("main.page", h("p.lead", explanation), wayOut));
}
