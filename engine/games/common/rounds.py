"""Games of several deals."""

from typing import Annotated

from engine.cards import Card
from engine.events import Event
from engine.fields import Seat, doc

Round = Annotated[int, doc("The number of a round, from 1.", ge=1)]


class RoundStarted(Event, frozen=True):
    """All cards were gathered and shuffled, and `seat` deals `round`."""

    round: Round
    seat: Seat


class Revealed(Event, frozen=True):
    """`seat` showed `cards` to everyone."""

    seat: Seat
    cards: tuple[Card, ...]
