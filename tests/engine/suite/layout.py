"""With these each game says, in `facts/<id>.py`, where its cards lie and who sees them."""

from cardtable.testing import Holding
from engine.cards import DECKS


class Uncounted(Holding):
    """A place whose number of cards the view does not give under the place's name."""


def face_up(cards):
    return Uncounted(cards, cards)


def face_down(cards):
    return Holding(cards, [])


def last_showing(cards):
    return Holding(cards, cards[-1:])


def hands(held, viewer):
    return {seat: Holding(hand, hand if seat == viewer else []) for seat, hand in enumerate(held)}


def stacks(held):
    return {seat: face_down(stack) for seat, stack in enumerate(held)}


def laid_sets(sets, options):
    deck = DECKS[getattr(options, "deck", "kids")]
    return face_up([c for laid in sets for c in deck.cards if c.endswith(f"-{laid.character}")])


def laid_out(groups):
    return face_up([card for group in groups for card in group.cards])
