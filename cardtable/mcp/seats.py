"""What the tools need of a place to play, be it this process or a server."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from engine import Level


class Listed(NamedTuple):
    id: str
    players: Sequence[int]
    tagline: str
    options: list[str]


class Look(NamedTuple):
    text: str
    version: int


class Seat(Protocol):
    """An agent's seat. It is told which version the agent has seen, and so holds no such state."""

    introduction: str  # the rules, and how to invite others

    def look(self, after: int, wait: float) -> Look:
        """The news after a version and the table, once the seat can move or `wait` seconds end."""

    def move(self, reply: str, version: int, wait: float) -> None:
        """Raises IllegalMove with the reason. To let a window go by can take `wait` seconds."""


class Venue(Protocol):
    def games(self) -> list[Listed]: ...

    def new_game(
        self,
        game: str,
        players: int | None,
        people: int,
        level: Level,
        options: Mapping[str, Any],
        name: str | None,
    ) -> Seat: ...

    def join(self, code: str, name: str | None) -> Seat: ...


TOO_LATE = "Too late: the turn, race or doubt that you answered closed while you thought."
