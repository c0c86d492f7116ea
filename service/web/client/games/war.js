import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { card } from "../parts/cards.js";
import { avatar, emoji } from "../parts/people.js";
import { flipStack, note } from "./common/pieces.js";

const MOST_WITH_ROOM = 3;

export default {
  tagline: "The best card takes them all. A beats Z!",
  emblem: "⚔️",
  coverCards: [undefined, "red-lion", "blue-lion"],
  felt: "#7d2b2e",
  usualPlayers: 2,
  botDelayMs: 900,

  prompt: ({ board }) =>
    board.at_war ? "War! Flip to fight for the pile." : "Flip your top card.",
  belongings: ({ board }, seat) => board.flipped.includes(seat) && emoji("✅", "has flipped"),
  controls: flipStack,

  center(scene) {
    const { last_shown: shown, at_war, pile } = scene.board;
    if (!shown.length) return note("⚔️ The letter nearest to A wins.");
    return [
      h(
        "div.battle",
        { class: shown.length > MOST_WITH_ROOM && "crowded" },
        shown.map((each) => fighter(scene, each)),
      ),
      at_war ? h("p.war", `⚔️ War for ${counted(pile, "card")}!`) : note(spoils(scene)),
    ];
  },
};

function fighter({ board, who }, { seat, card: id }) {
  return h(
    "div.fighter",
    { key: seat, class: seat === board.last_winner && "winner" },
    card(id),
    h("span.speaker", avatar(seat), h("span.name", who(seat))),
  );
}

const spoils = ({ board: { last_winner }, who }) =>
  last_winner === undefined ? "Nobody took these." : `${who(last_winner)} took these.`;
