// Pictures of cards, alone and together.

import { h } from "../lib/dom.js";
import { service } from "../service.js";

const RETRY_MS = 2000;

function onerror({ target }) {
  setTimeout(() => target.isConnected && target.setAttribute("src", target.src), RETRY_MS);
}

/** `id` may be that of a back. A card that is only decoration has no `alt`. */
export function card(id = "back", alt = "") {
  const props = { key: id, src: service.picture(id), alt, draggable: "false", onerror };
  return h("img.card", { ...props, class: id.endsWith("back") ? "back" : "face" });
}

export const gap = () => h("span.card.gap");

/** The middle of a card's picture, without its frame. */
export const portrait = (id) => h("span.portrait", card(id));

/** Overlapping, with each card's corner showing. */
export const fan = (cards) => h("span.fan", cards);

/** Early, so that nobody loses a race waiting for a Sloth, and in single file, behind any move. */
export async function preload(deckId, signal) {
  for (const { id } of (await service.deck(deckId, { signal })).cards) {
    const picture = Object.assign(new Image(), { src: service.picture(id) });
    await new Promise((done) => (picture.onload = picture.onerror = done));
    if (signal.aborted) return;
  }
}
