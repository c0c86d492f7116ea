// Small things that games put on the table.

import { decoration, h } from "../lib/dom.js";
import { card, gap, portrait } from "../parts/cards.js";
import { avatar } from "../parts/people.js";
import { spread } from "../table/spread.js";

export const mascot = (picture) => decoration(picture, "mascot");

export const speaker = ({ who }, seat) =>
  h("span.speaker", avatar(seat), h("span.name", { dir: "auto" }, who(seat)));

/** A color of the kids deck, with the shape that stands for it on the cards. */
export const swatch = (color, label) => h("span.swatch", { class: color }, h("i"), label);

/** One picture for each set or pair. */
export function trophies({ view }, { id, label, cards }) {
  const byCharacter = new Map(cards.map((each) => [each.card.split("-")[1], each.card]));
  const picture = view.options.deck === "standard" ? card : portrait;
  const pictures = [...byCharacter.values()].map((each) => h("span", picture(each)));
  return h("span.trophies", { role: "img", "aria-label": label, "data-zone": id }, pictures);
}

/** One tile for each letter of the word, filled in as far as the seat has got. */
export function letters({ board, view }, seat) {
  const earned = [...board.letters[seat]];
  const tiles = [...view.options.word].map((_, index) => h("i", earned[index]));
  return h("span.letters", { style: { "--letters": tiles.length } }, tiles);
}

/** Who takes a card from whom, while that is someone else. */
export function offer(stage) {
  const { loser, offered_by, picker } = stage.board;
  if (loser !== undefined) return h("div.row", speaker(stage, loser), card("red-granny"));
  if (offered_by === undefined || picker === stage.view.you) return undefined;
  const arrow = decoration("➜", "sign");
  return h("div.row", speaker(stage, offered_by), card(), arrow, speaker(stage, picker));
}

/** Side by side, since the piles that they lie on may be far apart. */
export function lastTwoFlips({ board, moment: { history } }) {
  const sinceWin = history.slice(history.findLastIndex(({ type }) => type === "won_cards") + 1);
  const flips = sinceWin.filter(({ type }) => type === "flipped").map((flip) => flip.card);
  const ids = [flips.at(-1) === board.to_match ? flips.at(-2) : undefined, board.to_match];
  return spread(ids.map((id) => (id ? card(id) : gap())));
}
