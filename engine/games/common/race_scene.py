"""With `race_alerts` off, only the table itself tells that a race is open."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, TypeVar

from engine.authoring import Card, Context, Event, Move, Options, Presenter, Say, SceneButton, View
from engine.games.common.races import Called, RaceOpened, RaceOptions

T = TypeVar("T")


def has_alerts(options: Options) -> bool:
    return not isinstance(options, RaceOptions) or options.race_alerts is not False


class RacePresenter(Presenter[T], ABC):
    call: ClassVar[Move]
    verdicts: ClassVar[tuple[type[Event], ...]]  # a change with one of these has judged its calls

    def __init__(self, view: View, say: Say, cards: Sequence[Card]) -> None:
        self.is_quiet = not has_alerts(view.options) and not view.outcome
        super().__init__(self.without_race(view) if self.is_quiet else view, say, cards)

    @classmethod
    @abstractmethod
    def without_race(cls, view: View) -> View:
        """The view as it would be with no race open, but for what lies on the table."""

    @classmethod
    def is_silent(cls, event: Event, context: Context) -> bool:
        if not isinstance(event, (RaceOpened, Called)) or has_alerts(context.options):
            return False
        return not any(isinstance(each, cls.verdicts) for each in context.events)

    def steady_moves(self) -> list[Move]:
        """Those whose buttons must not come or go as a race opens."""
        return [self.call]

    def buttons(self, picks: list[str]) -> list[SceneButton]:
        you = self.view.you
        if not self.is_quiet or you is None or self.view.seats[you].out:
            return super().buttons(picks)
        moves = self.steady_moves()
        return [SceneButton(move.type, self.label(move, self.say), steady=True) for move in moves]
