"""A table as it was at one moment, with a page of its log."""

from msgspec import Struct
from msgspec.structs import replace

from engine.fields import Instant
from service.tables import listings, pauses
from service.tables.change import Change, Receipt
from service.tables.log import Entry
from service.tables.model import Table


class Snapshot(Struct, frozen=True):
    table: Table
    commit_id: str  # unlike a version, it cannot come twice after the store has rolled back
    now: Instant
    after: int  # `entries` are the versions that follow this one
    entries: list[Entry] = []
    has_more: bool = False  # whether another page of the log follows
    receipt: Receipt | None = None  # that the request's idempotency key left earlier
    requests: int = 0  # that its caller has made at this table in the current minute
    minute_left_ms: int = 0
    suspensions: tuple[tuple[Instant, Instant], ...] = ()  # that its platform has been through

    @classmethod
    def of(cls, change: Change) -> "Snapshot":
        return cls(change.table, change.commit_id, change.now, change.old_version, change.entries)

    @property
    def last_version(self) -> int:
        """The last version that `entries` reach."""
        return self.after + len(self.entries)

    def begin_change(self) -> Change:
        """The change is made to this snapshot's own table, so nobody else may hold it."""
        change = Change(self.table, self.now, self.commit_id, listings.names_for(self.table))
        if self.suspensions:
            pauses.sit_out(change, self.suspensions)
        return change

    def extended_by(self, change: Change) -> "Snapshot":
        entries = self.entries if self.has_more else self.entries + change.entries
        return replace(self, commit_id=change.commit_id, entries=entries)

    def since(self, version: int) -> "Snapshot":
        return replace(self, after=version, entries=self.entries[version - self.after :])
