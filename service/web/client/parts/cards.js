// Cards, alone and together. `tap` is what `scene.tap` gives, and makes the thing a button.
// `spot` names a place that cards can fly from and to.

import { cardOf, imageOf, nameOf } from "../api/deck.js";
import { h } from "../lib/dom.js";
import { capitalized, counted } from "../lib/words.js";

/** Face down without an id. A card that is only decoration has "" as its `alt`. */
export function card(id, alt = id ? nameOf(id) : "face-down card") {
  const kind = id ? "face" : "back";
  return h("img.card", { key: id, class: kind, src: imageOf(id), alt, draggable: "false" });
}

export const gap = () => h("span.card.gap");

export const cardButton = (id, tap, { label, key = id, spot } = {}) =>
  h("button.card-button", { ...tap, key, "data-spot": spot }, card(id, label));

/** A character in no particular color. */
export function portrait(character, alt = capitalized(character)) {
  return h("span.portrait", h("img", { src: imageOf(cardOf(character)), alt }));
}

/** Overlapping, with each card's corner showing. */
export const fan = (ids, alt) =>
  h(
    "span.fan",
    ids.map((id) => card(id, alt)),
  );

export const backs = (count) => Array(count).fill(undefined);

/** Face down unless it has a `top` card. */
export function pile({ name, count, top, spot, tap, caption = name }) {
  const label = `${name}: ${counted(count, "card")}${top ? `, ${nameOf(top)} on top` : ""}`;
  const cards = h(
    "span.stack",
    { "data-spot": spot, style: { "--depth": Math.min(Math.max(count - 1, 0), 12) } },
    count ? card(top, "") : gap(),
    count > 0 && h("span.count", count),
  );
  const content = [cards, caption && h("span.caption", caption)];
  return tap
    ? h("button.pile", { ...tap, "aria-label": label }, content)
    : h("div.pile", { role: "img", "aria-label": label }, content);
}
