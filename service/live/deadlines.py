"""Acting on tables whose time has come, with no request to prompt it.

A worker takes on the timers that will soon be due: those of its own commits, and those that its
sweep finds. Others leave them alone for a lease. If two act all the same, only one commit wins.
"""

import logging
from collections import Counter
from time import monotonic

import gevent
from gevent.lock import BoundedSemaphore

from service.live.loops import repeat
from service.store.errors import StoreUnavailable
from service.store.keys import SHARDS, shard_of
from service.store.queues import Timers
from service.tables import clocks
from service.tables.errors import NoSuchTable, Refused
from service.tables.keeper import Keeper, retried

SWEEP_EVERY_S = 0.4
HORIZON_MS = 700
LEASE_MS = 1_500
PER_SHARD = 8
BACKLOG = 2_000
AFTER_A_FAILURE_MS = 15_000

log = logging.getLogger(__name__)


class _Lane:
    def __init__(self, width: int) -> None:
        self.places = BoundedSemaphore(width)
        self.queued = 0


class Deadlines:
    def __init__(self, keeper: Keeper, timers: Timers) -> None:
        self._keeper = keeper
        self._timers = timers
        self._taken: dict[str, float] = {}  # when each table that we took on is due
        # Tables of bots alone queue in a narrow lane of their own, where they stall nobody.
        self._narrow, self._wide = _Lane(1), _Lane(32)

    def start(self) -> None:
        repeat(self._sweep_all)

    def wake_at(self, due: int, now: int) -> int:
        return max(due, now) + LEASE_MS if due - now <= HORIZON_MS else due

    def take_on(self, table_id: str, due_in_ms: int, *, unhurried: bool = False) -> None:
        if due_in_ms > HORIZON_MS:
            return
        due = monotonic() + due_in_ms / 1000
        if due < self._taken.get(table_id, float("inf")):
            self._taken[table_id] = due
            lane = self._narrow if unhurried else self._wide
            lane.queued += 1
            gevent.spawn(self._act_when_due, table_id, due, lane)

    def _sweep_all(self) -> None:
        shards = list(SHARDS)
        while shards and self._wide.queued < BACKLOG:
            shards = self._sweep(shards)
        gevent.sleep(SWEEP_EVERY_S)

    def _sweep(self, shards: list[int]) -> list[int]:
        """Take on what is due in these shards, and return those that may have more."""
        claims = self._timers.claim(
            shards, horizon_ms=HORIZON_MS, lease_ms=LEASE_MS, limit=PER_SHARD
        )
        for claim in claims:
            self.take_on(claim.member, max(claim.due_in_ms, 0))
        found = Counter(shard_of(claim.member) for claim in claims)
        return [shard for shard, count in found.items() if count == PER_SHARD]

    def _act_when_due(self, table_id: str, due: float, lane: _Lane) -> None:
        # Always a real sleep, which lets the event loop serve its sockets in between slices.
        gevent.sleep(max(due - monotonic(), 0) + 0.001)
        with lane.places:
            lane.queued -= 1
            if self._taken.get(table_id) != due:
                return
            del self._taken[table_id]
            try:
                self._act(table_id)
            except StoreUnavailable as error:
                log.warning("A timer waits for the store: %s", error, extra={"table": table_id})

    def _act(self, table_id: str) -> None:
        try:
            self._catch_up(table_id)
        except NoSuchTable:
            self._keeper.store.erase(table_id)  # in case the store lost it and left its timer
        except StoreUnavailable:
            raise
        except Exception as error:
            # The table is set aside for a while, so that it holds up no other.
            unforeseen = not isinstance(error, Refused)
            reason = "A fault." if unforeseen else error
            log.error("A timer failed. %s", reason, exc_info=unforeseen, extra={"table": table_id})
            now = self._keeper.store.now(shard_of(table_id))
            self._timers.postpone(table_id, now + AFTER_A_FAILURE_MS)

    @retried
    def _catch_up(self, table_id: str) -> None:
        reading = self._keeper.read(table_id)
        due = clocks.next_due(reading.table)
        if due is not None and due > reading.now:
            self.take_on(table_id, due - reading.now)
        else:
            self._keeper.catch_up(reading)
