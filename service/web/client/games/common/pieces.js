// Small things that several games put on the table.

import { h } from "../../lib/dom.js";
import { pile } from "../../parts/cards.js";
import { avatar } from "../../parts/people.js";

export const row = (...content) => h("div.row", content);
export const note = (...content) => h("p.note", content);
export const ownedBy = (seat, things) => things.filter((thing) => thing.seat === seat);

/** A seat saying something. A new `key` makes it pop up afresh. */
export function speech({ who }, seat, key, ...words) {
  const speaker = h("span.speaker", avatar(seat), h("span.name", who(seat)));
  return h("div.speech", { key }, speaker, h("p.bubble", words));
}

/** A line of a round's summary. */
export const summaryLine = ({ who }, seat, ...content) =>
  h("div.line", avatar(seat), h("b.name", who(seat)), content);

/** The player's own face-down stack, which stands for the move `flip`. */
export function flipStack({ table, tap }) {
  const count = table.seats[table.you].card_count;
  return pile({ name: "Flip", count, spot: "hand", tap: tap("move", "flip") });
}

/** The big button of a race. It never moves, so that a finger can wait above it. */
export function callButton({ tap, layout }, picture, label) {
  const icon = h("span.emoji", { "aria-hidden": true }, picture);
  return h("button.call", tap("move", layout.call), icon, label);
}
