from collections import Counter

import pytest

from engine import Match
from engine.cards import character_of
from tests.engine.games.table import (
    counts,
    deal,
    event,
    hand,
    left_open,
    legal,
    play,
    refusal,
    story,
    table,
)

KOALAS = "blue-koala+green-koala"


def claimed(cards, character, **options):
    """Three seats, and the first has just made its claim."""
    match = deal("i_doubt_it", [cards.replace("+", " "), "", ""], **options)
    play(match, 0, f"play:{cards}", f"claim:{character}")
    return match


def bluff_unchallenged(match, turns):
    for _ in range(turns):
        [seat] = match.waiting_for
        play(match, seat, match.legal_moves(seat)[0], "claim:walrus")
        match.expire()


def last_two_cards(cards):
    """Eight seats, and the first has just called its last two cards Koalas."""
    match = deal("i_doubt_it", [f"blue-baby blue-cow blue-daddy blue-granny {cards}", *[""] * 7])
    bluff_unchallenged(match, 2 * 8)
    play(match, 0, match.legal_moves(0)[0], "claim:koala")
    return match


@pytest.mark.parametrize(("seats", "each", "aside"), [(3, 16, 0), (5, 9, 3), (7, 6, 6), (8, 6, 0)])
def test_hands_are_equal_and_the_odd_cards_are_set_aside(seats, each, aside):
    match = Match("i_doubt_it", seats)
    assert (counts(match), table(match).set_aside) == ([each] * seats, aside)


def test_a_play_is_any_two_cards_each_pair_listed_once():
    match = deal("i_doubt_it", ["blue-koala", "", ""])
    assert len(legal(match, 0)) == 16 * 15 // 2
    assert "exactly two" in refusal(match, 0, type="play", cards=["blue-koala"])


def test_only_the_player_sees_its_cards_and_it_may_claim_any_character():
    match = deal("i_doubt_it", ["blue-koala red-lion", "", ""])
    match.play(0, {"type": "play", "cards": ["red-lion", "blue-koala"]})
    assert table(match, 0).play.cards == ["blue-koala", "red-lion"]
    assert table(match, 1).play.cards is event(match, "put_down", 1).cards is None
    assert (len(legal(match, 0)), legal(match, 1)) == (12, [])


def test_a_claim_lets_every_other_seat_doubt_or_accept():
    match = claimed(KOALAS, "koala", window_ms=800)
    assert (match.waiting_for, match.deadline) == ([1, 2], 800)
    assert (legal(match, 0), legal(match, 2)) == ([], ["doubt", "accept"])


def test_doubting_the_truth_costs_the_doubter_the_pile_and_the_turn_passes_left_of_the_player():
    match = claimed(KOALAS, "koala")
    match.play(2, "doubt")
    assert event(match, "revealed").cards == ("blue-koala", "green-koala")
    assert (counts(match), match.waiting_for, left_open(match)) == ([14, 16, 18], [1], set())
    assert (table(match).last_doubt.truthful, table(match).last_doubt.taker) == (True, 2)


def test_one_wrong_card_makes_a_lie():
    match = claimed("blue-koala+red-lion", "koala")
    match.play(1, "doubt")
    assert (counts(match), table(match).last_doubt.taker) == ([16, 16, 16], 0)


def test_only_its_taker_sees_the_rest_of_the_pile():
    match = claimed(KOALAS, "lion")
    match.expire()
    play(match, 1, match.legal_moves(1)[0], "claim:walrus")
    match.play(2, "doubt")
    assert "blue-koala" in event(match, "took_pile", 1).cards
    assert [event(match, "took_pile", seat).cards for seat in (0, 2, None)] == [None] * 3


def test_an_accept_is_final_and_leaves_the_window_open_for_the_others():
    match = claimed(KOALAS, "lion")
    match.play(2, "accept")
    assert (legal(match, 2), match.waiting_for, left_open(match)) == ([], [1], {"call"})
    match.play(1, "accept")
    assert story(match) == ["accepted", "claim_stood"]
    assert (match.deadline, table(match).pile, left_open(match)) == (None, 2, set())


def test_running_out_of_time_counts_as_accepting():
    match = claimed(KOALAS, "lion")
    match.expire()
    assert (story(match), counts(match), match.waiting_for) == (["claim_stood"], [14, 16, 16], [1])


def test_a_bluff_on_the_last_two_cards_wins_only_if_it_survives_the_window():
    believed = last_two_cards("red-koala red-lion")
    caught = believed.copy()
    assert believed.outcome is None
    believed.expire()
    assert (believed.outcome.reason, believed.outcome.winners) == ("hand_empty", [0])
    caught.play(5, "doubt")
    assert (caught.outcome, counts(caught)[0]) == (None, 34)


def test_the_truth_on_the_last_two_cards_wins_even_when_doubted():
    match = last_two_cards("red-koala yellow-koala")
    match.play(5, "doubt")
    assert match.outcome.places == [1, 2, 2, 2, 2, 8, 2, 2]


def test_a_last_odd_card_is_played_and_claimed_alone():
    match = deal("i_doubt_it", ["yellow-walrus", *[""] * 4], 9)
    bluff_unchallenged(match, 4 * 5)
    assert legal(match, 0) == ["play:yellow-walrus"]
    play(match, 0, "play:yellow-walrus", "claim:walrus")
    match.play(1, "doubt")
    assert match.outcome.winners == [0]


def test_eight_players_who_doubt_only_what_they_know_to_be_false_finish_the_game():
    match = Match("i_doubt_it", 8, seed="test")
    while not match.outcome:
        seat = match.waiting_for[0]
        on_table = table(match, seat).play
        if on_table is None:
            match.play(seat, match.legal_moves(seat)[0])
        elif on_table.claim is None:
            match.play(seat, f"claim:{character_of(on_table.cards[0])}")
        else:
            held = Counter(map(character_of, hand(match, seat)))
            match.play(seat, "doubt" if held[on_table.claim] + on_table.count > 4 else "accept")
    assert match.outcome.reason == "hand_empty"


def doubt_every_claim(match, claims):
    for _ in range(claims):
        assert not match.outcome
        [seat] = match.waiting_for
        play(match, seat, match.legal_moves(seat)[0], "claim:walrus")
        match.play(match.waiting_for[0], "doubt")


@pytest.mark.parametrize(("options", "claims"), [({}, 40), ({"stalemate_after": 10}, 10)])
def test_so_many_doubts_in_a_row_end_the_game_on_the_fewest_cards(options, claims):
    match = deal("i_doubt_it", ["walrus walrus", "", ""], **options)
    play(match, 0, "play:blue-walrus+green-walrus", "claim:walrus")
    match.play(1, "doubt")
    doubt_every_claim(match, claims - 1)
    assert counts(match) == [14, 18, 16]
    assert (match.outcome.reason, match.outcome.places) == ("stalemate", [1, 3, 2])


def test_a_claim_that_stands_begins_the_count_of_doubts_again():
    match = Match("i_doubt_it", 3, seed="test", options={"stalemate_after": 10})
    doubt_every_claim(match, 9)
    bluff_unchallenged(match, 1)
    doubt_every_claim(match, 10)
    assert match.outcome.reason == "stalemate"
