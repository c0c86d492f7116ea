"""A table's history: one entry for each version, and the events that are about the table itself."""

from collections.abc import Iterable, Mapping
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
    move: Mapping[str, Any] | None = None
    reaction_ms: int | None = None
    by: Mover = "player"


class Told(Struct, array_like=True, omit_defaults=True):
    """A `Notice` whose events are JSON as it is sent, so that an old one never needs its class."""

    public: Raw
    insiders: tuple[Seat, ...] = ()
    secret: Raw = Raw(b"null")


class Entry(Struct, array_like=True):
    commit: str  # makes the entry unlike any other, so that its commit can recognize itself
    told: list[Told]
    action: Action | None


def seen_by(entries: list[Entry], seat: Seat | None) -> list[Raw]:
    """The only way by which events leave the log."""
    return [
        told.secret if seat in told.insiders else told.public
        for entry in entries
        for told in entry.told
    ]


encode = msgspec.json.Encoder().encode
_decode = msgspec.json.Decoder(Entry).decode


def entry(
    commit: str, version: int, happened: Iterable[Event | Notice], action: Action | None
) -> Entry:
    opening = b'{"version":%d,' % version
    told = []
    for each in happened:
        notice = each if isinstance(each, Notice) else Notice(each)
        public = Raw(opening + encode(notice.public)[1:])
        if notice.secret:
            told.append(Told(public, notice.insiders, Raw(opening + encode(notice.secret)[1:])))
        else:
            told.append(Told(public))
    return Entry(commit, told, action)


def decode_all(stored: Iterable[bytes]) -> list[Entry]:
    try:
        return list(map(_decode, stored))
    except (msgspec.DecodeError, UnicodeDecodeError):
        raise unreadable("Its log is damaged.") from None
