"""Orders for many tables. They go in waves, each of which has the next order of every table.

A wave takes the steps of `playing.carry_out` for all its orders at once, so that it needs one
round trip to read and one to commit. An order that needs more leaves the wave and goes alone.
"""

from collections.abc import Callable, Mapping
from contextvars import copy_context
from typing import TypeVar

import gevent

from service import metrics
from service.store.commits import Write
from service.store.errors import Conflict, StoreUnavailable
from service.store.tables import Query, Snapshot
from service.tables import clocks
from service.tables.change import Change
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper
from service.tables.requests import playing
from service.tables.requests.playing import Order, Seen

T = TypeVar("T")
R = TypeVar("R")

Place = int  # of an order in its batch
Outcome = Seen | Exception


def carry_out(keeper: Keeper, orders: Mapping[Place, Order]) -> dict[Place, Outcome]:
    """Each order's outcome. One that fails has its exception, and holds up no other table."""
    outcomes: dict[Place, Outcome] = {}
    outages: dict[str, Outcome] = {}
    while orders:
        next_of: dict[str, Place] = {}
        for place, order in orders.items():
            # After an outage an order's fate is unknown, so those behind it must not overtake it.
            if order.table_id in outages:
                outcomes[place] = outages[order.table_id]
            else:
                next_of.setdefault(order.table_id, place)
        wave = _Wave(keeper, {place: orders[place] for place in next_of.values()})
        for place, outcome in wave.run().items():
            outcomes[place] = outcome
            if isinstance(outcome, Exception) and _is_outage(outcome):
                outages[orders[place].table_id] = outcome
        orders = {place: order for place, order in orders.items() if place not in outcomes}
    return outcomes


def _is_outage(error: Exception) -> bool:
    is_busy = isinstance(error, Refused) and error.code is Code.UNAVAILABLE
    return is_busy or isinstance(error, StoreUnavailable)


class _GoAlone(Exception):
    """The order is a repeat, or its table has expired or has something overdue."""


class _Wave:
    def __init__(self, keeper: Keeper, orders: dict[Place, Order]) -> None:
        self._keeper = keeper
        self._orders = orders
        self._seen: dict[Place, Seen] = {}
        self._changes: dict[Place, Change] = {}
        self._failures: dict[Place, Exception] = {}

    def run(self) -> dict[Place, Outcome]:
        store = self._keeper.store
        queries = self._each(self._query, self._orders)
        self._seen = self._each(self._open, _together(store.load_each, queries))
        moves = {p: seen for p, seen in self._seen.items() if self._orders[p].submission}
        self._changes = self._each(self._play, moves)
        writes = self._each(self._write, self._changes)
        results = self._each(self._committed, _together(store.commit_each, writes))
        return {**self._seen, **results, **self._failures, **self._go_alone()}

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

    def _query(self, _: Place, order: Order) -> Query:
        return self._keeper.query(order.table_id, order.once, order.after, order.caller)

    def _open(self, place: Place, snapshot: Snapshot | None) -> Seen:
        order = self._orders[place]
        if snapshot and snapshot.is_expired:
            raise _GoAlone
        reading = self._keeper.admit(snapshot, order.after)
        if (snapshot and snapshot.receipt) or clocks.is_overdue(reading.table, reading.now):
            raise _GoAlone
        return playing.seen_by_all(reading, order)

    def _play(self, place: Place, seen: Seen) -> Change:
        return playing.with_the_move(seen, self._orders[place])

    def _write(self, _: Place, change: Change) -> Write:
        return self._keeper.write_for(change)

    def _committed(self, place: Place, write: Write) -> Seen:
        return self._seen[place].followed_by(self._keeper.committed(self._changes[place], write))

    def _go_alone(self) -> dict[Place, Outcome]:
        jobs = {}
        for place, failure in self._failures.items():
            if isinstance(failure, Conflict):
                metrics.CONFLICTS.inc()
            if isinstance(failure, Conflict | _GoAlone):
                # With a copy of the context, its log lines carry the request's id.
                jobs[place] = gevent.spawn(copy_context().run, self._alone, self._orders[place])
        return {place: job.get() for place, job in jobs.items()}

    def _alone(self, order: Order) -> Outcome:
        try:
            return playing.carry_out(self._keeper, order.counted())
        except Exception as error:
            return error


def _together(call: Callable[[list[T]], list[R]], inputs: Mapping[Place, T]) -> dict[Place, R]:
    return dict(zip(inputs, call(list(inputs.values())), strict=True))
