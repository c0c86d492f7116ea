import { characterOf, nameOf } from "../api/deck.js";
import { capitalized } from "../lib/words.js";
import { directSteps, tapName } from "../table/taps.js";
import { asking, conversation } from "./common/asking.js";
import { note } from "./common/pieces.js";

export default {
  ...asking,
  tagline: "Go Fish, but you name the exact card.",
  emblem: "📚",
  coverCards: ["blue-daddy", "green-daddy", "red-daddy"],
  felt: "#6b3f2a",
  outLabel: "Done",

  steps: (move) => [tapName("character", characterOf(move.card)), ...directSteps(move)],

  prompt({ chosen }) {
    const [[character], [card]] = [chosen("character"), chosen("card")];
    if (card) return `Who has the ${nameOf(card)}? Tap a player.`;
    return character
      ? `Which ${capitalized(character)} do you want?`
      : "Tap a card to ask for more.";
  },

  center: (scene) => conversation(scene, "🤷 Sorry, no!") ?? note("📚 Nobody has asked yet."),
};
