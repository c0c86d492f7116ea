import { capitalized, counted } from "../lib/words.js";
import { backs, fan, pile, portrait } from "../parts/cards.js";
import { emoji } from "../parts/people.js";
import { confirmedSteps, directSteps } from "../table/taps.js";
import { note, row, speech } from "./common/pieces.js";

export default {
  tagline: "Get rid of your cards. Fib if you dare!",
  emblem: "🤥",
  coverCards: [undefined, undefined, "yellow-mommy"],
  felt: "#4a3f7d",
  labels: { play: "Put them down", doubt: "🤨 I doubt it!", accept: "👍 I believe it" },

  steps: (move) => (move.type === "play" ? confirmedSteps(move) : directSteps(move)),

  prompt({ can, table, board, who }) {
    if (can("play"))
      return `Pick ${counted(table.legal_moves[0].cards.length, "card")} to put down.`;
    if (can("claim")) return "What do you say they are? You may fib!";
    return `Is ${who(board.play.seat)} telling the truth?`;
  },

  belongings: ({ board }, seat) =>
    board.play?.accepted.includes(seat) && emoji("👍", "believes it"),

  center(scene) {
    const { play, last_doubt, pile: count } = scene.board;
    if (last_doubt) return verdict(scene, last_doubt);
    return [
      row(pile({ name: "Pile", count }), play && fan(play.cards ?? backs(play.count))),
      play?.claim && claim(scene, play.seat, play.claim, play.count),
    ];
  },
};

function claim(scene, seat, character, count) {
  const words = `${counted(count, capitalized(character))}!`;
  return speech(scene, seat, character, portrait(character, ""), words);
}

function verdict(scene, { seat, claim: character, cards, truthful, taker, count }) {
  const finding = truthful ? "😇 It was true!" : "🤥 It was a fib!";
  return [
    claim(scene, seat, character, cards.length),
    row(fan(cards)),
    note(`${finding} ${scene.who(taker)} took ${counted(count, "card")}.`),
  ];
}
