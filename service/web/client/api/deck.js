// Names and pictures of cards, from the deck in play.

import { capitalized } from "../lib/words.js";
import { getDeck } from "./endpoints.js";

const cards = new Map();

export const imageOf = (id = "back") => `/v1/cards/${id}.svg`;
export const isCard = (id) => cards.has(id);
export const characterOf = (id) => cards.get(id).character;
export const cardOf = (character) => [...cards.values()].find((c) => c.character === character).id;

/** Short enough for a sentence: "red Koala", "Ace of Clubs". */
export function nameOf(id) {
  const { name, color, character } = cards.get(id);
  return character ? `${color} ${capitalized(character)}` : name;
}

const deckOrder = (a, b) => cards.get(a).order - cards.get(b).order;
export const byCharacter = (ids) => [...ids].sort(deckOrder);
export const byColor = (ids) => [...ids].sort();

export async function loadDeck(id, signal) {
  const deck = await getDeck(id, signal);
  deck.cards.forEach((card, order) => {
    // Fetched now, so that nobody loses a race waiting for the picture of a Sloth.
    const picture = Object.assign(new Image(), { fetchPriority: "low", src: card.image });
    cards.set(card.id, { ...card, order, picture });
  });
}
