"""What a sample needs of knockouts, windows and races."""

from engine.authoring import Event, Game, Instant, Seat, Tracker, View
from engine.games.common.going_out import KnockedOut, Knockouts
from engine.games.common.races import Race, WindowOptions


class KnockoutTracker(Tracker):
    def __init__(self, undealt: Game) -> None:
        super().__init__(undealt)
        self._waves: list[list[Seat]] = []

    def follow(self, event: Event) -> None:
        super().follow(event)
        if isinstance(event, KnockedOut):
            if not isinstance(self.previous, KnockedOut):
                self._waves.append([])
            self._waves[-1].append(event.seat)

    def knockouts(self) -> Knockouts:
        return Knockouts([list(wave) for wave in self._waves])


class WindowTracker(Tracker):
    def clock(self, view: View) -> Instant:
        """A view has no clock, so an open window is taken to have all its time left."""
        return 0 if view.deadline is None else view.deadline - _window_ms(view)

    def deadline(self, view: View) -> Instant:
        """Of the open window. A game that was cut short in one shows none."""
        return self.clock(view) + _window_ms(view)


class RaceTracker(WindowTracker, KnockoutTracker):
    def race(self, view: View, entrants: list[Seat], needed: int, called: list[Seat]) -> Race:
        """Reaction times are never shown, so the calls so far rank by their arrival."""
        times = dict.fromkeys(called, 0)
        return Race(entrants, needed, self.clock(view), self.deadline(view), times)


def _window_ms(view: View) -> int:
    assert isinstance(view.options, WindowOptions)
    return view.options.window_ms
