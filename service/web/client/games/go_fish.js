import { h } from "../lib/dom.js";
import { pile } from "../parts/cards.js";
import { directSteps, tapName } from "../table/taps.js";
import { asking, conversation, many } from "./common/asking.js";

export default {
  ...asking,
  tagline: "Ask for cards and collect sets of four.",
  emblem: "🎣",
  coverCards: ["blue-walrus", "green-jellyfish", "red-penguin"],
  felt: "#11607d",

  steps(move, { legal_moves }) {
    const hasOneTarget = legal_moves.every(({ target }) => target === move.target);
    return hasOneTarget ? [tapName("character", move.character)] : directSteps(move);
  },

  prompt({ chosen }) {
    const [character] = chosen("character");
    return character ? `Who has ${many(character)}? Tap a player.` : "Tap a card to ask for more.";
  },

  center: (scene) => [
    h("div.pond", pile({ name: "Pond", count: scene.board.draw_pile, spot: "draw" })),
    conversation(scene, "🎣 Go fish!"),
  ],
};
