from collections import Counter

import pytest

from engine import InvalidInput, Match
from engine.games.kings.scoring import climb
from tests.engine.games.table import deal, event, legal, play, refusal, scores, table

WORTH_6 = "king ace 2 3"
WORTH_30 = "jack queen 10 king"


def kings(*squares, then="", **options):
    return deal("kings", squares, 4, then, **options)


def square(match, seat, viewer):
    return [place.card for place in table(match, viewer).squares[seat].places]


def idle(match, turns):
    for _ in range(turns):
        play(match, match.waiting_for[0], "draw", "discard")


def knock_at_once(match):
    match.play(match.waiting_for[0], "knock")
    idle(match, len(match.seats) - 1)


@pytest.mark.parametrize(("seats", "suits"), [(2, 4), (3, 4), (4, 5), (12, 13)])
def test_each_player_after_the_third_adds_a_suit(seats, suits):
    assert table(Match("kings", seats)).draw_pile == 13 * suits - 4 * seats - 1


def test_the_first_extra_suit_is_clubs():
    match = Match("kings", 4, stacked_deck=["clubs-ace"] * 2)
    assert Counter(square(match, seat, None)[0] for seat in (0, 1)) == {"clubs-ace": 2}
    with pytest.raises(InvalidInput, match="more often"):
        Match("kings", 4, stacked_deck=["diamonds-ace"] * 2)


def test_the_first_two_cards_are_up_and_not_even_their_owner_knows_the_others():
    match = kings(WORTH_6, "")
    assert square(match, 0, 0) == square(match, 0, 1) == ["clubs-king", "clubs-ace", None, None]


def test_only_you_see_the_card_that_you_draw_and_later_where_you_put_it_face_down():
    match = kings(WORTH_6, "", then="9 hearts-5")
    match.play(0, "draw")
    assert (table(match, 0).held, table(match, 1).held) == ("hearts-5", None)
    match.play(0, "swap:3")
    assert (square(match, 0, 0)[2:], square(match, 0, 1)[2:]) == ([None, "hearts-5"], [None, None])
    assert (event(match, "swapped", 1).card, table(match).top_discard) == (None, "clubs-3")


def test_a_card_swapped_into_a_face_up_place_is_seen_by_all():
    match = kings(WORTH_6, "", then="9 hearts-5")
    play(match, 0, "draw", "swap:1")
    assert square(match, 0, None)[1] == event(match, "swapped").card == "hearts-5"


def test_a_discard_swapped_into_a_face_down_place_lies_face_down():
    match = kings(WORTH_6, "", then="hearts-5")
    play(match, 0, "take_discard", "swap:2")
    assert (event(match, "swapped").card, square(match, 0, 1)[2]) == ("hearts-5", None)


def test_a_card_taken_from_the_discard_pile_may_go_straight_back():
    match = kings("", "", then="hearts-5")
    play(match, 0, "take_discard", "discard")
    assert (table(match).top_discard, match.waiting_for) == ("hearts-5", [1])


def test_a_knock_comes_instead_of_drawing_and_only_once_a_hand():
    match = kings("", "", "")
    match.play(0, "draw")
    assert "instead of drawing" in refusal(match, 0, type="knock")
    match.play(0, "discard")
    match.play(1, "knock")
    assert legal(match, 2) == ["draw", "take_discard"]


def test_a_knocker_who_is_strictly_lowest_subtracts_its_hand():
    match = kings(WORTH_6, WORTH_30)
    knock_at_once(match)
    assert scores(match) == [-6, 30]


def test_a_beaten_knocker_adds_the_sum_of_all_hands_its_own_once():
    match = kings(WORTH_30, WORTH_6)
    knock_at_once(match)
    assert scores(match) == [36, 6]


def test_so_does_a_tied_knocker():
    match = kings(WORTH_6, WORTH_6, WORTH_30)
    knock_at_once(match)
    assert scores(match) == [42, 6, 30]


def test_the_next_hand_is_dealt_at_once_by_the_next_seat_and_the_last_stays_on_show():
    match = kings(WORTH_6, WORTH_30, "9 9 9 9")
    knock_at_once(match)
    view = table(match)
    assert (view.round, view.dealer, view.knocker, match.waiting_for) == (2, 0, None, [1])
    assert [hand.value for hand in view.last_round.hands] == [6, 30, 36]
    assert view.last_round.hands[0].cards == ["clubs-king", "clubs-ace", "clubs-2", "clubs-3"]


def test_the_turn_that_takes_the_last_card_is_finished_and_ends_the_hand():
    match = kings(WORTH_6, WORTH_30)
    idle(match, 42)
    match.play(0, "draw")
    assert (table(match).draw_pile, table(match).round) == (0, 1)
    match.play(0, "discard")
    assert (scores(match), table(match).round) == ([6, 30], 2)


def test_after_a_knock_every_seat_gets_its_last_turn_even_with_no_draw_pile():
    match = kings("", "", "")
    idle(match, 38)
    match.play(2, "knock")
    idle(match, 1)
    assert legal(match, 1) == ["take_discard"]
    play(match, 1, "take_discard", "discard")
    assert table(match).round == 2


@pytest.mark.parametrize(
    ("seats", "scoring", "hands"),
    [(2, "points", 5), (3, "points", 6), (4, "points", 8), (5, "ladder", 6)],
)
def test_the_number_of_hands_follows_the_seats_and_the_scoring(seats, scoring, hands):
    match = Match("kings", seats, options={"scoring": scoring}, seed="test")
    for _ in range(hands):
        knock_at_once(match)
    assert (match.outcome.reason, table(match).round) == ("hands_played", hands)


def test_the_lowest_total_wins_and_the_last_hand_stays_face_up():
    match = kings(WORTH_30, WORTH_6, hands=1)
    knock_at_once(match)
    assert match.outcome.winners == [1]
    assert all(square(match, 0, None))


def test_on_the_ladder_the_knock_rule_picks_the_winner_and_the_highest_rung_wins():
    match = kings(WORTH_6, WORTH_6, scoring="ladder", hands=1)
    knock_at_once(match)
    assert [square.title for square in table(match).squares] == [None, "Winner"]
    assert (match.outcome.winners, match.outcome.scores) == ([1], [0, 1])


def test_on_the_ladder_a_tied_hand_changes_nothing():
    match = kings(WORTH_30, WORTH_6, WORTH_6, scoring="ladder")
    knock_at_once(match)
    assert (scores(match), table(match).last_round.winner) == ([0, 0, 0], None)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        pytest.param([0, 1, 0], [1, 0, 0], id="a new Winner unseats the old"),
        pytest.param([1, 0, 0], [2, 0, 0], id="a Winner who wins again is Top Dog"),
        pytest.param([2, 1, -1], [2, 0, -2], id="the Top Dog drops everyone a rung"),
        pytest.param([2, -4, 0], [2, -4, -1], id="nobody falls below Dust Bunny"),
        pytest.param([-3, 2, 1], [-2, 2, 0], id="a loser climbs back a rung"),
        pytest.param([0, 2, 0], [1, 2, 0], id="the Top Dog outlasts a Winner"),
        pytest.param([1, 2, -1], [2, 0, -1], id="a new Top Dog sends the old to no title"),
    ],
)
def test_the_ladder_after_a_win_by_seat_0(before, after):
    assert climb(before, 0) == after
