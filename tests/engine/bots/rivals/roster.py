"""Every rival, by its game."""

from cardtable import arena, list_games
from tests.engine.bots.rivals import authors, go_fish, i_doubt_it, kings, memory, rummy, sampling

RIVALS = {
    "i_doubt_it": [
        i_doubt_it.Trusting,
        i_doubt_it.LateBluffer,
        i_doubt_it.EvenBluffer,
        i_doubt_it.BigPileBluffer,
        i_doubt_it.SmallPileDoubter,
        i_doubt_it.EverythingDoubter,
        i_doubt_it.EmptyPileDoubter,
        i_doubt_it.BigPileDoubter,
        i_doubt_it.OpeningDoubter,
        i_doubt_it.MidgameDoubter,
        i_doubt_it.EndgameDoubter,
        i_doubt_it.LeaderDoubter,
        i_doubt_it.AheadDoubter,
        i_doubt_it.CoinDoubter,
        i_doubt_it.RepeatDoubter,
        i_doubt_it.CardCounter,
    ],
    "go_fish": [go_fish.Tracker],
    "rummy": [rummy.Planner, rummy.Blocker],
    "crazy_cows": [sampling.CowSampler],
    "stealing_bundles": [sampling.BundleSampler],
    "authors": [authors.Secretive],
    "kings": [kings.EarlyKnocker, kings.NeverKnocker],
    "memory": [memory.Miser],
}


def against(level, game, player, games, options=None):
    """One player against bots of a level, at the game's fewest seats."""
    others = [level] * (list_games()[game][0] - 1)
    return arena(game, [player, *others], games, "strength", options, workers=1)
