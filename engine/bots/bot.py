"""A bot for someone else's loop."""

from collections.abc import Iterable

from engine.bots.strategy import Level, check_level
from engine.chance import Chance
from engine.errors import InvalidInput, quoted
from engine.events import Event
from engine.fields import Seat
from engine.games.common.stacks import ReflexOptions
from engine.match import random_seed
from engine.moves import Move, Question
from engine.registry import STRATEGIES
from engine.setup import find_game
from engine.views import View


class Bot:
    """One seat's player in one match. It knows only the events and views that it is shown."""

    __slots__ = ("_chance", "_level", "_strategy")

    def __init__(
        self, game: str, seat: Seat, level: Level = "hard", *, seed: str | None = None
    ) -> None:
        self._strategy = STRATEGIES[find_game(game).id](seat)
        self._level = check_level(level, "level")
        self._chance = Chance(random_seed() if seed is None else str(seed), f"choice/{seat}")

    @property
    def seat(self) -> Seat:
        return self._strategy.seat

    def observe(self, events: Iterable[Event]) -> None:
        """Take in `match.events(seat)`. Call it after the deal and after every change."""
        for event in events:
            self._strategy.observe(event)

    def choose(self, view: View) -> Move | None:
        """A move for `match.view(seat)`, calls first, or None when it has nothing to do."""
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
