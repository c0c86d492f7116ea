"""The levels are in order, and hard is as strong as docs/bots.md says. All games are seeded."""

from statistics import fmean

import pytest

from cardtable import list_games
from tests.bench.bot_strength import passes_to_four
from tests.engine.bots.rivals.roster import against

# The least that hard must win against random.
FLOORS = {
    "memory": 0.99,
    "authors": 0.90,
    "rummy": 0.90,
    "i_doubt_it": 0.90,
    "kings": 0.85,
    "stealing_bundles": 0.85,
    "go_fish": 0.72,
    "crazy_cows": 0.68,
}
PAIRINGS = [("hard", "random"), ("easy", "random"), ("hard", "easy")]
# The more of a game is luck, the more games it takes to tell two levels apart.
SAMPLES = {"crazy_cows": 150, "go_fish": 100, "kings": 40, "rummy": 30, "stealing_bundles": 40}
QUICK_PAIRING = ("hard", "random")


def win_rate(game, level, others, games):
    return against(others, game, level, games).win_rates[0]


@pytest.mark.parametrize(
    ("level", "others"),
    [pytest.param(*p, marks=() if p == QUICK_PAIRING else pytest.mark.slow) for p in PAIRINGS],
)
@pytest.mark.parametrize("game", FLOORS)
def test_the_better_level_wins_more_than_its_share(game, level, others):
    assert win_rate(game, level, others, SAMPLES.get(game, 12)) > 1 / list_games()[game][0]


@pytest.mark.parametrize("game", ["slap_sloth", "snap"])
def test_hard_is_quicker_than_easy(game):
    assert win_rate(game, "hard", "easy", 4) == 1


@pytest.mark.slow
def test_the_better_level_collects_four_of_a_character_sooner():
    hard, easy = fmean(passes_to_four("hard", 40)), fmean(passes_to_four("easy", 40))
    assert hard * 1.3 < easy < fmean(passes_to_four("random", 3)) / 5


@pytest.mark.slow
@pytest.mark.parametrize(("game", "floor"), FLOORS.items())
def test_hard_reaches_its_floor_against_random(game, floor):
    assert win_rate(game, "hard", "random", 400) >= floor
