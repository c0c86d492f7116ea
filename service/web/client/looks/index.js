// How each game looks. All of it is decoration: a game that is not listed plays as well.

import { h } from "../lib/dom.js";
import { card, portrait } from "../parts/cards.js";
import { ladder, rungOf, victoryDance } from "./ladder.js";
import { lastTwoFlips, letters, mascot, offer, swatch, trophies } from "./pieces.js";
import { claim, conversation } from "./speech.js";

const PLAIN = {
  usualPlayers: 3,
  /** Long enough for a child to see what a bot did. */
  botDelayMs: 1600,
  /** (score, view): a seat's score in brief. */
  badge: (score) => `⭐${score}`,
  /** By a zone's id without its numbers, (stage, zone, plain): what to draw in its place. */
  zones: {},
  // These may be left out:
  // aside(stage)          what lies beside the zones in the center
  // atSeat(stage, seat)   what a seat shows beside its zones
  // mark(board, seat)     an emoji that comes and goes at a seat
  // choice(stage, value)  the picture on a button whose pick ends in this value
  // summary(stage)        what heads the end of a round
  // call                  the pick that is raced for, its picture, and a zone that stands for it
  // centered              the name of the seats' zones that lie in the center
  // shown                 the types of event that the table shows well enough with no spotlight
  // flips, isOpen, loserMark
};

const box = (emblem, felt, ...coverCards) => ({ emblem, felt, coverCards });
const noBadge = { badge: () => undefined };
const called = (picture) => (board, seat) => board.called.includes(seat) && picture;
const asking = { botDelayMs: 2600, shown: ["handed_over", "went_fishing", "missed"] };
const passing = { usualPlayers: 4, botDelayMs: 800 };
const flipping = { ...noBadge, flips: true, botDelayMs: 1200 };

const LOOKS = {
  authors: {
    ...box("📚", "#6b3f2a", "blue-daddy", "green-daddy", "red-daddy"),
    ...asking,
    zones: { sets: trophies },
    aside: (stage) => conversation(stage, "🤷", "sorry") ?? mascot("📚"),
    choice: ({ picker }, color) => card(`${color}-${picker.chosen[0].split(":")[1]}`),
  },
  crazy_cows: {
    ...box("🐄", "#3d6b22", "red-koala", "red-lion", "blue-cow"),
    ...noBadge,
    zones: { color: ({ board }, { label }) => swatch(board.color, label) },
    choice: (_, color) => swatch(color),
  },
  go_fish: {
    ...box("🎣", "#11607d", "blue-walrus", "green-jellyfish", "red-penguin"),
    ...asking,
    zones: { sets: trophies, draw: (_, __, plain) => h("div.pond", plain) },
    aside: (stage) => conversation(stage, "🎣", "goFish"),
  },
  i_doubt_it: {
    ...box("🤥", "#4a3f7d", "back", "back", "yellow-mommy"),
    ...noBadge,
    shown: ["took_pile"],
    aside: claim,
    mark: ({ play }, seat) => play?.accepted.includes(seat) && "👍",
    choice: (_, character) => portrait(`blue-${character}`),
  },
  kings: {
    ...box("👑", "#27366b", "spades-ace", "back", "hearts-king"),
    badge: (score, { options }) => (options.scoring === "ladder" ? rungOf(score) : `∑${score}`),
    zones: { ladder },
    mark: ({ knocker }, seat) => seat === knocker && "✊",
    summary: victoryDance,
  },
  memory: {
    ...box("🧠", "#1b6566", "yellow-koala", "back", "blue-koala"),
    usualPlayers: 2,
    botDelayMs: 1900,
    isOpen: true,
    shown: ["found_pair"],
    zones: { pairs: () => undefined },
  },
  old_maid: {
    ...box("👵", "#7a3560", "back", "back", "red-granny"),
    ...noBadge,
    loserMark: "👵",
    zones: { pairs: trophies },
    aside: offer,
  },
  pig: {
    ...box("🐷", "#93365a", "green-hippo", "yellow-hippo", "red-hippo"),
    ...passing,
    loserMark: "🐷",
    call: { pick: "touch_nose", picture: "👃" },
    badge: (count, { options }) => `${count}/${[...options.word].length}`,
    zones: { draw: (_, __, plain) => [plain, mascot("🐷")] },
    atSeat: letters,
    mark: called("👃"),
  },
  rummy: {
    ...box("🧩", "#1d6148", "green-hippo", "green-baby", "green-lion"),
    usualPlayers: 2,
    botDelayMs: 1200,
    badge: (wins, { options }) => `🏆${wins}/${options.rounds_to_win}`,
  },
  slap_sloth: {
    ...box("✋", "#2f5f2c", "back", "yellow-penguin", "green-sloth"),
    ...flipping,
    call: { pick: "slap", picture: "✋", zone: "pile" },
    mark: (board, seat) => called("✋")(board, seat) || (board.last_chance.includes(seat) && "⚠️"),
  },
  snap: {
    ...box("⚡", "#274c8f", "back", "yellow-jellyfish", "blue-jellyfish"),
    ...flipping,
    usualPlayers: 2,
    call: { pick: "snap", picture: "⚡" },
    aside: lastTwoFlips,
    mark: called("⚡"),
  },
  spoons: {
    ...box("🥄", "#8a3b24", "blue-baby", "yellow-baby", "red-baby"),
    ...passing,
    ...noBadge,
    call: { pick: "grab", picture: "🥄", zone: "spoons" },
  },
  stealing_bundles: {
    ...box("💰", "#66501a", "green-penguin", "blue-penguin", "yellow-penguin"),
    ...noBadge,
    botDelayMs: 2000,
  },
  war: {
    ...box("⚔️", "#7d2b2e", "back", "red-lion", "blue-lion"),
    ...flipping,
    usualPlayers: 2,
    botDelayMs: 900,
    isOpen: true,
    centered: "shown",
    zones: { pile: (_, { count }, plain) => count > 0 && plain },
    shown: ["won_cards"],
    mark: ({ flipped }, seat) => flipped.includes(seat) && "✅",
  },
};

const UNLISTED = box("✨", "#1d6148", "back", "back", "back");

export const lookOf = (gameId) => ({ ...PLAIN, ...(LOOKS[gameId] ?? UNLISTED) });
