// The layout of a game that has none of its own. It is plain, but every move can be made.

import { isCard } from "../api/deck.js";
import { h } from "../lib/dom.js";
import { counted, humanized } from "../lib/words.js";
import { card } from "../parts/cards.js";
import { confirmedSteps } from "../table/taps.js";

export default {
  tagline: "Something new to try.",
  emblem: "✨",
  coverCards: [undefined, undefined, undefined],
  felt: "#1d6148",

  // Two types of move may have the same fields, so the type is always asked for.
  steps: confirmedSteps,
  score: (points) => counted(points, "point"),
  prompt: () => "Your turn. Tap something that glows.",
  center: ({ board }) => shown(board),
};

/** Any part of a view: cards as cards, and the rest as labelled values. */
function shown(value) {
  if (Array.isArray(value)) return h("div.facts", value.map(shown));
  if (typeof value === "object") {
    const fact = ([name, part]) => h("div.fact", shown(part), h("span.caption", humanized(name)));
    return h("div.facts", Object.entries(value).map(fact));
  }
  if (typeof value === "boolean") return h("b", value ? "Yes" : "No");
  return isCard(value) ? card(value) : h("b", value);
}
