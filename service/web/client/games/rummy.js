import { byColor } from "../api/deck.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { fan } from "../parts/cards.js";
import { confirmedSteps, directSteps } from "../table/taps.js";
import { note, ownedBy, row, summaryLine } from "./common/pieces.js";
import { drawPile, takeOrDiscardPile } from "./common/piles.js";

export default {
  tagline: "Sort your whole hand into sets.",
  emblem: "🧩",
  coverCards: ["green-hippo", "green-baby", "green-lion"],
  felt: "#1d6148",
  usualPlayers: 2,
  botDelayMs: 1200,
  arrange: byColor,
  labels: { meld: "Lay down this set" },

  steps: (move) => (move.type === "extend" ? directSteps(move) : confirmedSteps(move)),
  score: (rounds) => counted(rounds, "win"),

  prompt({ can, chosen }) {
    const orExtend = can("extend") ? ", or add to a set" : "";
    if (can("draw") || can("take_discard")) return `Take a card from a pile${orExtend}.`;
    if (!can("discard")) return "You have a set! Tap its cards to lay it down.";
    if (chosen("card").length) return "Now tap where it goes.";
    return `Tap a card to throw away${can("meld") ? ", or lay down a set" : orExtend}.`;
  },

  center: (scene) => [
    row(drawPile(scene), takeOrDiscardPile(scene)),
    note(
      `Round ${scene.board.round} · first to ${counted(scene.table.options.rounds_to_win, "win")}`,
    ),
  ],

  belongings: ({ board, table, tap }, seat) =>
    ownedBy(seat, board.melds).map(({ meld, cards }) =>
      seat === table.you ? h("button.meld", tap("meld", meld), fan(cards)) : fan(cards),
    ),

  roundSummary: (scene, { winner, melds, cards_left }) => [
    h("p.lead", winner === undefined ? "Nobody won." : `${scene.who(winner)} won the round!`),
    cards_left.map((left, seat) => {
      const sets = ownedBy(seat, melds).map(({ cards }) => fan(cards));
      return summaryLine(scene, seat, `${counted(left, "card")} left`, h("div.sets", sets));
    }),
  ],
};
