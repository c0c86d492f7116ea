"""Orders for many tables. They go in waves, each of which has the next order of every table."""

from collections import defaultdict
from collections.abc import Mapping
from contextvars import copy_context

import gevent

from service.store.errors import StoreUnavailable
from service.tables import names
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper
from service.tables.requests.moving import Order, Show, Shown
from service.tables.requests.waves import Place, Wave


def carry_out(
    keeper: Keeper, orders: Mapping[Place, Order], show: Show[Shown]
) -> dict[Place, Shown | Exception]:
    """Each order's answer, or why it failed."""
    # Each node of a cluster gets waves of its own, so that one that hangs holds up no other.
    by_node: defaultdict[object, dict[Place, Order]] = defaultdict(dict)
    for place, order in orders.items():
        node = names.is_table_id(order.table_id) and keeper.store.node_of(order.table_id)
        by_node[node][place] = order
    first, *others = by_node.values() or [{}]
    jobs = [gevent.spawn(copy_context().run, _in_waves, keeper, each, show) for each in others]
    outcomes = _in_waves(keeper, first, show)
    for job in jobs:
        outcomes |= job.get()
    return outcomes


def _in_waves(
    keeper: Keeper, orders: dict[Place, Order], show: Show[Shown]
) -> dict[Place, Shown | Exception]:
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
        wave = Wave(keeper, {place: orders[place] for place in next_of.values()}, show)
        for place, outcome in wave.run().items():
            outcomes[place] = outcome
            if isinstance(outcome, Exception) and _is_outage(outcome):
                outages[orders[place].table_id] = outcome
        orders = {place: order for place, order in orders.items() if place not in outcomes}
    return outcomes


def _is_outage(error: Exception) -> bool:
    is_busy = isinstance(error, Refused) and error.code is Code.UNAVAILABLE
    return is_busy or isinstance(error, StoreUnavailable)
