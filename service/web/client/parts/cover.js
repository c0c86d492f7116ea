import { h } from "../lib/dom.js";
import { card } from "./cards.js";

/** The picture on a game's box. */
export function cover({ felt, emblem, coverCards }) {
  return h(
    "span.cover",
    { "aria-hidden": true, style: { "--felt": felt } },
    coverCards.map((id) => card(id)),
    h("span.emblem", emblem),
  );
}
