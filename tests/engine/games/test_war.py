from engine.cards import CHARACTERS
from tests.engine.games.table import (
    counts,
    deal,
    event,
    left_open,
    legal,
    play_out,
    seats_out,
    story,
    table,
)


def war(*stacks, seats=None, **options):
    """With 12 seats each has 4 cards. The seats that are not named get what is left."""
    return deal("war", [*stacks, *[""] * ((seats or len(stacks)) - len(stacks))], **options)


def battle(match, times=1):
    for _ in range(times):
        for seat in match.waiting_for:
            match.play(seat, "flip")


def shown(match):
    return [event.card for event in match.events() if event.type == "flipped"]


def test_seats_flip_in_any_order_and_the_cards_show_only_once_all_have():
    match = war("red-lion", "red-cow", "red-walrus")
    match.play(2, "flip")
    match.play(0, "flip")
    assert (story(match), table(match).last_shown) == (["put_down"], [])
    assert (legal(match, 2), match.waiting_for, left_open(match)) == ([], [1], {"turn"})
    match.play(1, "flip")
    assert (shown(match), left_open(match)) == (["red-lion", "red-cow", "red-walrus"], set())


def test_the_character_first_in_the_alphabet_takes_the_cards_to_the_bottom_of_its_stack():
    match = war("blue-cow red-lion", "yellow-baby red-hippo")
    battle(match)
    assert (counts(match), table(match).last_winner) == ([23, 25], 1)
    battle(match)
    assert shown(match) == ["red-lion", "red-hippo"]


def test_won_cards_are_shuffled_as_they_go_under():
    came_back = set()
    for seed in range(6):
        match = war("baby baby baby", "_ _ _ baby", seats=12, seed=seed)
        battle(match, 5)
        came_back.add(shown(match)[0])
    assert len(came_back) > 1


def test_a_tie_is_fought_with_one_card_down_and_one_up_by_the_tied_seats_only():
    match = war("cow baby red-lion", "walrus", "cow baby red-hippo")
    battle(match)
    assert (event(match, "war_declared").fighters, match.waiting_for) == ((0, 2), [0, 2])
    assert (table(match).at_war, table(match).pile) == (True, 3)
    battle(match)
    assert shown(match) == ["red-lion", "red-hippo"]
    assert (counts(match), match.waiting_for) == ([13, 15, 20], [0, 1, 2])


def test_a_war_goes_on_until_one_seat_wins_the_whole_pile():
    match = war("cow _ lion _ baby", "cow _ lion _ walrus")
    battle(match, 2)
    assert (table(match).at_war, table(match).pile) == (True, 6)
    battle(match)
    assert counts(match) == [29, 19]


def test_a_table_can_have_everyone_fight_and_then_anyone_can_win():
    match = war("cow _ lion", "walrus _ baby", "cow _ hippo", war_players="all")
    battle(match, 2)
    assert counts(match) == [13, 22, 13]


def test_a_last_card_can_win_and_the_seats_left_with_none_go_out_together():
    match = war("baby baby baby", "_ _ _ baby", seats=12)
    battle(match, 4)
    assert (counts(match)[:2], seats_out(match)) == ([36, 12], list(range(2, 12)))


def test_a_seat_with_too_few_cards_for_a_war_is_out_and_a_lone_fighter_takes_the_pile():
    # Of seven seats, the last has 6 cards and the others 7.
    match = war("baby baby cow _ lion", *[""] * 5, "baby baby cow _ lion")
    battle(match, 3)
    assert story(match)[-4:] == ["war_declared", "surrendered", "won_cards", "knocked_out"]
    assert (counts(match), seats_out(match)) == ([18, 6, 6, 6, 6, 6, 0], [6])


def test_when_everyone_fights_a_seat_that_did_not_tie_is_out_too_if_it_is_short():
    match = war(
        "baby baby cow", "_ _ cow", "_ _ _ baby", "cow cow _ baby", seats=12, war_players="all"
    )
    battle(match, 2)
    assert counts(match) == [26, *[2] * 11]
    battle(match)
    assert (match.outcome.places, match.outcome.scores[0]) == ([1, *[2] * 11], 48)


def test_a_pile_that_nobody_can_fight_for_goes_to_the_winner_of_the_next_battle():
    match = war("baby baby lion", "baby _ lion", "_ baby", seats=12)
    battle(match, 2)
    assert (seats_out(match), table(match).pile, table(match).at_war) == ([0, 1], 18, False)
    battle(match)
    assert (table(match).last_winner, counts(match)[2]) == (2, 2 + 18 + 10)


def test_the_last_seat_in_takes_a_pile_that_nobody_could_fight_for():
    match = war("baby baby cow walrus", "_ _ _ baby", "_ _ _ baby", "cow cow _ cow", seats=12)
    battle(match, 4)
    assert (match.outcome.reason, match.outcome.scores[0]) == ("all_cards", 48)


def test_a_war_that_nobody_can_fight_is_shared_by_the_last_seats_in():
    same = " ".join(CHARACTERS * 2)
    match = war(same, same)
    battle(match, 12)
    assert (match.outcome.reason, match.outcome.winners) == ("all_out", [0, 1])


def test_holding_all_the_cards_wins_and_the_rest_rank_by_how_long_they_lasted():
    match = war("baby baby baby", "_ _ _ baby", seats=12)
    play_out(match)
    assert (match.outcome.reason, max(match.outcome.scores)) == ("all_cards", 48)
    assert (sorted(match.outcome.places[:2]), match.outcome.places[2:]) == ([1, 2], [3] * 10)
