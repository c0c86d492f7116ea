// A layout says how one game looks. These are its parts, and what a game gets that leaves one out.
// Every layout also has `tagline`, `emblem`, `coverCards`, `felt`, `center` and `prompt`.

import { byCharacter } from "../../api/deck.js";
import { directSteps } from "../../table/taps.js";

const nothing = () => undefined;

export const defaults = {
  usualPlayers: 3,
  /** Long enough for a child to see what a bot did. */
  botDelayMs: 1600,

  /** (move, table): the taps that make a move. */
  steps: directSteps,
  /** (cards): the player's hand in order. */
  arrange: byCharacter,
  /** The tap that a card in the player's hand stands for. */
  handTap: (scene, card) => scene.tap("card", card),
  /** The type of the move that is raced for. */
  call: undefined,
  /** Button labels by move type, where the type itself is not good enough. */
  labels: {},
  targetLabel: "Choose",

  countsCards: true,
  outLabel: "Out",
  /** (score, scene, seat): the score in words. Leave it out if it only counts the cards. */
  score: nothing,
  /** (scene, seat): what lies in front of a seat. */
  belongings: nothing,
  /** (scene): buttons that always stay under the player's thumbs. */
  controls: nothing,
  /** (scene, last_round): how a round ended. */
  roundSummary: nothing,
};
