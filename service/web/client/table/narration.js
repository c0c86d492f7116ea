// Events as plain sentences. The past tense reads the same for "You" as for anyone else.

import { nameOf } from "../api/deck.js";
import { capitalized, counted, humanized, listed, plural } from "../lib/words.js";

const the = (card, unseen = "a card") => (card ? `the ${nameOf(card)}` : unseen);
const all = (cards) => listed(cards.map((card) => the(card)));
const some = (count) => counted(count, "card");
const many = (character) => plural(capitalized(character));

/** What `seat` did: the rest of a sentence that begins with its name. */
const DEEDS = {
  joined: () => "sat down",
  left: () => "left the table",
  token_replaced: () => "got a new key to the seat",
  timed_out: () => "ran out of time",
  rematch_claimed: () => "asked to play again",
  round_started: (e) => `dealt round ${e.round}`,
  round_won: (e) => `won round ${e.round}`,
  went_out: () => "ran out of cards",
  knocked_out: () => "dropped out",
  drew: (e) => `drew ${the(e.card)}`,
  took_discard: (e) => `took ${the(e.card)}`,
  discarded: (e) => `threw away ${the(e.card)}`,
  revealed: (e) => `showed ${all(e.cards)}`,
  asked: (e, s) => `asked ${s.whom(e.target)} for ${the(e.card, many(e.character))}`,
  handed_over: (e, s) => `gave ${s.whom(e.target)} ${all(e.cards)}`,
  laid_down: (e) => `laid down ${counted(e.cards.length, capitalized(e.character))}`,
  picked: (e, s) => `picked ${the(e.card)} from ${s.whom(e.target)}`,
  played: (e) => `played ${the(e.card)}${e.color ? ` and chose ${e.color}` : ""}`,
  passed_turn: () => "had to pass",
  melded: (e) => `laid down ${all(e.cards)}`,
  extended: (e) => `added ${the(e.card)} to a set`,
  turned_over: (e) => `turned over ${the(e.card)}`,
  found_pair: () => "found a pair",
  put_down: (e) => `put down ${e.cards ? all(e.cards) : some(e.count)}`,
  claimed: (e) => `said “${counted(e.count, capitalized(e.character))}”`,
  accepted: () => "believed it",
  doubted: (e, s) => `doubted ${s.whom(e.target)}`,
  took_pile: (e) => `had to take ${some(e.count)}`,
  passed_card: (e, s) =>
    `passed ${the(e.card)} to ${e.target === undefined ? "the discards" : s.whom(e.target)}`,
  grabbed: () => "grabbed for a spoon",
  touched_nose: (e, s) => `touched ${e.seat === s.table.you ? "your" : "their"} nose`,
  got_letter: (e) => `got the letter ${e.letter}`,
  flipped: (e) => `flipped ${the(e.card)}`,
  surrendered: () => "had too few cards for a war",
  won_cards: (e) => `won ${some(e.count)}`,
  slapped: () => "slapped the pile",
  snapped: () => "shouted “Snap!”",
  paid_penalty: () => "called by mistake and paid a card",
  restacked: (e) => `shuffled ${some(e.count)} into a new stack`,
  captured: (e) => `captured a pair with ${the(e.card)}`,
  stole: (e, s) => `stole ${s.whose(e.target)} bundle of ${e.count} with ${the(e.card)}`,
  trailed: (e) => `put ${the(e.card)} in the middle`,
  swapped: (e) => `swapped in ${the(e.card)}`,
  knocked: () => "knocked",
  scored: (e) => `scored ${e.points}`,
};

/** Whole sentences, for what nobody in particular did. */
const HAPPENINGS = {
  started: () => "The cards were dealt.",
  bot_seated: (e, s) => `A bot took ${s.whose(e.seat)} seat.`,
  abandoned: () => "Nobody was left to play.",
  game_ended: () => "The game is over.",
  set_aside: (e) => `${some(e.count)} went back in the box.`,
  turned_up: (e) => `${capitalized(the(e.card))} was turned up.`,
  reshuffled: () => "The discards were shuffled into a new pile.",
  went_fishing: (e, s) => `${s.who(e.target)} said “Go fish!”`,
  missed: (e, s) => `${s.who(e.target)} didn’t have it.`,
  turned_back: () => "No match.",
  round_voided: (e) => `The cards ran out, so nobody won round ${e.round}.`,
  claim_stood: () => "Nobody doubted it.",
  race_opened: () => "The race is on!",
  race_expired: () => "Time ran out.",
  war_declared: () => "A tie. This means war!",
  pile_gathered: () => "The pile was shuffled and dealt again.",
};

/** The table shows these better than words could. */
const UNTOLD = ["opened", "seat_dropped", "dealt", "square_dealt", "laid_out", "lost_pile"];

/** One {version, text} for each change to the table. */
export function paragraphs(scene, events) {
  const told = events.filter(({ type }) => !UNTOLD.includes(type));
  return runs(told, (a, b) => a.version === b.version).map((change) => ({
    version: change[0].version,
    text: runs(change, shareSentence)
      .map((run) => sentence(run, scene))
      .join(" "),
  }));
}

const isDeed = ({ type, seat }) => seat !== undefined && !(type in HAPPENINGS);
const shareSentence = (a, b) => isDeed(a) && isDeed(b) && a.seat === b.seat;

function sentence(events, scene) {
  const [first] = events;
  if (first.type in HAPPENINGS) return HAPPENINGS[first.type](first, scene);
  const deeds = listed(events.map((event) => DEEDS[event.type]?.(event, scene) ?? guess(event)));
  const words = isDeed(first) ? `${scene.who(first.seat)} ${deeds}` : capitalized(deeds);
  return words.endsWith("!”") ? words : `${words}.`;
}

/** Types are in the past tense, so even one that is new to us makes a sentence. */
const guess = ({ type, card }) => `${humanized(type).toLowerCase()} ${the(card, "")}`.trim();

/** Splits a list wherever two neighbors do not belong together. */
function runs(items, belongTogether) {
  const found = [];
  items.forEach((item, index) => {
    if (index > 0 && belongTogether(items[index - 1], item)) found.at(-1).push(item);
    else found.push([item]);
  });
  return found;
}
