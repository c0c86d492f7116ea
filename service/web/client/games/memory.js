import { nameOf } from "../api/deck.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { cardButton, gap } from "../parts/cards.js";

export default {
  tagline: "Remember the cards and find the pairs.",
  emblem: "🧠",
  coverCards: ["yellow-koala", undefined, "blue-koala"],
  felt: "#1b6566",
  usualPlayers: 2,
  botDelayMs: 1900,
  countsCards: false,

  score: (pairs) => counted(pairs, "pair"),

  prompt({ board }) {
    const hasFlipped = !board.missed.length && board.grid.some((place) => place.card);
    return hasFlipped ? "Now find its partner." : "Turn over a card.";
  },

  center({ board: { rows, columns, grid }, tap }) {
    const cells = grid.map(({ taken, card }, position) => {
      const spot = `position:${position}`;
      if (taken) return h("span", { key: position, "data-spot": spot }, gap());
      const where = `Row ${Math.floor(position / columns) + 1}, column ${(position % columns) + 1}`;
      const label = card ? `${where}: ${nameOf(card)}` : where;
      return cardButton(card, tap("position", position), { key: position, label, spot });
    });
    return h("div.grid", { style: { "--rows": rows, "--columns": columns } }, cells);
  },
};
