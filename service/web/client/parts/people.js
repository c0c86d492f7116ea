// Each seat is an animal, so that a child who cannot read can tell who is who.

import { decoration, h } from "../lib/dom.js";

const ANIMALS = [..."🐻🦊🐸🐼🐰🦉🐯🐢🐶🐳🦄🐝"];

export const avatar = (seat) => decoration(ANIMALS[seat], "avatar");

/** A picture with words for those who cannot see it. */
export const emoji = (picture, label) =>
  h("span.emoji", { role: "img", "aria-label": label, title: label }, picture);
