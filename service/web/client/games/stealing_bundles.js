import { characterOf } from "../api/deck.js";
import { h } from "../lib/dom.js";
import { cardButton, pile } from "../parts/cards.js";
import { confirmedSteps, directSteps, tapName } from "../table/taps.js";

export default {
  tagline: "Capture pairs, or steal a whole bundle.",
  emblem: "💰",
  coverCards: ["green-penguin", "blue-penguin", "yellow-penguin"],
  felt: "#66501a",
  botDelayMs: 2000,
  labels: { trail: "Leave it in the middle" },
  targetLabel: "Steal",

  steps(move) {
    if (move.type === "trail") return confirmedSteps(move);
    const match = move.type === "capture" ? [tapName("character", characterOf(move.card))] : [];
    return [...directSteps(move), ...match];
  },

  prompt({ table, chosen }) {
    const [card] = chosen("card");
    if (!card) return "Pick a card to play.";
    const hasMatch = table.legal_moves.some((move) => move.card === card && move.type !== "trail");
    return hasMatch ? "Tap what it matches to take it!" : "That one matches nothing.";
  },

  belongings({ board }, seat) {
    const { count, top_card: top } = board.bundles[seat];
    return pile({ name: "Bundle", caption: "", count, top });
  },

  center: ({ board, tap }) =>
    h(
      "div.market",
      pile({ name: "Dealer’s cards", caption: "", count: board.draw_pile }),
      board.center.map((id) => cardButton(id, tap("character", characterOf(id)))),
    ),
};
