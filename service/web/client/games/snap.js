import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { card, gap, pile } from "../parts/cards.js";
import { emoji } from "../parts/people.js";
import { callButton, flipStack, note, row } from "./common/pieces.js";

export default {
  tagline: "Two alike in a row? Shout first!",
  emblem: "⚡",
  coverCards: [undefined, "yellow-jellyfish", "blue-jellyfish"],
  felt: "#274c8f",
  usualPlayers: 2,
  botDelayMs: 1300,
  call: "snap",
  countsCards: false,

  score: (cards) => counted(cards, "card"),
  prompt: ({ board, can }) =>
    board.race_open ? "They match! Snap!" : can("flip") && "Flip your top card.",

  controls: (scene) => row(flipStack(scene), callButton(scene, "⚡", "Snap!")),

  belongings({ board }, seat) {
    const { count, top_card: top } = board.piles[seat];
    return [
      pile({ name: "Face-up pile", caption: "", count, top }),
      board.called.includes(seat) && emoji("⚡", "called"),
    ];
  },

  center(scene) {
    const [before, latest] = lastTwoFlips(scene).map((id) => (id ? card(id) : gap()));
    return [h("div.row.last-two", before, latest), note("The last two cards")];
  },
};

/** Side by side, since the piles that they lie on may be far apart. */
function lastTwoFlips({ board, history }) {
  if (board.race_open) return board.at_stake.map((seat) => board.piles[seat].top_card);
  const sinceWin = history.slice(history.findLastIndex(({ type }) => type === "won_cards") + 1);
  const flips = sinceWin.filter(({ type }) => type === "flipped").map((flip) => flip.card);
  return [flips.at(-1) === board.to_match ? flips.at(-2) : undefined, board.to_match];
}
