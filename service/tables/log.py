"""A table's history, which has one entry for each version."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Raw, Struct, json

from engine.events import Event, Notice
from engine.fields import Instant, Seat
from engine.records import Mover


class MatchInput(Struct, omit_defaults=True):
    """What the engine was given, for the record. With no seat, it is a window's expiry."""

    at: Instant
    seat: Seat | None = None
    move: Mapping[str, Any] | None = None
    reaction_ms: int | None = None
    by: Mover = "player"
    forfeits: bool = False
    tied_with: list[Seat] = []
    above: list[Seat] = []


class LoggedEvent(Struct, array_like=True):
    """A `Notice` as the JSON that clients get, so that an old event never needs its class."""

    public: Raw
    insiders: tuple[Seat, ...] = ()
    secret: Raw = Raw(b"null")

    @classmethod
    def of(cls, event: Event | Notice, version: int) -> "LoggedEvent":
        if isinstance(event, Event):
            return cls(_with_version(event, version))
        public = _with_version(event.public, version)
        if event.secret is None:
            return cls(public)
        return cls(public, event.insiders, _with_version(event.secret, version))


class Entry(Struct, array_like=True):
    commit_id: str
    events: list[LoggedEvent]
    input: MatchInput | None
    format: int = 1
    at: Instant = 0  # unknown in format 1


def events_seen_by(entries: Iterable[Entry], seat: Seat | None) -> list[Raw]:
    """The only way by which events leave the log."""
    return [
        event.secret if seat in event.insiders else event.public
        for entry in entries
        for event in entry.events
    ]


def _with_version(event: Event, version: int) -> Raw:
    return Raw(b'{"version":%d,%b' % (version, json.encode(event)[1:]))
