"""A bot for someone else's loop."""

from collections.abc import Iterable

from engine.arguments import as_list, as_seed, wrong_type
from engine.bots.strategy import Level, check_level
from engine.chance import Chance
from engine.errors import InvalidInput, quoted
from engine.events import Event, Forfeited, GameEnded
from engine.fields import Seat
from engine.game import view_type
from engine.games.common.stacks import ReflexOptions
from engine.match import random_seed
from engine.moves import Move, Question
from engine.setup import find_game
from engine.views import View


class Bot:
    """One seat's player in one match. It knows only the events and views that it is shown."""

    __slots__ = ("_chance", "_game", "_level", "_strategy")

    def __init__(
        self, game: str, seat: Seat, level: Level = "hard", *, seed: str | None = None
    ) -> None:
        self._game = find_game(game)
        seats = range(self._game.players[-1])
        if seat not in seats:
            raise InvalidInput("seat", f"Seats run from 0 to {seats[-1]}, not {quoted(seat)}.")
        self._strategy = self._game.strategy(int(seat))
        self._level = check_level(level, "level")
        self._chance = Chance(random_seed() if seed is None else as_seed(seed), f"choice/{seat}")

    @property
    def seat(self) -> Seat:
        return self._strategy.seat

    def observe(self, events: Iterable[Event]) -> None:
        """Take in `match.events(seat)`. Call it after the deal and after every change."""
        events = as_list(events, "events")
        for event in events:
            if not isinstance(event, (*self._game.event_types, Forfeited, GameEnded)):
                raise wrong_type("events", f"what `events` gives in {self._game.name}", event)
        for event in events:
            self._strategy.observe(event)

    def choose(self, view: View) -> Move | None:
        """A move for `match.view(seat)`, calls first, or None when it has nothing to do."""
        if not isinstance(view, View) or not isinstance(view.table, view_type(self._game)):
            raise wrong_type("view", f"what `view` gives in {self._game.name}", view)
        if view.you != self.seat:
            raise InvalidInput("view", f"This bot needs the view of seat {quoted(self.seat)}.")
        asked = {move.question for move in view.legal_moves}
        if Question.CALL in asked and not _calls_are_false(view):
            return self._strategy.answer(Question.CALL, view, self._level, self._chance)
        if Question.TURN in asked:
            return self._strategy.answer(Question.TURN, view, self._level, self._chance)
        return None


def _calls_are_false(view: View) -> bool:
    # With `false_calls: penalty` a view lists a call even when there is no race to win.
    return isinstance(view.options, ReflexOptions) and view.deadline is None
