from tests.engine.games.table import (
    counts,
    deal,
    event,
    flip,
    left_open,
    legal,
    refusal,
    seats_out,
    story,
    table,
)

LAST_CARD_A_SLOTH = "_ _ _ sloth"


def slap_sloth(*stacks, **options):
    return deal("slap_sloth", stacks, **options)


def seat_0_empty_and_seat_1_on_its_last_card(**options):
    """Twelve seats, of which the second and the last three end with a Sloth."""
    match = slap_sloth("", LAST_CARD_A_SLOTH, *[""] * 7, *[LAST_CARD_A_SLOTH] * 3, **options)
    flip(match, 3 * 12 + 1)
    return match


def test_seats_flip_in_turn_and_the_first_card_dealt_is_on_top():
    match = slap_sloth("red-lion", "red-cow")
    match.play(0, "flip")
    assert (table(match).top_card, match.waiting_for) == ("red-lion", [1])
    assert "only slap a Sloth" in refusal(match, 1, type="slap")


def test_on_a_sloth_everyone_may_slap_and_nobody_may_flip():
    match = slap_sloth("sloth", "", "")
    flip(match)
    assert [legal(match, seat) for seat in match.seats] == [["slap"]] * 3


def test_the_first_slap_takes_the_pile_and_play_goes_on_left_of_the_flipper():
    match = slap_sloth("lion", "sloth", "")
    flip(match, 2)
    match.play(0, "slap")
    assert (counts(match), match.waiting_for, left_open(match)) == ([17, 15, 16], [2], set())


def test_the_pile_is_turned_over_so_its_first_card_comes_back_first():
    match = slap_sloth("red-lion", "sloth", *[""] * 7, *[LAST_CARD_A_SLOTH] * 3)
    flip(match, 2)
    match.play(0, "slap")
    flip(match, 10 + 3 * 12 + 1)
    assert (event(match, "flipped").seat, event(match, "flipped").card) == (0, "red-lion")


def test_a_seat_with_no_cards_gets_back_in_by_winning_the_next_sloth():
    match = seat_0_empty_and_seat_1_on_its_last_card()
    assert (table(match).last_chance, seats_out(match)) == ([0], [])
    flip(match)
    match.play(0, "slap")
    assert counts(match)[0] == 38


def test_a_sloth_that_was_your_own_last_card_is_your_one_chance():
    match = seat_0_empty_and_seat_1_on_its_last_card()
    flip(match)
    match.play(5, "slap")
    assert seats_out(match) == [0, 1]


def test_a_seat_that_is_out_cannot_slap():
    match = seat_0_empty_and_seat_1_on_its_last_card()
    flip(match)
    match.play(5, "slap")
    flip(match, 8)
    assert match.waiting_for == list(range(2, 12))


def test_on_expiry_the_sloth_stays_and_nobody_is_out():
    match = seat_0_empty_and_seat_1_on_its_last_card()
    flip(match)
    match.expire()
    assert (story(match), table(match).pile, seats_out(match)) == (["race_expired"], 38, [])
    assert match.waiting_for == [2]


def test_with_no_card_left_to_flip_the_last_flipper_deals_the_pile_again():
    match = slap_sloth(*[""] * 5)
    flip(match, 48)
    assert event(match, "pile_gathered").count == 48
    assert (counts(match), match.waiting_for) == ([10, 9, 9, 10, 10], [3])


def test_holding_all_the_cards_wins():
    match = seat_0_empty_and_seat_1_on_its_last_card()
    flip(match, 11)
    match.play(4, "slap")
    assert (match.outcome.reason, match.outcome.winners) == ("all_cards", [4])


def test_with_penalties_a_false_slap_pays_a_card_once_for_each_flip():
    match = slap_sloth("red-lion red-cow", "red-hippo", false_calls="penalty")
    assert legal(match, 1) == []
    flip(match)
    match.play(0, "slap")
    assert (counts(match), table(match).pile, table(match).top_card) == ([22, 24], 2, "red-lion")
    assert (legal(match, 0), left_open(match)) == ([], {"call", "turn"})
    flip(match)
    assert legal(match, 0) == ["flip", "slap"]


def test_a_seat_with_no_card_to_pay_cannot_slap_falsely():
    match = seat_0_empty_and_seat_1_on_its_last_card(false_calls="penalty")
    assert (legal(match, 0), legal(match, 2)) == ([], ["slap"])


def test_paying_your_last_card_passes_your_turn_and_leaves_you_one_more_chance():
    match = seat_0_empty_and_seat_1_on_its_last_card(false_calls="penalty")
    match.play(1, "slap")
    assert (table(match).last_chance, match.waiting_for) == ([0, 1], [2])
    assert left_open(match) == {"call"}


def test_a_slap_that_comes_too_late_for_a_race_is_never_a_false_one():
    won = slap_sloth("sloth", "", "", false_calls="penalty")
    flip(won)
    expired = won.copy()
    won.play(0, "slap")
    expired.expire()
    assert legal(won, 2) == legal(expired, 2) == []
