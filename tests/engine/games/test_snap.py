from tests.engine.games.table import (
    all_of,
    counts,
    deal,
    event,
    flip,
    left_open,
    legal,
    refusal,
    scores,
    seats_out,
    story,
    table,
)


def snap(*stacks, **options):
    return deal("snap", stacks, **options)


def piles(match):
    return [pile.count for pile in table(match).piles]


def test_two_flips_in_a_row_of_one_character_stop_the_flipping_and_start_a_race():
    match = snap("koala", "koala", "")
    flip(match, 2)
    assert [legal(match, seat) for seat in match.seats] == [["snap"]] * 3
    assert table(match).at_stake == [0, 1]


def test_a_match_with_an_older_flip_does_not_count():
    match = snap("koala", "lion", "koala")
    flip(match, 3)
    assert "two flips in a row" in refusal(match, 0, type="snap")


def test_the_first_to_call_takes_those_two_piles_and_play_goes_on_left_of_the_flipper():
    match = snap("lion", "koala", "koala", "")
    flip(match, 3)
    match.play(0, "snap")
    assert (piles(match), counts(match)) == ([1, 0, 0, 0], [13, 11, 11, 12])
    assert (scores(match), match.waiting_for) == ([14, 11, 11, 12], [3])


def test_after_a_won_race_the_next_flip_has_nothing_to_match():
    match = snap("koala", "koala", "koala")
    flip(match, 2)
    match.play(0, "snap")
    flip(match)
    assert not table(match).race_open


def test_on_expiry_the_piles_stay_and_the_next_flip_can_match_the_last():
    match = snap("koala", "koala", "koala")
    flip(match, 2)
    match.expire()
    assert (piles(match), table(match).to_match) == ([1, 1, 0], "green-koala")
    flip(match)
    assert table(match).at_stake == [1, 2]


def test_a_flip_from_an_empty_stack_first_shuffles_the_pile_into_a_new_one():
    match = snap("koala", "_ koala", *[""] * 10)
    flip(match, 48)
    assert (counts(match), seats_out(match)) == ([0] * 12, [])
    flip(match)
    assert story(match)[:2] == ["restacked", "flipped"]
    assert (counts(match)[0], piles(match)[0]) == (3, 1)


def test_a_seat_with_no_cards_at_all_is_out():
    match = snap("_ _ _ koala", "_ _ _ koala", "", "koala", *[""] * 8)
    flip(match, 3 * 12 + 2)
    match.play(2, "snap")
    assert (seats_out(match), match.waiting_for) == ([0, 1], [2])


def test_holding_all_the_cards_wins():
    match = snap("_ " * 23 + "koala", "_ " * 23 + "koala")
    flip(match, 48)
    match.play(1, "snap")
    assert (match.outcome.reason, match.outcome.scores) == ("all_cards", [0, 48])


def test_a_deal_in_which_no_neighbors_share_a_character_ends_the_game():
    odd, even = "baby cow daddy granny hippo jellyfish", "koala lion mommy penguin sloth walrus"
    match = snap(*[f"{odd} {odd}", f"{even} {even}"] * 2)
    assert (match.outcome.reason, match.outcome.winners) == ("no_match_possible", [0, 1, 2, 3])


def test_so_does_a_won_race_that_leaves_them_none():
    match = snap(
        f"{all_of('baby')} koala koala koala lion {all_of('cow daddy granny hippo')}",
        "lion lion lion koala",
    )
    flip(match, 9)
    match.play(0, "snap")
    assert (match.outcome.reason, match.outcome.scores) == ("no_match_possible", [28, 20])


def test_so_does_a_penalty_that_leaves_them_none():
    match = snap(
        f"{all_of('baby cow daddy granny hippo')} koala koala koala lion",
        "lion mommy lion lion mommy koala",
        false_calls="penalty",
    )
    for _ in range(4):
        flip(match)
        match.play(1, "snap")
    assert (match.outcome.reason, match.outcome.scores) == ("no_match_possible", [28, 20])


def test_with_penalties_a_false_call_pays_a_card_to_the_seat_on_the_left_once_for_each_flip():
    match = snap("lion", "", "", false_calls="penalty")
    flip(match)
    match.play(2, "snap")
    assert (event(match, "paid_penalty").target, counts(match)) == (0, [16, 16, 15])
    assert (legal(match, 2), left_open(match)) == ([], {"call", "turn"})


def test_paying_your_very_last_card_puts_you_out():
    match = snap("koala", "_ koala", *[""] * 10, false_calls="penalty")
    for _ in range(4):
        flip(match)
        match.play(11, "snap")
    assert seats_out(match) == [11]


def test_a_call_that_comes_too_late_for_a_race_is_never_a_false_one():
    won = snap("koala", "koala", "", false_calls="penalty")
    flip(won, 2)
    expired = won.copy()
    won.play(0, "snap")
    expired.expire()
    assert legal(won, 1) == legal(expired, 1) == []
