"""A table as it was at one moment, and one viewer's look at it."""

from time import monotonic
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from engine.fields import Instant, Seat
from service.tables import listings
from service.tables.access import ONLOOKER, Viewer, holder_of
from service.tables.change import Change
from service.tables.log import Entry
from service.tables.model import Table
from service.tables.receipts import Receipt
from service.tables.tokens import digest


class Clock(Struct):
    """The store's time as a read gave it, carried on by this machine."""

    read: Instant
    read_at: float = field(default_factory=monotonic)

    def age_ms(self) -> int:
        return int((monotonic() - self.read_at) * 1000)


class Reading(Struct):
    table: Table
    head: str  # the id of the commit that made it so
    now: Instant
    after: int  # `entries` are the versions that follow this one
    entries: list[Entry] = []
    is_page: bool = True  # False if they are one move's own, with no claim to reach the present
    receipt: Receipt | None = None  # of the request that is reading
    clock: Clock | None = None  # of the read that it rests on
    is_guess: bool = False  # remembered, and not read just now
    is_lent: bool = False  # to listeners, who are yet to look at it
    public_view: Any = None  # left here by the first to render it, for the other viewers

    @classmethod
    def after_commit(cls, change: Change) -> "Reading":
        return cls(change.table, change.head, change.now, change.old_version, change.entries)

    @property
    def upto(self) -> int:
        """The last version that `entries` reach."""
        return self.after + len(self.entries)

    def cut_to(self, versions: int) -> "Reading":
        """The same reading with a shorter page of entries."""
        return (
            self
            if len(self.entries) <= versions
            else replace(self, entries=self.entries[:versions])
        )

    def followed_by(self, result: "Reading") -> "Reading":
        """This page and then the result of a commit to it. A page that was cut short stays so."""
        if self.after == result.after:
            return result
        entries = self.entries + result.entries if self.upto == result.after else self.entries
        return replace(result, after=self.after, entries=entries)

    def begin(self) -> Change:
        return Change(self.table, self.now, self.head, listings.names_for(self.table))


class Look(Struct):
    reading: Reading
    viewer: Viewer

    @property
    def table(self) -> Table:
        return self.reading.table

    @property
    def seat(self) -> Seat:
        """For a look that needed a seat's token."""
        assert self.viewer.seat is not None
        return self.viewer.seat


class Seated(Struct):
    """Someone who has been given a seat's token."""

    look: Look
    seat: Seat
    token: str

    @classmethod
    def of(cls, reading: Reading, seat: Seat, token: str) -> "Seated":
        # On a repeat the token may have died, and must not then show its successor's hand.
        viewer = holder_of(reading.table, digest(token)) or ONLOOKER
        return cls(Look(reading, viewer), seat if viewer.seat is None else viewer.seat, token)
