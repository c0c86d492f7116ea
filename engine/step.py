"""One change to a match: what the rules may use while it happens, and what they report."""

from collections.abc import Iterable

from msgspec import Struct

from engine.chance import Chance
from engine.events import Event, Notice
from engine.fields import Instant, Seat
from engine.moves import Question


class Step(Struct):
    chance: Chance
    now: Instant
    reaction_ms: int | None = None
    notices: list[Notice] = []
    left_open: tuple[Question, ...] = ()
    ending: str | None = None

    def announce(self, event: Event) -> None:
        """Tell everyone."""
        self.notices.append(Notice(event))

    def confide(self, event: Event, *, to: Iterable[Seat], others_see: Event) -> None:
        """Tell some seats more than the rest."""
        self.notices.append(Notice(others_see, tuple(to), event))

    def keep_open(self, *questions: Question) -> None:
        """Answers already on their way to these questions still count. All others go stale."""
        self.left_open = questions

    def end_game(self, reason: str) -> None:
        self.ending = reason
