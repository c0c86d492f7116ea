// What Go Fish and Authors share: asking another seat for cards, and collecting sets.

import { characterOf, nameOf } from "../../api/deck.js";
import { h } from "../../lib/dom.js";
import { capitalized, counted, plural } from "../../lib/words.js";
import { card, fan, portrait } from "../../parts/cards.js";
import { ownedBy, speech } from "./pieces.js";

export const asking = {
  botDelayMs: 2600,
  targetLabel: "Ask",
  handTap: (scene, id) => scene.tap("character", characterOf(id)),
  score: (sets) => counted(sets, "set"),
  belongings: ({ board }, seat) =>
    ownedBy(seat, board.sets).map(({ character }) =>
      portrait(character, `set of ${many(character)}`),
    ),
};

export const many = (character) => plural(capitalized(character));

/** The last question and its answer, in pictures for those who cannot read the news. */
export function conversation(scene, refusal) {
  const asked = scene.history.findLast(({ type }) => type === "asked");
  if (!asked) return undefined;
  const { version, seat, target, character } = asked;
  const given = scene.history.find((e) => e.version === version && e.type === "handed_over");
  const question = asked.card
    ? [card(asked.card, ""), `The ${nameOf(asked.card)}?`]
    : [portrait(character, ""), `Any ${many(character)}?`];
  return h(
    "div.conversation",
    speech(scene, seat, version, question),
    speech(scene, target, version, given ? [fan(given.cards), "Here you go!"] : refusal),
  );
}
