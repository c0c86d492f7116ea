import pytest

from engine import InvalidInput, Match
from tests.engine.games.passing import FOUR, play_round
from tests.engine.games.table import counts, deal, event, seats_out, table


def after_seat_0_was_slowest(**options):
    match = deal("pig", ["", FOUR, ""], 4, **options)
    match.play(1, "touch_nose")
    match.play(2, "touch_nose")
    return match


def test_once_all_but_one_have_touched_that_one_gets_a_letter():
    match = after_seat_0_was_slowest()
    assert (event(match, "got_letter").letter, table(match).letters) == ("P", ["P", "", ""])


def test_everyone_plays_the_next_round_and_the_deal_moves_left():
    match = after_seat_0_was_slowest()
    assert (seats_out(match), table(match).dealer, counts(match)) == ([], 0, [5, 4, 4])


def test_spelling_pig_loses_and_all_the_others_share_first_place_whatever_their_letters():
    match = after_seat_0_was_slowest()
    while not match.outcome:
        play_round(match, "touch_nose")
    assert match.outcome.reason == "word_spelled"
    assert (table(match).letters, match.outcome.places) == (["P", "", "PIG"], [1, 1, 3])


def test_a_game_that_is_cut_short_ranks_by_fewest_letters():
    match = after_seat_0_was_slowest(max_moves=10)
    while not match.outcome:
        [seat] = match.waiting_for
        match.play(seat, match.legal_moves(seat)[0])
    assert (match.outcome.reason, match.outcome.places) == ("move_limit", [3, 1, 1])


def test_a_word_of_one_letter_is_lost_in_one_round():
    match = after_seat_0_was_slowest(word="Ö")
    assert (match.outcome.winners, table(match).letters) == ([1, 2], ["Ö", "", ""])


@pytest.mark.parametrize("word", ["", "HIPPOPOTAMUSES", "P G", "R2D2", "PIG\n"])
def test_the_word_is_one_to_twelve_letters(word):
    with pytest.raises(InvalidInput, match=r"options\.word"):
        Match("pig", 3, options={"word": word})
