// The middle of the felt: the zones that are nobody's, or for a while something that covers them.

import { decoration, h } from "../lib/dom.js";
import { t } from "../lib/strings.js";
import { card, fan } from "../parts/cards.js";
import { avatar } from "../parts/people.js";
import { choices } from "./buttons.js";
import { spread } from "./spread.js";
import { cardsOf, drawZone, list, nameOf, pile, tokens } from "./zones.js";

const MOST_WITH_CAPTIONS = 4;
const MOST_IN_A_SPOTLIGHT = 5;
/** For the events that matter though no card moves. */
const SIGNS = { knocked: "✊", got_letter: "🐷", went_out: "🎉", knocked_out: "👋", left: "🚪" };
const NOTABLE = ["won_cards", "stole", "melded", "paid_penalty", ...Object.keys(SIGNS)];

/** A cue tells only of the player's own luck, and a child wants to see the others' too. */
export const isNotable = ({ type }) => NOTABLE.includes(type);

export const isCentered = ({ look }, zone) =>
  zone.seat === undefined || nameOf(zone) === look.centered;

const sign = (picture) => decoration(picture, "sign");
const overlay = (key, picture, words) =>
  h("div.overlay.spotlight", { key }, h("div.row", picture), h("p.note", words));

export function center(stage) {
  const pause = stage.view.paused && overlay("pause", sign("⏸️"), t("table.paused"));
  const offered = choices(stage);
  const cover = pause || offered || spotlight(stage);
  const isNext = (zone) => [zone, ...zone.cards].some(({ pick }) => stage.picker.next.has(pick));
  const isNeeded = offered && stage.zones.some((z) => isCentered(stage, z) && isNext(z));
  const props = { class: cover && (isNeeded ? "beside-choices" : "covered") };
  return h("div.center", h("div.middle", props, middle(stage)), cover);
}

function middle(stage) {
  const { board, look, brief } = stage;
  const zones = stage.zones.filter((zone) => isCentered(stage, zone));
  const ofKind = (...kinds) => zones.filter(({ kind }) => kinds.includes(kind));
  const apart = ofKind("grid", "list");
  const together = zones.filter((zone) => !apart.includes(zone));
  const rows = together.filter(({ kind }) => kind !== "pile" && kind !== "tokens");
  const count = together.length - rows.length + rows.flatMap((row) => cardsOf(stage, row)).length;

  function plain(zone) {
    if (zone.kind === "pile") return pile(stage, zone, count <= MOST_WITH_CAPTIONS);
    if (zone.kind === "tokens") return tokens(stage, zone);
    if (zone.kind === "list") return list(zone);
    const cards = cardsOf(stage, zone);
    return zone.kind === "grid" ? spread(cards, zone.columns) : cards;
  }
  const draw = (zone) => drawZone(stage, zone, plain(zone));
  const labels = rows.filter(({ cards }) => cards.length).map(({ label }) => brief(label));
  const notes = board?.round ? [...labels, t("round.now", board)] : labels;
  return [
    h(
      "div.side-by-side",
      ofKind("grid").map(draw),
      count > 0 && spread(together.map(draw)),
      board && look.aside?.(stage),
    ),
    ofKind("list").map(draw),
    notes.length > 0 && h("p.note", notes.join(" · ")),
  ];
}

/** While it is held, the event that a child must not miss. */
function spotlight({ moment, zones, look, back, brief, isHeld }) {
  const isWon = ({ target }) => zones.some(({ id, kind }) => id === target && kind === "won");
  const matters = (event) =>
    !look.shown?.includes(event.type) &&
    (isNotable(event) || ["gain", "loss"].includes(event.cue) || event.motions?.some(isWon));
  const event = isHeld && moment.cue !== "deal" && moment.events.findLast(matters);
  if (!event) return undefined;
  const { version, type, seat, motions = [], text } = event;
  const ids = motions.flatMap(({ cards, count }) => cards ?? Array(count).fill(back));
  const cards = fan(ids.slice(0, MOST_IN_A_SPOTLIGHT).map((id) => card(id)));
  const picture = [seat !== undefined && avatar(seat), sign(SIGNS[type]) ?? cards];
  return overlay(`${version} ${type}`, picture, brief(text));
}
