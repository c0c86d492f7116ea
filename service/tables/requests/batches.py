"""Orders for many tables. They go in waves, each of which has the next order of every table."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from service.store.errors import StoreUnavailable
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper
from service.tables.recent import Recent
from service.tables.requests.playing import Order, Seen
from service.tables.requests.waves import Place, Wave

T = TypeVar("T")


def carry_out(
    keeper: Keeper, recent: Recent, orders: Mapping[Place, Order], show: Callable[[Seen], T]
) -> dict[Place, T | Exception]:
    """What `show` makes of each order, or why it failed. `show` must keep no part of the table."""
    outcomes: dict[Place, T | Exception] = {}
    outages: dict[str, Exception] = {}
    while orders:
        next_of: dict[str, Place] = {}
        for place, order in orders.items():
            # After an outage an order's fate is unknown, so those behind it must not overtake it.
            if order.table_id in outages:
                outcomes[place] = outages[order.table_id]
            else:
                next_of.setdefault(order.table_id, place)
        wave = Wave(keeper, recent, {place: orders[place] for place in next_of.values()}, show)
        for place, outcome in wave.run().items():
            outcomes[place] = outcome
            if isinstance(outcome, Exception) and _is_outage(outcome):
                outages[orders[place].table_id] = outcome
        orders = {place: order for place, order in orders.items() if place not in outcomes}
    return outcomes


def _is_outage(error: Exception) -> bool:
    is_busy = isinstance(error, Refused) and error.code is Code.UNAVAILABLE
    return is_busy or isinstance(error, StoreUnavailable)
