"""Who wins a race, shown on Slap Sloth and Snap. Spoons and Pig are in test_passing.py."""

import pytest

from engine import IllegalMove
from tests.engine.games.table import deal, event, left_open, legal, story

OPENED_AT = 10_000
CALLS = {"slap_sloth": "slap", "snap": "snap"}


@pytest.fixture(params=CALLS)
def race(request):
    """Opens a race between three seats."""

    def opened(**options):
        first = "lion" if request.param == "slap_sloth" else "sloth"
        match = deal(request.param, [first, "sloth", ""], **options)
        match.play(0, "flip")
        match.play(1, "flip", now=OPENED_AT)
        return match

    return opened


def call(match, seat, *, arrives, reports=None):
    match.play(seat, CALLS[match.game], now=OPENED_AT + arrives, reaction_ms=reports)


def winner(match):
    if match.deadline is not None:
        match.expire()
    return event(match, "won_cards").seat


def test_by_default_the_first_call_to_arrive_wins_at_once_whatever_it_reports(race):
    match = race()
    call(match, 2, arrives=500, reports=4_000)
    assert (match.deadline, winner(match)) == (None, 2)


def test_the_quicker_player_on_a_200_ms_slower_link_wins_a_reaction_race(race):
    match = race(race="reaction")
    call(match, 0, arrives=520, reports=500)
    call(match, 1, arrives=620, reports=400)
    assert winner(match) == 1


@pytest.mark.parametrize(("liar_arrives", "expected"), [(799, 1), (801, 0)])
def test_a_lie_gains_at_most_the_allowance(race, liar_arrives, expected):
    match = race(race="reaction")
    call(match, 0, arrives=520, reports=500)
    call(match, 1, arrives=liar_arrives, reports=0)
    assert winner(match) == expected


@pytest.mark.parametrize("reports", [None, 4_000])
def test_a_call_never_counts_as_later_than_it_arrived(race, reports):
    match = race(race="reaction")
    call(match, 0, arrives=500, reports=reports)
    call(match, 1, arrives=600, reports=501)
    assert winner(match) == 0


def test_no_time_is_below_zero_and_arrival_breaks_a_tie(race):
    match = race(race="reaction")
    call(match, 2, arrives=100, reports=0)
    call(match, 0, arrives=150, reports=-50)
    assert winner(match) == 2


def test_a_decided_race_stays_open_for_the_allowance_even_past_its_window(race):
    match = race(race="reaction", window_ms=1_000, lag_allowance_ms=400)
    call(match, 0, arrives=900)
    call(match, 1, arrives=1_100)
    assert match.deadline == OPENED_AT + 1_300
    assert (legal(match, 0), match.waiting_for, left_open(match)) == ([], [2], {"call"})


def test_a_race_closes_as_soon_as_everyone_has_called(race):
    match = race(race="reaction")
    for seat in match.seats:
        call(match, seat, arrives=500 + seat)
    assert (match.deadline, left_open(match), winner(match)) == (None, set(), 0)


def test_with_no_allowance_the_first_call_settles_it(race):
    match = race(race="reaction", lag_allowance_ms=0)
    call(match, 1, arrives=500, reports=100)
    assert (match.deadline, winner(match)) == (None, 1)


def test_a_race_that_nobody_enters_expires_and_that_is_not_a_move(race):
    match = race(window_ms=200)
    with pytest.raises(IllegalMove, match="run out"):
        call(match, 0, arrives=200)
    match.expire()
    assert (story(match), match.moves_made, left_open(match)) == (["race_expired"], 2, set())
