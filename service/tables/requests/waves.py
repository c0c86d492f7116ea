"""One order at each of many tables, with one round trip to read them and one to commit.

An order that needs more than those leaves the wave, and goes alone.
"""

from collections.abc import Callable, Iterable, Mapping
from contextvars import copy_context
from typing import Generic, TypeVar

import gevent
from msgspec.structs import replace

from service import metrics
from service.store.commits import Write
from service.store.errors import Conflict
from service.store.tables import Query, Snapshot
from service.tables import clocks
from service.tables.keeper import Keeper
from service.tables.readings import Reading
from service.tables.requests import moving
from service.tables.requests.moving import Attempt, Order, Show, Shown

T = TypeVar("T")
R = TypeVar("R")

Place = int  # of an order in its batch


class _NeedsMore(Exception):
    """The read failed, or found a repeat, an expired table or something overdue."""


class Wave(Generic[Shown]):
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
        readings = guesses | self._each(self._open, _together(keeper.store.load_all, queries))
        attempts = self._each(lambda p, reading: Attempt(keeper, orders[p], reading), readings)

        moves = {p: attempt for p, attempt in attempts.items() if orders[p].submission}
        writes = self._each(lambda _, attempt: attempt.play(), moves)
        stored = _together(keeper.store.commit_each, writes)
        shown = self._each(lambda p, result: _committed(moves[p], result, show), stored)
        self._forget_wrong_guesses(guesses, sent=writes)

        reads = {p: attempt for p, attempt in attempts.items() if p not in moves}
        shown |= self._each(lambda _, attempt: attempt.as_it_stands(show), reads)
        return {**shown, **self._failures, **self._go_alone()}

    def _each(self, step: Callable[[Place, T], R], inputs: Mapping[Place, T]) -> dict[Place, R]:
        """The step's result for each order that gets through it. The others fail."""
        results = {}
        for place, given in inputs.items():
            try:
                results[place] = step(place, given)
            except Exception as error:
                self._failures[place] = error
        return results

    def _query(self, _: Place, order: Order) -> Query:
        return self._keeper.query(order.table_id, order.once, order.after, order.caller)

    def _open(self, place: Place, snapshot: Snapshot | Exception | None) -> Reading:
        if isinstance(snapshot, Exception) or (snapshot and snapshot.is_expired):
            raise _NeedsMore
        reading = self._keeper.admit(snapshot, self._orders[place].after)
        if (snapshot and snapshot.receipt) or clocks.is_overdue(reading.table, reading.now):
            raise _NeedsMore
        return reading

    def _forget_wrong_guesses(self, guessed: Iterable[Place], sent: Mapping[Place, Write]) -> None:
        """Those that were refused, here or by their commit. Any other may have been stored."""
        for place in self._failures.keys() & guessed:
            if place not in sent or isinstance(self._failures[place], Conflict):
                del self._failures[place]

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


def _committed(attempt: Attempt, result: Write | Exception, show: Show[Shown]) -> Shown:
    if isinstance(result, Exception):
        raise result
    return attempt.committed(result, show)
