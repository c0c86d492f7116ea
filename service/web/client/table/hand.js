import { h } from "../lib/dom.js";
import { cardButton } from "../parts/cards.js";

// Each card needs a strip wide enough for a finger, so a large hand takes several rows.
const STRIP_PX = 35;
const MOST_IN_A_ROW = 20;

export function hand(scene) {
  const { table, layout } = scene;
  if (!table.hand) return undefined;
  const fits = Math.min(Math.floor(innerWidth / STRIP_PX), MOST_IN_A_ROW);
  const rows = Math.max(1, Math.ceil(table.hand.length / fits));
  const overlapped = Math.max(1, Math.ceil(table.hand.length / rows) - 1);
  return h(
    "div.hand",
    {
      role: "group",
      "aria-label": "Your cards",
      "data-spot": "hand",
      class: rows > 1 && "large",
      style: { "--overlapped": overlapped },
    },
    layout.arrange(table.hand).map((id) => cardButton(id, layout.handTap(scene, id))),
  );
}
