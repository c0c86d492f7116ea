"""Go Fish in lock step with OpenSpiel's `go_fish`, which other people wrote.

OpenSpiel knows ranks where we have characters, and no colors. It deals and draws by chance nodes,
which we answer from the deck that our match was stacked with.
"""

from collections import Counter
from itertools import chain

import pytest

from engine import Match
from engine.cards import CHARACTERS, KIDS, character_of
from engine.chance import Chance

pytestmark = pytest.mark.slow

GAMES_PER_TABLE = 200


def rank(card):
    return CHARACTERS.index(character_of(card))


def action(ask):
    return ask.target * len(CHARACTERS) + CHARACTERS.index(ask.character)


def deck_that_deals_no_set(seats, hand_size, chance):
    while True:
        deck = chance.shuffled(KIDS.cards)
        hands = [deck[seat : seats * hand_size : seats] for seat in range(seats)]
        if all(max(Counter(map(rank, hand)).values()) < 4 for hand in hands):
            return deck, hands


def assert_same_cards(ours, theirs):
    view = ours.view()
    for seat in ours.seats:
        held = Counter(map(rank, ours.view(seat).hand))
        assert [held[r] for r in range(len(CHARACTERS))] == theirs.player_cards()[seat]
    assert [standing.score for standing in view.seats] == theirs.player_books()
    assert view.table.draw_pile == theirs.pool_size()


@pytest.mark.parametrize(
    ("seats", "hand_size"), [(2, 7), (3, 6), *((seats, 5) for seats in range(4, 10))]
)
def test_go_fish_has_the_same_turns_moves_hands_and_sets_as_open_spiel(seats, hand_size):
    import pyspiel  # here, so that collection works without it and a run without it fails

    game = pyspiel.load_game("go_fish", {"players": seats, "ranks": 12, "initial_cards": hand_size})
    chance = Chance(f"open_spiel/{seats}")
    for _ in range(GAMES_PER_TABLE):
        deck, hands = deck_that_deals_no_set(seats, hand_size, chance)
        pile = iter(deck[seats * hand_size :])
        ours, theirs = Match("go_fish", seats, stacked_deck=deck), game.new_initial_state()
        for card in chain(*hands):
            theirs.apply_action(rank(card))

        while not ours.outcome:
            assert_same_cards(ours, theirs)
            assert ours.waiting_for == [theirs.current_player()]
            asks = ours.legal_moves(theirs.current_player())
            assert sorted(map(action, asks)) == theirs.legal_actions()

            ask = ours.play(theirs.current_player(), chance.pick(asks))
            theirs.apply_action(action(ask))
            if theirs.is_chance_node() and not ran_out_by_asking(ours):
                theirs.apply_action(rank(next(pile)))
        assert_same_cards(ours, theirs)


def ran_out_by_asking(ours):
    """Our game stops there, while OpenSpiel's draws for the empty hand and goes on."""
    return ours.outcome and "drew" not in [event.type for event in ours.events()]
