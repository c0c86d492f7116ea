import { byColor } from "../api/deck.js";
import { swatch } from "../parts/swatch.js";
import { row } from "./common/pieces.js";
import { discardPile, drawPile } from "./common/piles.js";

export default {
  tagline: "Match the color or the picture. Cows are wild!",
  emblem: "🐄",
  coverCards: ["red-koala", "red-lion", "blue-cow"],
  felt: "#3d6b22",
  arrange: byColor,

  prompt({ can, chosen }) {
    if (chosen("card").length) return "Moo! Which color comes next?";
    if (can("play")) return "Play a card that matches.";
    return can("draw") ? "Nothing matches. Tap the pile to draw." : "Nothing to play or draw.";
  },

  center: (scene) => row(drawPile(scene), discardPile(scene), swatch(scene.board.color)),
};
