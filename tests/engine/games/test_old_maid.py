from collections import Counter

from engine import Match
from engine.cards import CHARACTERS, KIDS
from tests.engine.games.table import (
    counts,
    deal,
    event,
    hand,
    legal,
    refusal,
    seats_out,
    story,
    table,
)


def left_with(*hands, seed="test"):
    """A deal in which all but these cards pair off at once."""
    named = Counter([*" ".join(hands).split(), "granny"])
    pairs = list((Counter(CHARACTERS * 4) - named).elements())
    full = []
    for seat, singles in enumerate(hands):
        room = len(range(seat, 47, len(hands))) - len(singles.split())
        full.append(" ".join([singles, *pairs[:room]]))
        del pairs[:room]
    return deal("old_maid", full, then="granny", seed=seed)


def test_the_lowest_granny_in_the_deck_is_removed_and_the_rest_is_dealt():
    match = Match("old_maid", 12, stacked_deck=KIDS.cards)
    dealt = {card for seat in match.seats for card in hand(match, seat)}
    assert set(KIDS.cards) - dealt == {"yellow-granny"}


def test_pairs_go_down_at_the_deal_whatever_their_colors():
    match = left_with("koala lion", "koala lion", "granny")
    assert counts(match) == [2, 2, 1]
    assert len(table(match).pairs) == 21


def test_of_three_of_a_character_the_two_held_longest_are_paired():
    match = deal("old_maid", ["red-koala yellow-koala blue-koala", "koala", ""], then="granny")
    assert ("red-koala", "yellow-koala") in [pair.cards for pair in table(match).pairs]
    assert "blue-koala" in hand(match, 0)


def test_seat_0_picks_from_the_dealer_and_then_offers_its_own_hand():
    match = left_with("baby cow", "koala lion baby cow", "koala lion granny")
    assert (table(match).picker, table(match).offered_by) == (0, 2)
    assert legal(match, 0) == ["pick:0", "pick:1", "pick:2"]
    assert "that are offered" in refusal(match, 0, type="pick", position=3)
    match.play(0, "pick:2")
    assert (table(match).picker, table(match).offered_by) == (1, 0)


def test_only_the_two_seats_involved_see_the_picked_card():
    match = left_with("koala lion", "koala lion", "granny")
    [granny] = hand(match, 2)
    match.play(0, "pick:0")
    seen = [event(match, "picked", seat).card for seat in (0, 1, 2, None)]
    assert seen == [granny, None, granny, None]


def test_a_position_says_nothing_about_the_card():
    picked = set()
    for seed in range(20):
        match = left_with("baby cow", "koala lion baby cow", "koala lion granny", seed=seed)
        match.play(0, "pick:0")
        picked.add(event(match, "picked", 0).card)
    assert len(picked) == 3


def test_an_empty_hand_is_safe_and_play_goes_on_around_it():
    match = left_with("", "koala lion", "", "koala lion granny")
    assert seats_out(match) == [0, 2]
    assert (table(match).picker, table(match).offered_by) == (1, 3)
    match.play(1, "pick:0")
    assert (table(match).picker, table(match).offered_by) == (3, 1)


def test_everyone_but_the_holder_of_the_odd_granny_shares_first_place():
    match = left_with("koala lion", "lion granny", "", "koala")
    match.play(0, "pick:0")
    assert story(match) == ["picked", "went_out", "laid_down"]
    match.play(1, "pick:0")
    assert (match.outcome.reason, match.outcome.places) == ("odd_granny", [1, 4, 1, 1])
    assert (table(match).loser, table(match).picker) == (1, None)


def test_the_deal_alone_can_decide_the_game():
    assert left_with("", "", "granny").outcome.winners == [0, 1]
