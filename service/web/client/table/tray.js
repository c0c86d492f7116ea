// Buttons for the taps that a game's layout has no place for, so that every legal move can be made.

import { h } from "../lib/dom.js";
import { capitalized, humanized } from "../lib/words.js";
import { cardButton, portrait } from "../parts/cards.js";
import { swatch } from "../parts/swatch.js";

const BUTTONS = {
  card: (id, tap) => cardButton(id, tap),
  color: (color, tap) => h("button.choice", { ...tap, key: color }, swatch(color)),
  character: (id, tap) =>
    h("button.choice", { ...tap, key: id }, portrait(id, ""), h("small", capitalized(id))),
  position: (position, tap) =>
    cardButton(undefined, tap, { key: position, label: `Card ${Number(position) + 1}` }),
  move: (type, tap, { labels }) =>
    h("button.button", { ...tap, key: type }, labels[type] ?? humanized(type)),
};

export function tray(scene) {
  const buttons = scene.undrawnTaps().map(([kind, value]) => {
    const tap = scene.tap(kind, value);
    const plain = () => h("button.button", tap, `${humanized(kind)} ${value}`);
    return (BUTTONS[kind] ?? plain)(value, tap, scene.layout);
  });
  return buttons.length > 0 && h("div.tray", buttons);
}
