"""A table's history: one entry for each version, and the events that are about the table itself."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Raw, Struct

from engine.events import Event, Notice
from engine.fields import Instant, Seat, doc
from service.tables.model import unreadable


class Opened(Event, frozen=True):
    """The table was created, and waits for players."""


class Joined(Event, frozen=True):
    """A player took `seat`."""

    seat: Seat


class BotSeated(Event, frozen=True):
    """A bot took `seat`."""

    seat: Seat


class Left(Event, frozen=True):
    """The player in `seat` left."""

    seat: Seat


class SeatDropped(Event, frozen=True):
    """The open `seat` was removed, and every seat above it moved down by one."""

    seat: Seat


class Started(Event, frozen=True):
    """The game began. The deal follows."""


class TokenReplaced(Event, frozen=True):
    """The host gave `seat` a new token."""

    seat: Seat


class TimedOut(Event, frozen=True):
    """The turn clock ran out, so the server made this version's move for `seat`."""

    seat: Seat


class Abandoned(Event, frozen=True):
    """Nobody plays any more, so the game stopped with no outcome."""


class RematchClaimed(Event, frozen=True):
    """`seat` took its place at the follow-up table `table_id`."""

    seat: Seat
    table_id: Annotated[str, doc("A table's id.")]


TABLE_EVENTS: tuple[type[Event], ...] = (
    *(Opened, Joined, BotSeated, Left, SeatDropped),
    *(Started, TokenReplaced, TimedOut, Abandoned, RematchClaimed),
)

Mover = Literal["player", "bot", "timeout"]


class Action(Struct, omit_defaults=True):
    """What the engine was given, for the record. With no move, it is a window's expiry."""

    at: Instant
    seat: Seat | None = None
    move: dict[str, Any] | None = None
    reaction_ms: int | None = None
    by: Mover = "player"


class Told(Struct, array_like=True, omit_defaults=True):
    """A `Notice` whose events are already JSON, so that an old one never needs its class."""

    public: Raw
    insiders: tuple[Seat, ...] = ()
    secret: Raw = Raw(b"null")


class Entry(Struct, array_like=True):
    commit: str  # makes the entry unlike any other, so that its commit can recognize itself
    told: list[Told]
    action: Action | None

    def seen_by(self, seat: Seat | None, version: int) -> list[Raw]:
        """The only way by which events leave the log."""
        opening = b'{"version":%d,' % version
        return [
            Raw(opening + bytes(told.secret if seat in told.insiders else told.public)[1:])
            for told in self.told
        ]


encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


def entry(commit: str, notices: Iterable[Notice], action: Action | None) -> Entry:
    told = [
        Told(Raw(encode(notice.public)), notice.insiders, Raw(encode(notice.secret)))
        if notice.secret
        else Told(Raw(encode(notice.public)))
        for notice in notices
    ]
    return Entry(commit, told, action)


def decode_all(stored: Iterable[bytes]) -> list[Entry]:
    try:
        return list(map(_decode, stored))
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise unreadable("Its log is damaged.") from None
