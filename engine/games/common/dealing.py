"""Getting cards from a face-down pile, whose first card is its top, to the seats."""

from collections.abc import Sequence

from engine.authoring import Card, Count, Event, Seat, Step


class Dealt(Event, frozen=True):
    """`seat` was dealt `count` cards. If they go to its hand, it alone sees the `cards`."""

    seat: Seat
    count: Count
    cards: tuple[Card, ...] | None = None
    cues = {"everyone": "deal"}


class TurnedUp(Event, frozen=True):
    """`card` was turned face up from the draw pile."""

    card: Card


class Drew(Event, frozen=True):
    """`seat` took the top of the draw pile. Others see the `card` only if the rules show it."""

    seat: Seat
    card: Card | None = None


class PutDown(Event, frozen=True):
    """`seat` put `count` cards face down in the center. It sees the `cards` if it chose them."""

    seat: Seat
    count: Count
    cards: tuple[Card, ...] | None = None


class SetAside(Event, frozen=True):
    """`count` cards were put out of the game, unseen."""

    count: Count


def deal(deck: list[Card], order: Sequence[Seat], each: int | None) -> dict[Seat, list[Card]]:
    """Take cards off `deck` one at a time round `order`: `each` to a seat, or else all."""
    count = len(deck) if each is None else each * len(order)
    dealt = {seat: deck[place : count : len(order)] for place, seat in enumerate(order)}
    del deck[:count]
    return dealt


def deal_hands(
    deck: list[Card], seats: range, order: Sequence[Seat], each: int | None, step: Step
) -> list[list[Card]]:
    """Deal cards that their owners look at. A seat that is not in `order` gets an empty hand."""
    hands = deal(deck, order, each)
    for seat, hand in hands.items():
        count = len(hand)
        step.confide(Dealt(seat, count, tuple(hand)), to=[seat], others_see=Dealt(seat, count))
    return [hands.get(seat, []) for seat in seats]


def deal_stacks(
    deck: list[Card], seats: range, order: Sequence[Seat], each: int | None, step: Step
) -> list[list[Card]]:
    """Deal cards that nobody looks at."""
    stacks = deal(deck, order, each)
    for seat, stack in stacks.items():
        step.announce(Dealt(seat, len(stack)))
    return [stacks.get(seat, []) for seat in seats]


def turn_up(pile: list[Card], step: Step) -> Card:
    card = pile.pop(0)
    step.announce(TurnedUp(card))
    return card


def draw(pile: list[Card], seat: Seat, step: Step) -> Card:
    """Take the top card, which only `seat` sees."""
    card = pile.pop(0)
    step.confide(Drew(seat, card), to=[seat], others_see=Drew(seat))
    return card
