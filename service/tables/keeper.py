"""Between tables and the store: read, bring up to date, commit, and try again on a conflict."""

from collections.abc import Callable
from functools import wraps
from time import monotonic
from typing import ParamSpec, Protocol, TypeVar

from service import metrics
from service.settings import Settings
from service.store.commits import Write
from service.store.errors import Conflict
from service.store.tables import Snapshot, TableStore
from service.tables import clocks, hooks, listings, log, model, names, overdue
from service.tables.access import Caller, Role, identify
from service.tables.change import Change
from service.tables.errors import Code, NoSuchTable, Refused, too_many_requests
from service.tables.model import Table
from service.tables.readings import Look, Reading
from service.tables.receipts import Once
from service.tables.tokens import digest

P = ParamSpec("P")
T = TypeVar("T")

PAGE = 200  # versions
CONFLICT_PATIENCE_S = 5.0


class Background(Protocol):
    """This worker's own loops, which need not wait for a sweep to learn of its commits."""

    def wake_at(self, due: int, now: int) -> int:
        """When other workers should step in for a timer."""

    def committed(self, table: Table, due_in_ms: int, has_hooks: bool) -> None: ...

    def hand_over(self, reading: Reading, old_head: str) -> None:
        """Pass a commit's result to this worker's listeners. Nobody may change it afterwards."""


def retried(operation: Callable[P, T]) -> Callable[P, T]:
    """Run an operation again from its read whenever its commit loses to another."""

    @wraps(operation)
    def until_committed(*args: P.args, **kwargs: P.kwargs) -> T:
        give_up_at = monotonic() + CONFLICT_PATIENCE_S
        while monotonic() < give_up_at:
            try:
                return operation(*args, **kwargs)
            except Conflict:
                metrics.CONFLICTS.inc()
        raise Refused(Code.UNAVAILABLE, "The table is too busy. Try again.")

    return until_committed


class Keeper:
    def __init__(self, store: TableStore, settings: Settings) -> None:
        self.store = store
        self.background: Background | None = None
        self._settings = settings
        self._hooked = {platform.name for platform in settings.platforms if platform.webhook}

    def visit(
        self,
        table_id: str,
        caller: Caller,
        needed: Role | None = None,
        *,
        once: Once | None = None,
        after: int | None = None,
    ) -> Look:
        """How every request on a table begins: read it, check the caller, do what is overdue."""
        counted = caller.digest or digest(caller.ticket)
        reading = self.read(table_id, once=once, after=after, caller=counted)
        viewer = identify(reading.table, caller, reading.now, needed)
        self.catch_up(reading)
        return Look(reading, viewer)

    def read(
        self, table_id: str, *, once: Once | None = None, after: int | None = None, caller: str = ""
    ) -> Reading:
        """The table as stored, with the log's page `after` a version and the receipt of `once`."""
        if not names.is_table_id(table_id):
            raise NoSuchTable
        snapshot = self.store.load(
            table_id,
            receipt=once.name if once else "",
            entries=None if after is None else range(after, after + PAGE),
            caller=caller if self._settings.is_limited else "",
        )
        if snapshot is None:
            raise NoSuchTable
        if 0 < snapshot.expires_at <= snapshot.now:
            self.store.erase(table_id, head=snapshot.head)
            raise NoSuchTable
        if snapshot.requests > self._settings.requests_per_token:
            raise too_many_requests("This token", snapshot.minute_left_ms)
        reading = opened(snapshot, after)
        if once and snapshot.receipt:
            reading.receipt = once.repeats(snapshot.receipt, snapshot.now)
            self.store.confirm(table_id)
        return reading

    def catch_up(self, reading: Reading) -> None:
        """Commit a slice of what is overdue, so that no rule waits for a background loop."""
        due = clocks.next_due(reading.table)
        if due is None or due > reading.now:
            return
        page_was_complete = reading.upto == reading.table.version
        change = reading.begin()
        overdue.catch_up(change)
        self.commit(change)
        metrics.LATENESS_SECONDS.observe((reading.now - due) / 1000)
        reading.head = change.head
        if page_was_complete:
            reading.entries += change.entries

    def commit(self, *changes: Change) -> Reading:
        """Store changes to tables of one shard together, and return the first table's reading."""
        writes = [self._write(change) for change in changes]
        self.store.commit(*writes)
        for change, write in zip(changes, writes, strict=True):
            if moves := sum(bool(entry.action and entry.action.move) for entry in change.entries):
                metrics.count_moves(change.table.terms.game, moves)
            if self.background:
                due_in_ms = self._due(change) - change.now
                self.background.committed(change.table, due_in_ms, bool(write.hooks))
        return Reading.after_commit(changes[0])

    def _write(self, change: Change) -> Write:
        table, due = change.table, self._due(change)
        listed = listings.names_for(table)
        platform = table.platform
        return Write(
            table_id=table.id,
            old_head=change.old_head,
            old_version=table.version - len(change.entries),
            head=change.head,
            state=model.encode(table),
            entries=list(map(log.encode, change.entries)),
            wake_at=self.background.wake_at(due, change.now) if self.background else due,
            expires_at=self._expiry(change),
            receipt=change.receipt,
            aliases=change.aliases,
            hooks=hooks.hooks_for(change, platform) if platform in self._hooked else [],
            listed_as=listings.member(table),
            listed=listed - change.old_listings,
            unlisted=change.old_listings - listed,
        )

    def _expiry(self, change: Change) -> int:
        keep = self._settings
        return change.now + (keep.keep_finished_ms if change.table.is_over else keep.keep_idle_ms)

    def _due(self, change: Change) -> int:
        expiry = self._expiry(change)
        return min(clocks.next_due(change.table) or expiry, expiry)


def opened(snapshot: Snapshot, after: int | None = None) -> Reading:
    table = model.decode(snapshot.state, snapshot.version)
    # A client that is ahead of its table, after a failover, is simply shown the present.
    after = table.version if after is None else min(after, table.version)
    return Reading(table, snapshot.head, snapshot.now, after, log.decode_all(snapshot.entries))
