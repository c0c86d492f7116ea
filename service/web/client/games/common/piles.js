import { pile } from "../../parts/cards.js";

/** The draw pile, which stands for the move `draw`. */
export function drawPile({ board, tap }, name = "Draw") {
  return pile({ name, count: board.draw_pile, spot: "draw", tap: tap("move", "draw") });
}

/** The discards, which may stand for a tap. */
export function discardPile({ board }, tap) {
  const { discard_pile: count, top_discard: top } = board;
  return pile({ name: "Discards", count, top, spot: "discard", tap });
}

/** The discards of a game in which one both takes from them and throws onto them. */
export const takeOrDiscardPile = (scene) =>
  discardPile(scene, scene.tap("move", scene.can("take_discard") ? "take_discard" : "discard"));
