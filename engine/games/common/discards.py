"""Games with a draw pile and a discard pile, whose last card is its top."""

from engine.authoring import Card, Count, Event, Move, Seat, Step


class Draw(Move, frozen=True):
    """Take the top card of the draw pile."""

    rules = {"type": "You take one card a turn, from a pile that has one."}


class TakeDiscard(Move, frozen=True):
    """Take the top card of the discard pile."""

    rules = Draw.rules


class TookDiscard(Event, frozen=True):
    """`seat` took `card` from the discard pile."""

    seat: Seat
    card: Card


class Discarded(Event, frozen=True):
    """`seat` put `card` face up on the discard pile."""

    seat: Seat
    card: Card


class Reshuffled(Event, frozen=True):
    """`count` discards were shuffled into a new draw pile."""

    count: Count


def reshuffle(discards: list[Card], step: Step, *, leave: int) -> list[Card]:
    """Make a draw pile of all the discards but the top `leave`."""
    count = len(discards) - leave
    pile = step.chance.shuffled(discards[:count])
    del discards[:count]
    step.announce(Reshuffled(count))
    return pile
