"""Running the timers of tables at which people play, with no request to prompt it.

A worker schedules the timers that will soon be due: those of its own commits, and those that it
claims from the queue. Others leave them alone for a lease. If two act anyway, one commit wins.
"""

from math import inf
from time import monotonic

import gevent
from gevent.lock import BoundedSemaphore

from engine.fields import Instant
from service.actions.transaction import transact
from service.jobs.background import BackgroundRunner
from service.jobs.loops import attempt, repeat
from service.store.queues import TIMER_HORIZON_MS, TIMER_LEASE_MS, Queue
from service.store.tables import TableStore
from service.tables import timers
from service.tables.model import Table

CONCURRENCY = 32
CLAIMS_PER_SHARD = 8
MOST_SCHEDULED = 2_000


class TimerRunner:
    def __init__(self, store: TableStore, queue: Queue, background: BackgroundRunner) -> None:
        self._store, self._queue, self._background = store, queue, background
        self._scheduled: dict[str, float] = {}  # when each table is due, by this machine's clock
        self._slots = BoundedSemaphore(CONCURRENCY)

    def start(self) -> None:
        repeat(self._claim)

    def schedule_next(self, table: Table, now: Instant) -> None:
        due = timers.next_due(table)
        if due is not None and due - now <= TIMER_HORIZON_MS and not timers.is_bots_only(table):
            self._schedule(table.id, due - now)

    def back_up(self, table: Table, now: Instant) -> None:
        """Be ready to step in for a table that someone here watches, should its worker die."""
        if (due := timers.next_due(table)) is not None:
            self._queue.expect(table.id, max(due - now, 0) + TIMER_LEASE_MS)

    def _claim(self) -> None:
        if len(self._scheduled) >= MOST_SCHEDULED:
            gevent.sleep(0.05)
            return
        for claim in self._queue.claim(self._queue.wait_for_shards(), CLAIMS_PER_SHARD):
            self._schedule(claim.member, max(claim.due_in_ms, 0))

    def _schedule(self, table_id: str, due_in_ms: int) -> None:
        due = monotonic() + due_in_ms / 1000
        if due < self._scheduled.get(table_id, inf):
            self._scheduled[table_id] = due
            gevent.spawn(self._run_when_due, table_id, due)

    def _run_when_due(self, table_id: str, due: float) -> None:
        # Never a sleep of 0, which would not let the event loop serve its sockets.
        gevent.sleep(max(due - monotonic(), 0) + 0.001)
        with self._slots:
            if self._scheduled.get(table_id) == due:
                del self._scheduled[table_id]
                attempt(self._run, table_id, self._store, self._queue)

    def _run(self, table_id: str) -> None:
        snapshot = transact(self._store, table_id, None).snapshot
        if timers.is_bots_only(snapshot.table):
            self._background.work_on(table_id)  # format 1 stored such a table's timer here
        else:
            self.schedule_next(snapshot.table, snapshot.now)  # in case this ran a moment early
