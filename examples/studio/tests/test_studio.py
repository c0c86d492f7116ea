"""The studio's own tests: `pytest` in this folder, once the package is installed."""

import pytest
from studio.hearts.rules import POINTS, Hearts
from studio.spades.rules import Spades

import cardtable
from cardtable.authoring import RANKS
from cardtable.testing import check_game

# Dealt one at a time from the top, thirteen to each seat in turn, so each seat gets one suit.
BY_SUIT = [f"{suit}-{rank}" for suit in ("clubs", "diamonds", "hearts", "spades") for rank in RANKS]


@pytest.mark.parametrize("game", [Hearts, Spades])
def test_it_plays_to_its_end_and_leaks_nothing(game):
    check_game(game)


def play_a_round(match):
    while not match.outcome and match.view().table.round == 1:
        seat = match.waiting_for[0]
        match.play(seat, match.legal_moves(seat)[-1])
    return [seat.score for seat in match.view().seats]


def test_a_round_of_hearts_costs_26_points_or_is_a_moon():
    rounds = [sorted(play_a_round(cardtable.Match("hearts", 4, seed=str(n)))) for n in range(100)]
    moons = [scores for scores in rounds if sum(scores) != sum(POINTS.values())]
    assert moons
    assert all(scores == [0, 26, 26, 26] for scores in moons)


def test_partners_share_a_contract_and_a_nil():
    match = cardtable.Match("spades", 4, stacked_deck=BY_SUIT)
    for seat, tricks in enumerate((1, 0, 0, 11)):
        match.play(seat, f"bid:{tricks}")
    # Seat 3 has every trump, and so makes 11 with two bags, beside a partner's nil.
    assert play_a_round(match) == [-10 + 100, 110 + 2 + 100] * 2


def test_the_bot_that_hearts_gets_beats_random_play():
    result = cardtable.arena("hearts", ["hard", *["random"] * 3], 12, "1", {"play_to": 50})
    assert result.win_rates[0] > 0.6  # where par is 0.25
