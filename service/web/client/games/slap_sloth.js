import { h } from "../lib/dom.js";
import { pile } from "../parts/cards.js";
import { emoji } from "../parts/people.js";
import { callButton, flipStack, row } from "./common/pieces.js";

export default {
  tagline: "See a Sloth? Be the first to slap it!",
  emblem: "✋",
  coverCards: [undefined, "yellow-penguin", "green-sloth"],
  felt: "#2f5f2c",
  botDelayMs: 1200,
  call: "slap",

  prompt: ({ board, can }) =>
    board.race_open ? "A Sloth! Slap it!" : can("flip") && "Flip your top card.",

  controls: (scene) => row(flipStack(scene), callButton(scene, "✋", "Slap!")),

  center({ board: { pile: count, top_card: top }, tap }) {
    return h(
      "div.showpiece",
      pile({ name: "Pile", caption: "", count, top, tap: tap("move", "slap") }),
    );
  },

  belongings: ({ board }, seat) => [
    board.called.includes(seat) && emoji("✋", "slapped"),
    board.last_chance.includes(seat) && h("span.tag", "Last chance"),
  ],
};
