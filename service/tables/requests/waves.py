"""One order at each of many tables, with one round trip to read them and one to commit.

A wave takes each step of `playing.carry_out` for all its orders before the next. An order that
needs more round trips than those two leaves the wave, and goes alone.
"""

from collections.abc import Callable, Mapping
from contextvars import copy_context
from time import monotonic
from typing import Generic, TypeVar

import gevent

from service import metrics
from service.store.commits import Write
from service.store.errors import Conflict
from service.store.tables import Query, Snapshot
from service.tables import clocks
from service.tables.change import Change
from service.tables.keeper import Keeper
from service.tables.readings import Reading
from service.tables.recent import Clock, Recent
from service.tables.requests import playing
from service.tables.requests.playing import Order, Seen

Shown = TypeVar("Shown")
T = TypeVar("T")
R = TypeVar("R")

Place = int  # of an order in its batch


class _NeedsMore(Exception):
    """The order is a repeat, or its table has expired, or a timer has a say."""


class Wave(Generic[Shown]):
    def __init__(
        self,
        keeper: Keeper,
        recent: Recent,
        orders: dict[Place, Order],
        show: Callable[[Seen], Shown],
    ) -> None:
        self._keeper = keeper
        self._recent = recent
        self._orders = orders
        self._show = show
        self._guesses: dict[Place, Reading] = {}
        self._clocks: dict[Place, Clock] = {}
        self._seen: dict[Place, Seen] = {}
        self._changes: dict[Place, Change] = {}
        self._failures: dict[Place, Exception] = {}

    def run(self) -> dict[Place, Shown | Exception]:
        """The orders' outcomes. One that rested on a wrong guess has none, and must come again."""
        self._seen = self._each(self._authorize, self._read())
        moves = {p: seen for p, seen in self._seen.items() if self._orders[p].submission}
        reads = {p: seen for p, seen in self._seen.items() if p not in moves}
        self._changes = self._each(self._play, moves)
        writes = self._each(self._write, self._changes)
        moved = self._each(self._committed, _together(self._keeper.store.commit_each, writes))
        shown = self._each(lambda _, seen: self._show(seen), reads | moved)
        for place, seen in moved.items():
            self._recent.keep(seen.reading, self._clocks[place])
        for place in self._guesses.keys() & self._failures.keys():
            if place not in writes or isinstance(self._failures[place], Conflict):
                del self._failures[place]
        return {**shown, **self._failures, **self._go_alone()}

    def _each(
        self, step: Callable[[Place, T], R], inputs: Mapping[Place, T | Exception]
    ) -> dict[Place, R]:
        """The step's result for each order that has not failed yet, and does not fail now."""
        results = {}
        for place, given in inputs.items():
            if isinstance(given, Exception):
                self._failures[place] = given
                continue
            try:
                results[place] = step(place, given)
            except Exception as error:
                self._failures[place] = error
        return results

    def _read(self) -> dict[Place, Reading]:
        unknown = {}
        for place, order in self._orders.items():
            if guess := self._recent.take(order.table_id, order.builds_on):
                self._guesses[place], self._clocks[place] = guess
            else:
                unknown[place] = order
        queries = self._each(self._query, unknown)
        snapshots = _together(self._keeper.store.load_each, queries)
        return self._guesses | self._each(self._open, snapshots)

    def _query(self, _: Place, order: Order) -> Query:
        return self._keeper.query(order.table_id, order.once, order.after, order.caller)

    def _open(self, place: Place, snapshot: Snapshot | None) -> Reading:
        if snapshot and snapshot.is_expired:
            raise _NeedsMore
        reading = self._keeper.admit(snapshot, self._orders[place].after)
        if (snapshot and snapshot.receipt) or clocks.is_overdue(reading.table, reading.now):
            raise _NeedsMore
        self._clocks[place] = Clock(reading.now, monotonic())
        return reading

    def _authorize(self, place: Place, reading: Reading) -> Seen:
        return playing.seen_by_all(reading, self._orders[place])

    def _play(self, place: Place, seen: Seen) -> Change:
        return playing.with_the_move(seen, self._orders[place])

    def _write(self, place: Place, change: Change) -> Write:
        write = self._keeper.write_for(change)
        if place in self._guesses:
            if write.due < write.expires_at:
                raise _NeedsMore  # only the store's own clock may set a timer
            write.unread = self._keeper.quota_of(self._orders[place].caller)
        return write

    def _committed(self, place: Place, write: Write) -> Seen:
        return self._seen[place].followed_by(self._keeper.committed(self._changes[place], write))

    def _go_alone(self) -> dict[Place, Shown | Exception]:
        jobs = {}
        for place, failure in self._failures.items():
            if isinstance(failure, Conflict):
                metrics.CONFLICTS.inc()
            if isinstance(failure, Conflict | _NeedsMore):
                # With a copy of the context, its log lines carry the request's id.
                jobs[place] = gevent.spawn(copy_context().run, self._alone, self._orders[place])
        return {place: job.get() for place, job in jobs.items()}

    def _alone(self, order: Order) -> Shown | Exception:
        try:
            return self._show(playing.carry_out(self._keeper, order.counted()))
        except Exception as error:
            return error


def _together(call: Callable[[list[T]], list[R]], inputs: Mapping[Place, T]) -> dict[Place, R]:
    return dict(zip(inputs, call(list(inputs.values())), strict=True)) if inputs else {}
