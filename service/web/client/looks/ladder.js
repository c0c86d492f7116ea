// The children's scoring in Kings. The zone's lines name the rungs, from the top down.

import { decoration, h } from "../lib/dom.js";
import { avatar, emoji } from "../parts/people.js";

const PICTURES = [..."👑🏅🙂🐕🙀🐭🐇"];
const TOP = 2;

export const rungOf = (score) => PICTURES[TOP - score];

const climbers = ({ view }, depth) => view.seats.filter(({ score }) => score === TOP - depth);

export function ladder(stage, { label, lines }) {
  const rung = (line, depth) => {
    const avatars = climbers(stage, depth).map(({ seat }) => avatar(seat));
    const style = { "--height": PICTURES.length - depth };
    return h("li", { style }, h("span.climbers", avatars), emoji(PICTURES[depth], line));
  };
  return h("ol.ladder", { "aria-label": label }, lines.map(rung).reverse());
}

export function victoryDance(stage) {
  const zone = stage.zones.find(({ id }) => id === "ladder");
  const [topDog] = zone ? climbers(stage, 0) : [];
  const dancer = topDog && decoration(["👑", avatar(topDog.seat)], "dancer");
  return [
    topDog && h("div.victory", dancer, h("p.lead", zone.lines[0])),
    zone && ladder(stage, zone),
  ];
}
