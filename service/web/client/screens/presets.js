// A parent's plain choices, in the API's terms.

/** `pace` scales a look's time for a bot's turn. The others are for races and doubts. */
export const SPEEDS = {
  slow: { pace: 1.7, reactionMs: 3_500, windowMs: 15_000 },
  normal: { pace: 1, reactionMs: 1_500, windowMs: 8_000 },
  quick: { pace: 0.5, reactionMs: 700, windowMs: 5_000 },
};

const characters = (least, enough) => ({ characters: Math.min(12, Math.max(least, enough)) });

/** By game, from the number of players, the options that differ from the catalog's defaults. */
const SENSIBLE = {
  // With many players the pond is so small that the game would end after a few turns.
  go_fish: (players) => players > 5 && { play_until: "all_sets" },
  kings: (players) => players > 4 && { hands: players },
  rummy: (players) => players > 2 && { rounds_to_win: 3 },
};

const SHORT = {
  authors: (players) => characters(5, players + 2),
  crazy_cows: () => ({ hand_size: 4 }),
  go_fish: (players) => ({ ...characters(5, players + 2), hand_size: 4, play_until: "all_sets" }),
  kings: () => ({ hands: 2 }),
  memory: (players) => characters(4, Math.ceil(players / 2) + 2),
  old_maid: (players) => characters(6, players + 1),
  rummy: () => ({ rounds_to_win: 1 }),
  slap_sloth: (players) => characters(4, Math.ceil(players / 2) + 1),
  snap: (players) => characters(4, Math.ceil(players / 2) + 1),
  war: (players) => characters(3, Math.ceil(players / 2) + 1),
};

export const hasShortGame = (game) => game.id in SHORT;

/** Races and doubts need everyone at once, so one device cannot be passed round for them. */
export const hasWindow = (game) => game.options.some(({ name }) => name === "window_ms");

export const suggestedOptions = (game, { players, length }) => ({
  ...SENSIBLE[game.id]?.(players),
  ...(length === "short" && SHORT[game.id]?.(players)),
});
