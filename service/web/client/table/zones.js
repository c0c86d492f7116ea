// Draws a zone of the scene by its kind. `data-zone` is where cards fly from and to.

import { h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { card, fan, gap } from "../parts/cards.js";
import { avatar } from "../parts/people.js";

export const nameOf = (zone) => zone.id.replace(/(-\d+)+$/, "");

/** In the game's own look, if it has one. */
export function drawZone(stage, zone, plain) {
  const decorate = stage.look.zones[nameOf(zone)];
  return decorate ? decorate(stage, zone, plain) : plain;
}

export function cardsOf(stage, zone) {
  const { tap, back } = stage;
  if (!zone.cards.length && zone.pick) return [pile(stage, zone)];
  return zone.cards.map(({ card: id, label, pick, secret, empty }, index) => {
    const props = { key: zone.kind === "hand" ? id : `${zone.id} ${index}`, "data-zone": zone.id };
    if (empty) return h("span", props, gap());
    const picture = card(id ?? back, secret ? t("card.secret", { card: label }) : label);
    const button = { ...props, ...tap(pick ?? zone.pick), class: secret && "secret" };
    return h("button.card-button", button, picture);
  });
}

export const fanOf = ({ back }, { cards }) =>
  fan(cards.map((each) => card(each.card ?? back, each.label)));

export function pile(stage, zone, hasCaption) {
  const { id, label, count, cards, seat, active } = zone;
  const [top] = cards;
  const spoken = [label, t("cards", { count }), top?.label].filter(Boolean).join(", ");
  const isOwned = seat !== undefined && nameOf(zone) === stage.look.centered;
  return h(
    "button.pile",
    { ...tapOf(stage, zone), key: id, "aria-label": spoken, class: isOwned && active && "winner" },
    h(
      "span.stack",
      { "data-zone": id, style: { "--depth": Math.min(Math.max(count - 1, 0), 12) } },
      count ? card(top?.card ?? stage.back) : gap(),
      count > 1 && h("span.count", count),
      isOwned && avatar(seat),
    ),
    hasCaption && !isOwned && h("span.caption", stage.brief(label)),
  );
}

export function tokens(stage, zone) {
  const { id, label, count, symbol } = zone;
  const props = { ...tapOf(stage, zone), "aria-label": `${label}: ${count}`, "data-zone": id };
  const symbols = Array.from({ length: count }, () => h("i", symbol));
  return h("button.tokens", props, symbols);
}

export const list = ({ label, lines }) => h("p.note", `${label}: ${lines.join(" · ")}`);

/** A child reaches for the spoons themselves, so they do what the big button does. */
const tapOf = ({ tap, look }, { id, pick, cards }) =>
  tap(id === look.call?.zone ? look.call.pick : (pick ?? cards[0]?.pick));
