import pytest

from engine import Match
from tests.engine.games.table import (
    counts,
    deal,
    event,
    hand,
    legal,
    play_out,
    refusal,
    scores,
    seats_out,
    story,
    table,
)

LAST_TWO_KOALAS_EACH = ["baby baby baby baby koala koala", "cow cow cow cow koala koala", ""]


def miss(match):
    """The seat on turn asks for something that it will not be given."""
    [seat] = match.waiting_for
    for ask in match.legal_moves(seat):
        if not any(card.endswith(ask.character) for card in hand(match, ask.target)):
            return match.play(seat, ask)
    raise AssertionError("every ask would succeed")


@pytest.mark.parametrize(("seats", "each"), [(2, 7), (3, 6), (4, 5), (9, 5)])
def test_hands_shrink_as_the_table_grows(seats, each):
    match = deal("go_fish", [""] * seats, each)
    assert counts(match) == [each] * seats
    assert table(match).draw_pile == 48 - seats * each


def test_the_asked_seat_hands_over_every_card_of_the_character_and_you_ask_again():
    match = deal("go_fish", ["koala", "koala koala"], 7, then="koala")
    match.play(0, "ask:1:koala")
    assert event(match, "handed_over").cards == ("green-koala", "red-koala")
    assert counts(match) == [9, 5]
    assert match.waiting_for == [0]


def test_a_miss_draws_a_private_card_and_passes_the_turn():
    match = deal("go_fish", ["koala koala koala", ""], 7, then="red-lion koala")
    match.play(0, "ask:1:koala")
    assert story(match) == ["asked", "went_fishing", "drew"]
    assert [event(match, "drew", seat).card for seat in (0, 1, None)] == ["red-lion", None, None]
    assert match.waiting_for == [1]


def test_drawing_the_character_you_asked_for_shows_it_and_keeps_the_turn():
    match = deal("go_fish", ["koala", ""], 7, then="red-koala koala koala")
    match.play(0, "ask:1:koala")
    assert event(match, "drew").card == "red-koala"
    assert match.waiting_for == [0]


def test_you_can_only_ask_another_seat_for_a_character_that_you_hold():
    match = deal("go_fish", ["koala", "walrus"], 7)
    assert "that you hold" in refusal(match, 0, type="ask", target=1, character="walrus")
    assert "another seat" in refusal(match, 0, type="ask", target=0, character="koala")


def test_a_set_that_is_dealt_goes_down_at_once():
    match = deal("go_fish", ["", "koala koala koala koala"], 7)
    assert event(match, "laid_down").character == "koala"
    assert (counts(match), scores(match)) == ([7, 3], [0, 1])


def test_a_set_completed_by_the_last_card_of_the_pile_counts():
    match = deal("go_fish", ["", "", "koala koala koala", *[""] * 6], 5, then="walrus walrus koala")
    for _ in range(3):
        miss(match)
    assert (match.outcome.reason, match.outcome.winners) == ("pile_empty", [2])


def test_an_empty_hand_stops_the_game():
    match = deal("go_fish", LAST_TWO_KOALAS_EACH, 6)
    match.play(0, "ask:1:koala")
    assert (match.outcome.reason, match.outcome.places) == ("hand_empty", [1, 2, 3])


def test_playing_for_all_sets_refills_the_asked_seat_before_the_asker():
    match = deal("go_fish", LAST_TWO_KOALAS_EACH, 6, "red-lion red-hippo", play_until="all_sets")
    match.play(0, "ask:1:koala")
    assert (hand(match, 1), hand(match, 0)) == (["red-lion"], ["red-hippo"])
    assert match.waiting_for == [0]


def test_with_no_pile_a_miss_only_passes_the_turn_and_an_empty_hand_is_left_alone():
    hands = ["", "", "", "koala", "baby baby baby baby koala", *[""] * 4]
    match = deal("go_fish", hands, 5, then="walrus walrus walrus", play_until="all_sets")
    for _ in range(3):
        miss(match)
    match.play(3, "ask:4:koala")
    assert seats_out(match) == [4]
    assert not any(move.startswith("ask:4") for move in legal(match, 3))
    miss(match)
    assert story(match) == ["asked", "went_fishing"]
    assert match.waiting_for == [5]


def test_playing_for_all_sets_ends_with_all_twelve_down():
    match = Match("go_fish", 9, options={"play_until": "all_sets"}, seed="test")
    play_out(match)
    assert (match.outcome.reason, sum(match.outcome.scores)) == ("all_sets", 12)
