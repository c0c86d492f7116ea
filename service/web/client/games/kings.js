import { nameOf } from "../api/deck.js";
import { h } from "../lib/dom.js";
import { counted } from "../lib/words.js";
import { card, cardButton, fan } from "../parts/cards.js";
import { avatar, emoji } from "../parts/people.js";
import { note, row, summaryLine } from "./common/pieces.js";
import { drawPile, takeOrDiscardPile } from "./common/piles.js";

// Only the look of the ladder. Who stands where is in the view.
const RUNGS = [
  [-4, "🐇", "Dust Bunny"],
  [-3, "🐭", "Blind Mouse"],
  [-2, "🙀", "Scared Kitty Cat"],
  [-1, "🐕", "Wimpy Chihuahua"],
  [0, "🙂", "No title"],
  [1, "🏅", "Winner"],
  [2, "👑", "Top Dog"],
];

const isLadder = ({ table }) => table.options.scoring === "ladder";

export default {
  tagline: "Swap your four cards for lower ones.",
  emblem: "👑",
  coverCards: ["spades-ace", undefined, "hearts-king"],
  felt: "#27366b",
  countsCards: false,
  labels: { knock: "✊ Knock" },

  score: (score, scene, seat) =>
    isLadder(scene) ? (scene.board.squares[seat].title ?? "No title") : counted(score, "point"),

  prompt({ can, board }) {
    if (can("swap")) return "Swap it for one of yours, or tap the discards.";
    const lastTurn = board.knocker === undefined ? "" : "Last turn! ";
    return `${lastTurn}Take a card from a pile${can("knock") ? ", or knock" : ""}.`;
  },

  center: (scene) => [
    row(drawPile(scene), takeOrDiscardPile(scene), heldCard(scene)),
    note(`Round ${scene.board.round} of ${scene.table.options.hands}`),
    isLadder(scene) && ladder(scene),
  ],

  belongings: (scene, seat) => [
    h(
      "div.square",
      scene.board.squares[seat].places.map((at, i) => place(scene, seat, at, i)),
    ),
    scene.board.knocker === seat && h("span.tag", "✊ Knocked"),
  ],

  roundSummary: (scene, { hands, knocker, winner }) => [
    h("p.lead", winner === undefined ? "A tie!" : `${scene.who(winner)} won the round!`),
    hands.map(({ seat, cards, value, points }) => {
      const knock = seat === knocker ? `Knocked with ${value}: ` : "";
      return summaryLine(scene, seat, knock + counted(points, "point"), fan(cards));
    }),
  ],
};

function place({ table, tap }, seat, { card: id, face_up }, position) {
  if (seat !== table.you) return card(id);
  const isSecret = id && !face_up;
  const label = isSecret ? `${nameOf(id)}, face down` : undefined;
  const props = { ...tap("position", position), class: isSecret && "secret" };
  return cardButton(id, props, { key: position, label });
}

function heldCard({ board: { holder, held }, whose }) {
  if (holder === undefined) return undefined;
  return h("div.pile.in-hand", card(held), h("span.caption", `In ${whose(holder)} hand`));
}

function ladder({ table }) {
  const rung = ([score, picture, title], height) => {
    const climbers = table.seats.filter((seat) => seat.score === score);
    return h(
      "li",
      { style: { "--height": height } },
      h(
        "span.climbers",
        climbers.map(({ seat }) => avatar(seat)),
      ),
      emoji(picture, title),
    );
  };
  return h("ol.ladder", { "aria-label": "The ladder" }, RUNGS.map(rung));
}
