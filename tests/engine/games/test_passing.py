"""The rules that Spoons and Pig share."""

import pytest

from tests.engine.games.passing import FOUR
from tests.engine.games.table import (
    counts,
    deal,
    event,
    hand,
    left_open,
    legal,
    refusal,
    story,
    table,
)


@pytest.fixture(params=["spoons", "pig"])
def game(request):
    return request.param


@pytest.fixture
def call(game):
    return {"spoons": "grab", "pig": "touch_nose"}[game]


def pass_newest(match, times=1):
    for _ in range(times):
        seat = table(match).passer
        match.play(seat, f"pass:{hand(match, seat)[-1]}")


def test_the_dealer_starts_with_the_top_card_and_may_pass_any_of_the_five(game):
    match = deal(game, ["", "", ""], 4, then="red-lion")
    assert (counts(match), match.waiting_for) == ([4, 4, 5], [2])
    assert "red-lion" in hand(match, 2)
    assert legal(match, 2) == [f"pass:{card}" for card in sorted(hand(match, 2))]


def test_a_card_goes_left_and_only_the_two_seats_see_it(game):
    match = deal(game, ["", "", ""], 4, then="red-lion")
    match.play(2, "pass:red-lion")
    seen = [event(match, "passed_card", seat).card for seat in (0, 1, 2, None)]
    assert seen == ["red-lion", None, "red-lion", None]
    assert (counts(match), match.waiting_for) == ([5, 4, 4], [0])


def test_the_seat_on_the_dealers_right_discards_face_down_and_the_dealer_draws_again(game):
    match = deal(game, ["", "", ""], 4)
    pass_newest(match, 2)
    assert (table(match).passer, table(match).receiver) == (1, None)
    pass_newest(match)
    assert event(match, "passed_card", 2).card is None
    assert (counts(match), table(match).discard_pile) == ([4, 4, 5], 1)


def test_an_empty_draw_pile_is_replaced_by_all_the_discards(game):
    match = deal(game, [""] * 10, 4)
    pass_newest(match, 8 * 10)
    assert story(match) == ["passed_card", "reshuffled", "drew"]
    assert (table(match).draw_pile, table(match).discard_pile) == (7, 0)


def test_four_of_a_character_may_call_out_of_turn_and_nobody_else_can_tell(game, call):
    match = deal(game, ["", FOUR, ""], 4)
    assert (legal(match, 1), legal(match, 0), match.waiting_for) == ([call], [], [2])
    assert "four of a character" in refusal(match, 2, type=call)


def test_four_among_five_may_call_or_wait(game, call):
    match = deal(game, ["", "", "koala koala koala lion"], 4, then="koala")
    assert call in legal(match, 2)
    match.play(2, "pass:blue-lion")
    assert legal(match, 2) == [call]


def test_the_first_call_lets_everyone_call_once(game, call):
    match = deal(game, ["", FOUR, "", ""], 4)
    match.play(1, call)
    assert (legal(match, 0), legal(match, 1), match.waiting_for) == ([call], [], [0, 2, 3])


def test_passing_goes_on_during_the_race_and_the_four_of_the_first_call_are_shown(game, call):
    match = deal(game, ["", "", FOUR], 4)
    match.play(2, call)
    match.play(2, "pass:blue-koala")
    match.play(1, call)
    four = ["blue-koala", "green-koala", "red-koala", "yellow-koala"]
    assert list(event(match, "revealed").cards) == table(match).last_round.cards == four


def test_a_call_goes_stale_only_with_the_round_and_a_pass_only_with_that_pass(game, call):
    match = deal(game, ["", FOUR, ""], 4)
    pass_newest(match)
    assert left_open(match) == {"call"}
    match.play(1, call)
    assert left_open(match) == {"call", "turn"}
    match.play(0, call)
    assert left_open(match) == set()


def test_on_expiry_the_loser_is_drawn_from_those_who_have_not_called(game, call):
    losers = set()
    for seed in range(12):
        match = deal(game, ["", FOUR, "", ""], 4, seed=seed)
        match.play(1, call)
        match.play(3, call)
        match.expire()
        assert (story(match)[0], table(match).last_round.by_lot) == ("race_expired", True)
        losers.add(table(match).last_round.loser)
    assert losers == {0, 2}


def test_in_a_reaction_race_the_slowest_loses_though_not_last_to_arrive(game, call):
    match = deal(game, ["", FOUR, ""], 4, race="reaction")
    match.play(1, call, now=1_000, reaction_ms=9_000)
    match.play(0, call, now=1_100, reaction_ms=90)
    match.play(2, call, now=1_200, reaction_ms=0)
    assert (table(match).last_round.called, table(match).last_round.loser) == ([1, 2, 0], 0)


def test_in_a_reaction_race_the_one_seat_that_never_calls_loses(game, call):
    match = deal(game, ["", FOUR, ""], 4, race="reaction")
    match.play(1, call)
    match.play(0, call, now=400)
    assert match.deadline == 700
    match.expire()
    assert (table(match).last_round.loser, table(match).last_round.by_lot) == (2, False)
