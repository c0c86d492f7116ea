import { h } from "../lib/dom.js";
import { backs, card, cardButton, fan } from "../parts/cards.js";
import { note, ownedBy } from "./common/pieces.js";

export default {
  tagline: "Make pairs, and don’t keep the odd Granny.",
  emblem: "👵",
  coverCards: [undefined, undefined, "red-granny"],
  felt: "#7a3560",
  outLabel: "Safe!",

  prompt: ({ board, whose }) => `Pick one of ${whose(board.offered_by)} cards.`,
  belongings: ({ board }, seat) => ownedBy(seat, board.pairs).map(({ cards }) => fan(cards)),

  center(scene) {
    const { board, table, who, whom, whose, tap } = scene;
    if (board.loser !== undefined) {
      return [card("red-granny", ""), note(`${who(board.loser)} got the odd Granny!`)];
    }
    if (board.offered_by === undefined) return undefined;
    const offered = backs(table.seats[board.offered_by].card_count).map((_, position) =>
      cardButton(undefined, tap("position", position), {
        key: position,
        label: `Card ${position + 1}`,
      }),
    );
    return [
      note(`These are ${whose(board.offered_by)} cards, for ${whom(board.picker)} to pick from.`),
      h("div.offered", offered),
    ];
  },
};
