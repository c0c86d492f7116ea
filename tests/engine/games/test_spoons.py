import pytest

from engine import Match
from tests.engine.games.passing import FOUR, pass_until_someone_calls, play_round
from tests.engine.games.table import counts, deal, legal, scores, seats_out, table


def after_seat_0_went_without():
    match = deal("spoons", ["", FOUR, "", ""], 4)
    for seat in (1, 2, 3):
        match.play(seat, "grab")
    return match


def test_there_is_one_spoon_fewer_than_players_and_each_grab_takes_one():
    match = deal("spoons", ["", FOUR, "", ""], 4)
    assert table(match).spoons == 3
    match.play(1, "grab")
    assert (table(match).spoons, table(match).called) == (2, [1])


def test_the_seat_without_a_spoon_is_out_and_the_next_round_has_one_spoon_fewer():
    match = after_seat_0_went_without()
    assert (seats_out(match), scores(match)) == ([0], [0, 1, 1, 1])
    assert (table(match).round, table(match).spoons, table(match).draw_pile) == (2, 2, 35)


def test_the_deal_skips_a_seat_that_is_out():
    match = after_seat_0_went_without()
    assert (table(match).dealer, counts(match)) == (1, [0, 5, 4, 4])


def test_a_seat_that_is_out_gets_no_cards_and_cannot_grab():
    match = after_seat_0_went_without()
    pass_until_someone_calls(match, "grab")
    assert (counts(match)[0], legal(match, 0)) == (0, [])
    assert 0 not in match.waiting_for


@pytest.mark.parametrize("seats", [3, 6])
def test_the_last_seat_in_wins_and_the_rest_rank_by_rounds_survived(seats):
    match = Match("spoons", seats, seed="test")
    losers = []
    while not match.outcome:
        play_round(match, "grab")
        losers.append(table(match).last_round.loser)
    outcome = match.outcome
    assert outcome.reason == "last_seat_in"
    assert [outcome.places[seat] for seat in losers] == list(range(seats, 1, -1))
    assert [outcome.scores[seat] for seat in losers + outcome.winners] == list(range(seats))
