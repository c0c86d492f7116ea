from tests.engine.games.table import (
    all_of,
    counts,
    deal,
    event,
    legal,
    play,
    refusal,
    scores,
    seats_out,
    story,
)


def authors(*hands):
    return deal("authors", hands)


def test_all_cards_are_dealt_unevenly_if_need_be():
    assert counts(authors(*[""] * 5)) == [10, 10, 10, 9, 9]


def test_you_ask_for_a_card_that_you_lack_of_a_character_that_you_hold():
    match = authors("blue-koala", "koala koala koala lion lion", "lion lion")
    assert "ask:2:red-koala" in legal(match, 0)
    assert "that you lack" in refusal(match, 0, type="ask", target=1, card="blue-koala")
    assert "that you hold" in refusal(match, 0, type="ask", target=1, card="red-lion")


def test_a_hit_brings_that_one_card_in_view_of_everyone_and_you_ask_again():
    match = authors("blue-koala", "green-koala red-koala", "yellow-koala")
    match.play(0, "ask:1:red-koala")
    assert event(match, "handed_over").cards == ("red-koala",)
    assert match.waiting_for == [0]


def test_a_miss_passes_the_turn_left_even_if_the_seat_has_the_character():
    match = authors("blue-koala", "green-koala red-koala", "yellow-koala")
    match.play(0, "ask:2:red-koala")
    assert (story(match), match.waiting_for) == (["asked", "missed"], [1])


def test_dealt_sets_go_down_and_a_seat_left_with_nothing_neither_starts_nor_is_asked():
    match = authors(all_of("baby cow daddy granny"), "", "")
    assert (scores(match)[0], seats_out(match), match.waiting_for) == (4, [0], [1])
    assert {move.target for move in match.legal_moves(1)} == {2}


def test_an_asker_who_goes_out_passes_the_turn_left_and_can_still_win():
    match = authors(
        f"{all_of('baby cow daddy')} koala koala lion lion",
        f"{all_of('granny hippo jellyfish')} koala koala sloth sloth",
        f"{all_of('mommy penguin walrus')} lion lion sloth sloth",
    )
    play(match, 0, "ask:1:red-koala", "ask:1:yellow-koala", "ask:2:red-lion", "ask:2:yellow-lion")
    assert (seats_out(match), match.waiting_for) == ([0], [1])
    play(match, 1, "ask:2:red-sloth", "ask:2:yellow-sloth")
    assert (match.outcome.reason, match.outcome.places) == ("all_sets", [1, 2, 3])


def test_a_deal_of_nothing_but_sets_is_a_tie_at_once():
    hands = ["baby cow daddy granny", "hippo jellyfish koala lion", "mommy penguin sloth walrus"]
    assert authors(*map(all_of, hands)).outcome.winners == [0, 1, 2]
