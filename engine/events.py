"""What happened, and who may know it."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Literal

from msgspec import Struct

from engine.fields import Round, Seat, doc, snake_case

Cue = Literal["deal", "round", "race", "gain", "loss", "win", "end"]

FORFEIT = "forfeit"  # the reason for an end that forfeits have brought about


class Event(Struct, frozen=True, gc=False, omit_defaults=True, tag_field="type", tag=snake_case):
    """Something that happened. Its `type` is its class name in snake case."""

    # What kind of moment it is for the seats in a field, or for "everyone". The first to fit holds.
    cues: ClassVar[Mapping[str, Cue]] = {}

    @property
    def type(self) -> str:
        return str(self.__struct_config__.tag)

    def cue_for(self, viewer: Seat | None) -> Cue | None:
        for field, cue in self.cues.items():
            if field == "everyone":
                return cue
            seats = getattr(self, field)
            if viewer is not None and viewer in (seats if isinstance(seats, tuple) else (seats,)):
                return cue
        return None


class Notice(Struct, frozen=True, gc=False):
    """An event with its audience: `insiders` get `secret`, and everyone else gets `public`."""

    public: Event
    insiders: tuple[Seat, ...] = ()
    secret: Event | None = None

    def seen_by(self, viewer: Seat | None) -> Event:
        return self.secret if self.secret and viewer in self.insiders else self.public


class Forfeited(Event, frozen=True):
    """`seat` gave up the game, and will be placed below all who stay."""

    seat: Seat


class GameEnded(Event, frozen=True):
    """The game is over, for `reason`, and `winners` took first place."""

    reason: Annotated[str, doc("Why the game ended, as in its outcome.")]
    winners: tuple[Seat, ...]
    cues = {"winners": "win", "everyone": "end"}


class RoundStarted(Event, frozen=True):
    """All cards were gathered and shuffled, and `seat` deals `round`."""

    round: Round
    seat: Seat
    cues = {"everyone": "round"}
