"""Games with a draw pile and a face-up discard pile."""

from engine.cards import Card
from engine.events import Event
from engine.fields import Seat
from engine.moves import Move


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
