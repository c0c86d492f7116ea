import random

from engine.beliefs.dealer import Dealer
from engine.beliefs.whereabouts import Whereabouts
from engine.dice import Dice
from engine.places import DRAW_PILE, HAND, Transfer

PLACES = (HAND[0], HAND[1], HAND[2])


def fits(cards, slots):
    """Whether each card can have a slot of its own, in any order."""
    return not cards or any(
        cards[0] in slot and fits(cards[1:], slots[:at] + slots[at + 1 :])
        for at, slot in enumerate(slots)
    )


def test_no_series_of_true_observations_rules_out_the_truth_or_stops_the_dealer():
    for seed in range(150):
        dice = random.Random(seed)
        deck = list("abcdeff")
        true = {HAND[0]: dice.sample(deck, len(deck)), HAND[1]: [], HAND[2]: []}
        places = Whereabouts(deck)
        places.carry_out(Transfer(DRAW_PILE, HAND[0], len(deck)))
        for _ in range(20):
            source = dice.choice([place for place in PLACES if true[place]])
            target, card = (
                dice.choice([place for place in PLACES if place != source]),
                dice.choice(true[source]),
            )
            some = set(dice.sample(deck, 3))
            places.holds_one_of(source, some | {card})
            places.lacks(source, some - set(true[source]))
            places.carry_out(Transfer.of(source, target, dice.choice([card, None])))
            true[source].remove(card)
            true[target].append(card)
            assert all(fits(true[place], places.slots[place]) for place in PLACES)
        dealt = Dealer(places, lambda layout: []).deal(Dice(str(seed)))
        assert sorted(card for cards in dealt.values() for card in cards) == deck
        assert all(fits(dealt[place], places.slots[place]) for place in PLACES)
