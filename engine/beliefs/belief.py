"""Matches that one seat cannot tell from the one that it is playing."""

from collections.abc import Callable, Iterable

from engine.arguments import as_list, as_seed, wrong_type
from engine.beliefs.tracker import Tracker
from engine.beliefs.whereabouts import Contradiction
from engine.chance import Chance
from engine.dice import Dice
from engine.errors import InvalidInput, quoted
from engine.events import Event, Forfeited, GameEnded
from engine.fields import Seat
from engine.game import Game, view_type
from engine.match import Match, random_seed
from engine.setup import find_game
from engine.views import View, detached

_MISMATCH = (
    "The events so far do not lead to this view. A belief must observe each of its seat's events"
    " once, in order, from the deal of one match, and be given the latest view."
)
_AT_REST = "This table is paused, in a break or abandoned, so its view does not say who moves next."


class Belief:
    """What one seat knows of one match, from nothing but the events and views that it is shown."""

    __slots__ = ("_draw", "_events", "_followed", "_game", "_seat", "_tracker", "_view")

    def __init__(self, game: str, seat: Seat) -> None:
        self._game = find_game(game)
        if self._game.tracker is None:
            message = f"{self._game.name} has no tracker, so it cannot be sampled."
            raise InvalidInput("game", f"{message} See docs/authoring.md.")
        seats = range(self._game.players[-1])
        if seat not in seats:
            raise InvalidInput("seat", f"Seats run from 0 to {seats[-1]}, not {quoted(seat)}.")
        self._seat = int(seat)
        # Events wait here for a view, which alone says what the table's seats and options are.
        self._events: list[Event] = []
        self._followed = 0
        self._tracker: Tracker | None = None
        self._view: View | None = None  # the last one that was found to agree with the events
        self._draw: Callable[[Chance], Game]

    @property
    def seat(self) -> Seat:
        return self._seat

    def observe(self, events: Iterable[Event]) -> None:
        """Take in `match.events(seat)`. Call it after the deal and after every change."""
        events = as_list(events, "events")
        for event in events:
            if not isinstance(event, (*self._game.event_types, Forfeited, GameEnded)):
                raise wrong_type("events", f"what `events` gives in {self._game.name}", event)
        self._events += events
        self._view = None

    def sample(self, view: View, seed: str | None = None) -> Match:
        """A match that agrees with `view` and all that was observed, with shuffles of its own."""
        if not isinstance(view, View) or not isinstance(view.table, view_type(self._game)):
            raise wrong_type("view", f"what `view` gives in {self._game.name}", view)
        if view.you != self._seat:
            raise InvalidInput("view", f"This belief needs the view of seat {self._seat}.")
        if not view.waiting_for and not view.outcome:
            raise InvalidInput("view", _AT_REST)
        seed = random_seed() if seed is None else as_seed(seed)
        try:
            return self._sample(view, seed)
        except (Contradiction, LookupError):  # the latter for a card from an empty place
            self._tracker = self._view = None
            raise InvalidInput("view", _MISMATCH) from None

    def _sample(self, view: View, seed: str) -> Match:
        is_new = view != self._view
        tracker = self._caught_up(view)
        if is_new:
            self._draw = tracker.sampler(view)
        game = self._draw(Dice(seed, "sample"))
        progress = tracker.moves_made, detached(view.outcome), tracker.forfeited
        match = Match._restored(game, Chance(seed, "future"), tracker.clock(view), *progress)
        if is_new and _shown(match.view(self._seat)) != _shown(view):
            raise Contradiction
        self._view = view
        return match

    def _caught_up(self, view: View) -> Tracker:
        if self._tracker is None:
            undealt = self._game(seat_count=len(view.seats), options=view.options)
            assert undealt.tracker
            self._tracker, self._followed = undealt.tracker(undealt), 0
        if len(self._events) > self._followed:
            self._tracker.observe(self._events[self._followed :])
        self._followed = len(self._events)
        return self._tracker


def _shown(view: View) -> tuple[object, ...]:
    """All but the legal moves, which a server withholds from a seat that has forfeited."""
    return view.options, view.seats, view.waiting_for, view.hand, view.table
