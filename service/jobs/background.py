"""Work that nobody waits for: playing tables of bots alone, and archiving tables that are over.

It is claimed only as fast as it gets done, and takes turns with requests, so a backlog stays in
the store and delays no person.
"""

from random import randrange

from gevent.pool import Pool

from service import pacing
from service.access.roles import Viewer
from service.actions.transaction import transact
from service.jobs.loops import attempt, repeat
from service.limits import Limits
from service.store.queues import Queue
from service.store.tables import TableStore
from service.tables import autoplay, timers
from service.tables.change import Change

CONCURRENCY = 4
OVER_BUDGET_PAUSE_MS = 60_000


class BackgroundRunner:
    def __init__(self, store: TableStore, queue: Queue, limits: Limits) -> None:
        self._store, self._queue, self._limits = store, queue, limits
        self._pool = Pool(CONCURRENCY)

    def start(self) -> None:
        repeat(self._claim)

    def work_on(self, table_id: str) -> None:
        pacing.take_turn()
        snapshot = transact(self._store, table_id, None, apply=self._play_bots).snapshot
        if not timers.is_bots_only(snapshot.table) and not snapshot.entries:
            self._store.archive(snapshot)

    def _claim(self) -> None:
        for claim in self._queue.claim(self._queue.wait_for_shards(), limit=1):
            self._pool.spawn(attempt, self.work_on, claim.member, self._store, self._queue)

    def _play_bots(self, change: Change, _: Viewer) -> None:
        if not timers.is_bots_only(change.table):
            return
        if wait_ms := self._limits.rest_of_bots_ms(change.table):
            # At random, so that a caller's many tables do not all come up again together.
            self._queue.postpone(change.table.id, wait_ms + randrange(OVER_BUDGET_PAUSE_MS))
            return
        for _step in range(autoplay.TIMERS_PER_CHANGE):
            pacing.take_turn()
            if not autoplay.run_next_timer(change):
                return
