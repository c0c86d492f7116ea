import pytest

from engine import Match
from tests.engine.games.table import (
    counts,
    deal,
    event,
    hand,
    legal,
    play,
    refusal,
    scores,
    story,
    table,
)

KOALAS = "blue-koala green-koala red-koala"
YELLOWS = "yellow-baby yellow-cow yellow-daddy"
ODDS = "blue-hippo green-lion red-mommy"
NO_SET = f"{ODDS} blue-baby green-cow red-daddy yellow-sloth"


def rummy(first_hand, then="", **options):
    """Three seats, with seven cards each."""
    return deal("rummy", [first_hand, "", ""], 7, then, **options)


def meld(cards):
    return {"type": "meld", "cards": cards.split()}


def draw_and_discard(match, turns):
    for _ in range(turns):
        [seat] = match.waiting_for
        match.play(seat, "draw")
        match.play(seat, f"discard:{hand(match, seat)[-1]}")


@pytest.mark.parametrize(("seats", "each"), [(2, 10), (3, 7), (4, 7), (5, 6), (6, 6)])
def test_hands_shrink_as_the_table_grows(seats, each):
    match = Match("rummy", seats)
    assert counts(match) == [each] * seats
    assert (table(match).discard_pile, table(match).draw_pile) == (1, 47 - seats * each)


def test_a_turn_begins_by_taking_a_card_even_with_a_set_in_hand():
    match = rummy(KOALAS)
    assert legal(match, 0) == ["draw", "take_discard"]
    assert "after you have taken a card" in refusal(match, 0, **meld(KOALAS))


def test_the_card_just_taken_may_be_discarded():
    match = rummy(NO_SET, then="yellow-walrus")
    match.play(0, "take_discard")
    assert table(match).top_discard is None
    match.play(0, "discard:yellow-walrus")
    assert (table(match).top_discard, match.waiting_for) == ("yellow-walrus", [1])


def test_a_set_is_three_or_four_of_a_character_or_of_a_color_and_each_is_listed_once():
    match = rummy(f"{KOALAS} {YELLOWS} green-lion", then="yellow-walrus")
    match.play(0, "take_discard")
    assert sorted(len(move.cards) for move in match.legal_moves(0)) == [3, 3, 3, 3, 3, 4]
    assert "one character or of one color" in refusal(match, 0, **meld(ODDS))


def test_you_cannot_discard_while_you_hold_a_set():
    match = rummy(f"{KOALAS} {ODDS} yellow-sloth", then="yellow-walrus")
    match.play(0, "take_discard")
    assert "meld your sets" in refusal(match, 0, type="discard", card="blue-hippo")
    play(match, 0, meld("red-koala blue-koala green-koala"), "discard:blue-hippo")
    assert [laid.cards for laid in table(match).melds] == [KOALAS.split()]


def test_a_table_can_make_melding_optional():
    match = rummy(KOALAS, must_meld=False)
    play(match, 0, "draw", "discard:blue-koala")
    assert match.waiting_for == [1]


def test_extending_may_come_before_the_draw():
    match = rummy(f"{KOALAS} {ODDS} yellow-koala", then="yellow-walrus", must_meld=False)
    play(match, 0, "take_discard", meld(KOALAS), "discard:yellow-walrus")
    draw_and_discard(match, 2)
    match.play(0, "extend:yellow-koala:0")
    assert len(table(match).melds[0].cards) == 4
    assert legal(match, 0) == ["draw", "take_discard"]


def test_a_card_that_fits_a_set_need_not_be_added_even_when_melding_is_compulsory():
    match = rummy(f"{KOALAS} {ODDS} yellow-koala", then="yellow-walrus")
    play(match, 0, "take_discard", meld(KOALAS))
    assert {"extend:yellow-koala:0", "discard:yellow-koala"} <= set(legal(match, 0))


def test_no_set_grows_past_four():
    match = rummy(f"{YELLOWS} {ODDS} yellow-sloth", then="yellow-walrus")
    play(match, 0, "take_discard", meld(YELLOWS), "extend:yellow-sloth:0")
    assert "set of three" in refusal(match, 0, type="extend", card="yellow-walrus", meld=0)


def test_you_cannot_extend_the_set_of_another_seat():
    match = rummy(f"{KOALAS} {ODDS} yellow-sloth", then="yellow-koala")
    play(match, 0, "take_discard", meld(KOALAS), "discard:yellow-koala")
    match.play(1, "take_discard")
    assert "your own set" in refusal(match, 1, type="extend", card="yellow-koala", meld=0)


@pytest.mark.parametrize("last_move", ["extend:yellow-koala:0", "discard:yellow-koala"])
def test_an_empty_hand_wins_the_round_and_the_deal_moves_left(last_move):
    match = rummy(f"{KOALAS} {YELLOWS} yellow-koala", then="yellow-walrus")
    play(match, 0, "take_discard", meld(KOALAS), meld(f"{YELLOWS} yellow-walrus"), last_move)
    view = table(match)
    assert (scores(match), counts(match)) == ([1, 0, 0], [7, 7, 7])
    assert (view.round, view.dealer, view.melds, match.waiting_for) == (2, 0, [], [1])
    assert (view.last_round.winner, view.last_round.cards_left) == (0, [0, 7, 7])
    assert len(view.last_round.melds) == 2


def test_enough_rounds_take_the_game():
    match = rummy(f"{KOALAS} {YELLOWS} yellow-koala", then="yellow-walrus", rounds_to_win=1)
    play(match, 0, "take_discard", meld(f"{KOALAS} yellow-koala"), meld(f"{YELLOWS} yellow-walrus"))
    assert (match.outcome.reason, match.outcome.places) == ("rounds_won", [1, 2, 2])


def test_a_turn_that_ends_with_no_draw_pile_reshuffles_the_discards_under_the_top_one():
    match = deal("rummy", [""] * 6, 6, must_meld=False)
    draw_and_discard(match, 11)
    view = table(match)
    assert view.top_discard == event(match, "discarded").card
    assert (view.draw_pile, view.discard_pile, view.reshuffles_left) == (11, 1, 1)


def test_the_third_reshuffle_that_is_due_voids_the_round():
    match = deal("rummy", [""] * 6, 6, must_meld=False)
    draw_and_discard(match, 3 * 11)
    view = table(match)
    assert story(match)[:3] == ["discarded", "round_voided", "round_started"]
    assert (view.last_round.winner, view.dealer, view.reshuffles_left) == (None, 0, 2)
    assert scores(match) == [0] * 6


def test_going_out_on_that_very_turn_still_wins_the_round():
    match = deal("rummy", ["", "", f"{KOALAS} {YELLOWS}", "", "", ""], 6, must_meld=False)
    draw_and_discard(match, 3 * 11 - 1)
    play(match, 2, "draw", meld(KOALAS), meld(YELLOWS))
    match.play(2, f"discard:{hand(match, 2)[0]}")
    assert "round_voided" not in story(match)
    assert table(match).last_round.winner == 2
