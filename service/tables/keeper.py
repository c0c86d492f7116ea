"""Between tables and the store: read, bring up to date, commit, and try again on a conflict."""

from collections.abc import Callable
from functools import wraps
from math import ceil
from time import monotonic
from typing import ParamSpec, Protocol, TypeVar

from service import metrics
from service.settings import Settings
from service.store.commits import Quota, Write
from service.store.errors import Conflict
from service.store.tables import Query, Snapshot, TableStore
from service.tables import clocks, hooks, listings, log, model, names, overdue
from service.tables.access import Caller, Role, identify
from service.tables.change import Change
from service.tables.errors import Code, NoSuchTable, Refused, too_many_requests
from service.tables.readings import Clock, Look, Reading
from service.tables.receipts import Once
from service.tables.recent import Recent
from service.tables.tokens import digest

P = ParamSpec("P")
T = TypeVar("T")

PAGE = 200  # versions
CONFLICT_PATIENCE_S = 5.0


class Background(Protocol):
    """This worker's own loops, which need not wait for a sweep to learn of its commits."""

    def wake_at(self, due: int, now: int) -> int:
        """When other workers should step in for a timer."""

    def committed(self, result: Reading, old_head: str, due: int, has_hooks: bool) -> None:
        """The result may be lent to this worker's listeners, and must not change while it is."""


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
        self.recent = Recent(settings.keep_idle_ms)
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
        reading = self.read(table_id, once=once, after=after, caller=caller)
        viewer = identify(reading.table, caller, reading.now, needed)
        if result := self.catch_up(reading):
            reading = _caught_up(reading, result, wants_entries=after is not None)
        return Look(reading, viewer)

    def read(
        self,
        table_id: str,
        *,
        once: Once | None = None,
        after: int | None = None,
        caller: Caller | None = None,
    ) -> Reading:
        """The table as stored, with the log's page `after` a version and the receipt of `once`."""
        snapshot = self.store.load(self.query(table_id, once, after, caller))
        if snapshot and snapshot.is_expired:
            self.store.erase(table_id, head=snapshot.head)
            raise NoSuchTable
        reading = self.admit(snapshot, after)
        if once and snapshot and snapshot.receipt:
            reading.receipt = once.repeats(snapshot.receipt, snapshot.now)
            self.store.confirm(table_id)
        return reading

    def catch_up(self, reading: Reading) -> Reading | None:
        """Commit a slice of what is overdue, so that no rule waits for a background loop."""
        due = clocks.next_due(reading.table)
        if due is None or due > reading.now:
            return None
        change = reading.begin()
        overdue.catch_up(change)
        result = self.commit(change)
        metrics.LATENESS_SECONDS.observe((reading.now - due) / 1000)
        return result

    def commit(self, *changes: Change) -> Reading:
        """Store changes to tables of one shard together, and return the first table's reading."""
        writes = list(map(self.write_for, changes))
        self.store.commit(*writes)
        results = list(map(self.committed, changes, writes))
        return results[0]

    # The steps before and after each round trip. A batch takes them for many tables at once.

    def query(
        self, table_id: str, once: Once | None, after: int | None, caller: Caller | None
    ) -> Query:
        if not names.is_table_id(table_id):
            raise NoSuchTable
        page = None if after is None else range(after, after + PAGE)
        counted = self.quota_of(caller).caller if caller else ""
        return Query(table_id, once.name if once else "", page, counted)

    def quota_of(self, caller: Caller) -> Quota:
        counts = self._settings.is_limited and not caller.was_counted
        name = (caller.digest or digest(caller.ticket)) if counts else ""
        return Quota(name, self._settings.requests_per_token)

    def admit(self, snapshot: Snapshot | None, after: int | None) -> Reading:
        if snapshot is None:
            raise NoSuchTable
        if snapshot.requests > self._settings.requests_per_token:
            raise too_many_requests("This token", snapshot.minute_left_ms)
        return opened(snapshot, after)

    def write_for(self, change: Change) -> Write:
        table, settings = change.table, self._settings
        keep_ms = settings.keep_finished_ms if table.is_over else settings.keep_idle_ms
        # In whole seconds, so that moves in quick succession leave the table's timer as it is.
        expires_at = ceil((change.now + keep_ms) / 1000) * 1000
        due = min(clocks.next_due(table) or expires_at, expires_at)
        write = Write(
            table_id=table.id,
            old_head=change.old_head,
            old_version=change.old_version,
            head=change.head,
            state=model.encode(table),
            entries=list(map(log.encode, change.entries)),
            due=due,
            wake_at=self.background.wake_at(due, change.now) if self.background else due,
            expires_at=expires_at,
            receipt=change.receipt,
            aliases=change.aliases,
        )
        if table.platform in self._hooked:
            write.hooks = hooks.hooks_for(change, table.platform)
        if (listed := listings.names_for(table)) != change.old_listings:
            write.listed_as = listings.member(table)
            write.listed, write.unlisted = (
                listed - change.old_listings,
                change.old_listings - listed,
            )
        return write

    def committed(self, change: Change, write: Write) -> Reading:
        result = Reading.after_commit(change)
        if change.moves:
            metrics.count_moves(change.table.terms.game, change.moves)
        if self.background:
            self.background.committed(result, change.old_head, write.due, bool(write.hooks))
        return result


def _caught_up(reading: Reading, result: Reading, *, wants_entries: bool) -> Reading:
    """With a copy of the table, since listeners have the result and the request may change it."""
    table = model.copy(result.table)
    caught_up = Reading(table, result.head, result.now, table.version, receipt=reading.receipt)
    if wants_entries:
        caught_up.after, caught_up.entries = reading.after, reading.followed_by(result).entries
    return caught_up


def opened(snapshot: Snapshot, after: int | None = None) -> Reading:
    table = model.decode(snapshot.state, snapshot.version)
    # A client that is ahead of its table, after a failover, is simply shown the present.
    after = table.version if after is None else min(after, table.version)
    entries = log.decode_all(snapshot.entries)
    return Reading(table, snapshot.head, snapshot.now, after, entries, clock=Clock(snapshot.now))
