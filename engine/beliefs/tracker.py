"""What a game has to say for `Belief` to sample it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from engine.beliefs.dealer import Dealer, Layout
from engine.beliefs.whereabouts import Whereabouts
from engine.cards import Card
from engine.chance import Chance
from engine.events import Event, Forfeited, RoundStarted
from engine.fields import Instant, Seat
from engine.places import HAND, Place, Transfer
from engine.presenters.words import Context
from engine.views import View

if TYPE_CHECKING:  # a game names its tracker
    from engine.game import Game


class Tracker(ABC):
    """Follows the cards of one match through one seat's events.

    The game's `transfers` move the cards. A tracker adds what its rules give away besides.
    """

    # Each move causes exactly one event of these types, by which the moves are counted.
    move_events: ClassVar[tuple[type[Event], ...]]

    def __init__(self, undealt: "Game") -> None:
        self.undealt = undealt
        self.seats = undealt.seats
        self.known = Whereabouts(undealt.cards())
        self.previous: Event | None = None
        self.moves_made = 0
        self.forfeited: tuple[Seat, ...] = ()

    def observe(self, events: Sequence[Event]) -> None:
        """Take in one or more whole changes."""
        self._context = Context(events, self.undealt.options, self.seats)
        for event in events:
            if isinstance(event, RoundStarted):
                self.known = Whereabouts(self.undealt.cards())
            elif isinstance(event, Forfeited):
                self.forfeited += (event.seat,)
            self.follow(event)
            self.moves_made += isinstance(event, self.move_events)
            self.previous = event

    def follow(self, event: Event) -> None:
        """Move the cards that an event moves. Override it to note what that tells of the others."""
        for transfer in self.undealt.transfers(event, self._context):
            self.carry_out(transfer)

    def carry_out(self, transfer: Transfer) -> None:
        self.known.carry_out(transfer)

    def forbidden(self, layout: Layout) -> Sequence[Card]:
        """Cards that the rules would not have left together, such as a pair in Old Maid."""
        return ()

    def sampler(self, view: View) -> Callable[[Chance], "Game"]:
        """What draws games that agree with `view`, until the next event."""
        deal = self.dealer()
        return lambda dice: self.state(view, deal(dice))

    def dealer(self) -> Callable[[Chance], Layout]:
        """What draws layouts, until the next event."""
        return self.dealer_for(self.known)

    def dealer_for(self, known: Whereabouts) -> Callable[[Chance], Layout]:
        return Dealer(known, self.forbidden).deal

    def clock(self, view: View) -> Instant:
        """The time in a sample, which matters only while a window is open."""
        return 0

    @abstractmethod
    def state(self, view: View, layout: Layout) -> "Game":
        """The game with its cards as in `layout`. It must share no list with anything."""

    # For `state`

    def build(self, **fields: Any) -> "Game":
        undealt = self.undealt
        return type(undealt)(seat_count=undealt.seat_count, options=undealt.options, **fields)

    def by_seat(self, layout: Layout, place: Place = HAND) -> list[list[Card]]:
        return [layout[place[seat]] for seat in self.seats]

    def turn(self, view: View) -> Seat:
        """The seat on turn, which no longer matters once the game is over."""
        return view.waiting_for[0] if view.waiting_for else 0
