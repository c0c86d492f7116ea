// What Spoons and Pig share: cards go round until someone has four, and then everyone races.

import { h } from "../../lib/dom.js";
import { fan, pile } from "../../parts/cards.js";
import { row, summaryLine } from "./pieces.js";
import { discardPile } from "./piles.js";

export const passing = {
  usualPlayers: 4,
  botDelayMs: 800,
  countsCards: false,

  roundSummary: (scene, { opener, cards, loser, by_lot }) => [
    summaryLine(scene, opener, "had all four", fan(cards)),
    summaryLine(scene, loser, by_lot ? "lost by lot when time ran out" : "came last"),
  ],
};

export function passPrompt({ board, can, whom }) {
  const receiver = board.receiver === undefined ? "the discards" : whom(board.receiver);
  return can("pass") && `Tap a card to pass it to ${receiver}.`;
}

/** The prize of the race, between the two piles. */
export function passingTable(scene, prize) {
  const draw = pile({ name: "Draw", count: scene.board.draw_pile, spot: "draw" });
  return row(draw, h("div.prize", prize), discardPile(scene));
}
