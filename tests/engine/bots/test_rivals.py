"""No fixed habit farms `hard`, and none stalls `easy`. All games are seeded."""

import pytest

from cardtable import arena
from engine.registry import GAMES
from tests.engine.bots.rivals import i_doubt_it
from tests.engine.bots.rivals.policies import FAMILY, Policy, result_of
from tests.engine.bots.rivals.rival import HABITS
from tests.engine.bots.rivals.roster import RIVALS, against

# The most that a rival may win, and the games that it takes to show that.
CEILINGS = {"i_doubt_it": (0.45, 150), "go_fish": (0.53, 2_000), "rummy": (0.57, 200)}


def rivals_in(games):
    return [
        pytest.param(game, rival, id=f"{game}-{rival.__name__}")
        for game in games
        for rival in RIVALS[game]
    ]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rival"), rivals_in(CEILINGS))
def test_no_rival_farms_hard(game, rival):
    ceiling, games = CEILINGS[game]
    result = against("hard", game, rival, games)
    assert not result.stalled
    assert result.win_rates[0] <= ceiling


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "ceiling", "policy"),
    [
        (3, 0.45, Policy("late", "a seat ahead", "large", "anything", "always")),
        (5, 0.30, Policy("evenly", "a seat ahead", "large", "all but a proven truth", "always")),
        (3, 0.45, Policy("early", "a seat ahead", "any", "a claim that stood", "always")),
    ],
)
def test_the_best_policies_that_a_search_found_do_not_farm_hard(seats, ceiling, policy):
    assert policy in FAMILY
    assert result_of(policy, seats, 1_500, "measure").win_rates[0] <= ceiling


@pytest.mark.parametrize("rival", [i_doubt_it.SmallPileDoubter, i_doubt_it.EverythingDoubter])
def test_doubting_every_claim_loses_to_hard_and_beats_easy(rival):
    hard, easy = (against(level, "i_doubt_it", rival, 12) for level in ("hard", "easy"))
    assert (hard.stalled, easy.stalled) == (0, 0)
    assert hard.win_rates[0] < 1 / 3 < easy.win_rates[0]


@pytest.mark.parametrize("seats", range(3, 9))
def test_hard_bots_seldom_end_i_doubt_it_in_a_stalemate(seats):
    records = []
    arena("i_doubt_it", ["hard"] * seats, 8, "ends", workers=1, on_game=records.append)
    assert [each["outcome"]["reason"] for each in records].count("hand_empty") >= 7


@pytest.mark.slow
@pytest.mark.parametrize(("game", "rival"), rivals_in(RIVALS))
def test_no_rival_stalls_easy(game, rival):
    assert not against("easy", game, rival, 6).stalled


@pytest.mark.parametrize("games", [1, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize("game", GAMES)
def test_no_habit_of_a_child_keeps_bots_from_ending_a_game(game, level, games):
    options = {"max_moves": 6_000}
    assert [each for each in HABITS if against(level, game, each, games, options).stalled] == []


@pytest.mark.parametrize("level", ["easy", "hard"])
@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("go_fish", 2, {"characters": 2, "hand_size": 3}),
        ("go_fish", 5, {"characters": 3, "hand_size": 1, "play_until": "all_sets"}),
        ("go_fish", 2, {"hand_size": 23, "play_until": "all_sets"}),
        ("rummy", 6, {"hand_size": 2, "rounds_to_win": 1}),
        ("rummy", 3, {"hand_size": 15, "rounds_to_win": 1, "must_meld": False}),
        ("crazy_cows", 5, {"hand_size": 1}),
        ("authors", 5, {"characters": 2}),
    ],
)
def test_the_utmost_house_rules_end(game, seats, options, level):
    assert not arena(game, [level] * seats, 3, "house", options, workers=1).stalled


def test_a_child_who_lies_only_when_it_must_beats_easy():
    assert against("easy", "i_doubt_it", i_doubt_it.LateBluffer, 30).win_rates[0] > 0.7
