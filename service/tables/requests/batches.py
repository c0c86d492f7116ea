"""Orders for many tables. They go in waves, each of which has the next order of every table.

A wave reads all its tables in one round trip and commits them in another. An order that needs more
than those leaves the wave, and goes alone.
"""

from collections.abc import Callable, Mapping
from contextvars import copy_context
from typing import Generic, TypeVar

import gevent
from msgspec.structs import replace

from service import metrics
from service.store.errors import Conflict, StoreUnavailable
from service.store.tables import Query, Snapshot
from service.tables import clocks
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper
from service.tables.readings import Reading
from service.tables.requests import moving
from service.tables.requests.moving import Attempt, Order, Show, Shown

T = TypeVar("T")
R = TypeVar("R")

Place = int  # of an order in its batch


def carry_out(
    keeper: Keeper, orders: Mapping[Place, Order], show: Show[Shown]
) -> dict[Place, Shown | Exception]:
    """Each order's answer, or why it failed."""
    outcomes: dict[Place, Shown | Exception] = {}
    outages: dict[str, Exception] = {}
    while orders:
        next_of: dict[str, Place] = {}
        for place, order in orders.items():
            # After an outage an order's fate is unknown, so those behind it must not overtake it.
            if order.table_id in outages:
                outcomes[place] = outages[order.table_id]
            else:
                next_of.setdefault(order.table_id, place)
        wave = _Wave(keeper, {place: orders[place] for place in next_of.values()}, show)
        for place, outcome in wave.run().items():
            outcomes[place] = outcome
            if isinstance(outcome, Exception) and _is_outage(outcome):
                outages[orders[place].table_id] = outcome
        orders = {place: order for place, order in orders.items() if place not in outcomes}
    return outcomes


def _is_outage(error: Exception) -> bool:
    is_busy = isinstance(error, Refused) and error.code is Code.UNAVAILABLE
    return is_busy or isinstance(error, StoreUnavailable)


class _NeedsMore(Exception):
    """The order is a repeat, or its table has expired or has something overdue."""


class _Wave(Generic[Shown]):
    def __init__(self, keeper: Keeper, orders: dict[Place, Order], show: Show[Shown]) -> None:
        self._keeper = keeper
        self._orders = orders
        self._show = show
        self._failures: dict[Place, Exception] = {}

    def run(self) -> dict[Place, Shown | Exception]:
        """The orders' outcomes. One that rested on a wrong guess has none, and must come again."""
        keeper, orders, show = self._keeper, self._orders, self._show
        guesses = {p: guess for p, order in orders.items() if (guess := order.guess(keeper))}
        queries = self._each(self._query, {p: orders[p] for p in orders if p not in guesses})
        readings = guesses | self._each(self._open, _together(keeper.store.load_each, queries))
        attempts = self._each(lambda p, reading: Attempt(keeper, orders[p], reading), readings)
        reads = {p: attempts.pop(p) for p in orders if p in attempts and not orders[p].submission}
        writes = self._each(lambda _, attempt: attempt.play(), attempts)
        stored = _together(keeper.store.commit_each, writes)
        shown = self._each(lambda p, write: attempts[p].committed(write, show), stored)
        shown |= self._each(lambda _, attempt: attempt.as_it_stands(show), reads)
        for place in guesses.keys() & self._failures.keys():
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

    def _query(self, _: Place, order: Order) -> Query:
        return self._keeper.query(order.table_id, order.once, order.after, order.caller)

    def _open(self, place: Place, snapshot: Snapshot | None) -> Reading:
        if snapshot and snapshot.is_expired:
            raise _NeedsMore
        reading = self._keeper.admit(snapshot, self._orders[place].after)
        if (snapshot and snapshot.receipt) or clocks.is_overdue(reading.table, reading.now):
            raise _NeedsMore
        return reading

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
        counted = replace(order, caller=replace(order.caller, was_counted=True))
        try:
            return moving.carry_out(self._keeper, counted, self._show)
        except Exception as error:
            return error


def _together(call: Callable[[list[T]], list[R]], inputs: Mapping[Place, T]) -> dict[Place, R]:
    return dict(zip(inputs, call(list(inputs.values())), strict=True)) if inputs else {}
