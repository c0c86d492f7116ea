"""What a viewer is shown. Views are built by selecting from the state, never by deleting."""

from typing import Annotated, TypeVar

from msgspec import Struct, msgpack

from engine.cards import Card
from engine.fields import Instant, Seat, doc
from engine.moves import Move
from engine.options import Options


class Shown(Struct, frozen=True, omit_defaults=True):
    """The base of everything in a view. Give a field a default only if that default is None."""


S = TypeVar("S", bound=Shown)


def detached(kept: S | None) -> S | None:
    """A deep copy of something that the state keeps, so that a view shares no list with it."""
    return None if kept is None else msgpack.decode(msgpack.encode(kept), type=type(kept))


class Standing(Shown, frozen=True):
    """What everyone knows about one seat."""

    card_count: int
    score: int
    out: bool


Teams = Annotated[list[list[Seat]] | None, doc("In a game of partners, the seats of each team.")]


class Outcome(Shown, frozen=True, forbid_unknown_fields=True):
    """How a game ended."""

    winners: Annotated[list[Seat], doc("The seats in first place.")]
    places: Annotated[list[int], doc("Each seat's place. Ties share one: 1, 1, 3.")]
    scores: Annotated[list[int], doc("Each seat's final score.")]
    reason: Annotated[str, doc("Why the game ended.")]
    forfeited: Annotated[list[Seat] | None, doc("The seats that gave up, in order.")] = None
    teams: Teams = None


class View(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """Everything that one seat, or a spectator, may know about a match right now."""

    you: Seat | None
    options: Options
    seats: list[Standing]
    waiting_for: list[Seat]
    deadline: Instant | None
    hand: list[Card] | None
    table: Shown
    legal_moves: list[Move]
    outcome: Outcome | None
    teams: Teams = None
