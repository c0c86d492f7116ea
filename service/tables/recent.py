"""Tables as this worker's batches last left them, so that the next move can do without a read.

What is kept here is only a guess. The commit checks it, and a wrong one is thrown away unseen.
"""

from collections import OrderedDict
from time import monotonic

from msgspec import Struct

from engine.fields import Instant
from service.tables import clocks
from service.tables.model import Table
from service.tables.readings import Reading

MOST_TABLES = 2_048
READ_EVERY_MS = 10_000


class Clock(Struct):
    """The store's time as a read gave it, carried on by this machine."""

    read: Instant
    read_at: float

    def age_ms(self) -> int:
        return int((monotonic() - self.read_at) * 1000)


class Recent:
    def __init__(self, keep_idle_ms: int) -> None:
        self._oldest_ms = min(READ_EVERY_MS, keep_idle_ms)  # so that none of them has expired
        self._kept: OrderedDict[str, tuple[Table, str, Clock]] = OrderedDict()

    def keep(self, reading: Reading, clock: Clock) -> None:
        """The next move will change this very table, so nobody else may look at it afterwards."""
        table = reading.table
        # With a timer running, only the store's own clock can say what is overdue.
        if not reading.is_shared and not table.is_over and clocks.next_due(table) is None:
            self._kept[table.id] = table, reading.head, clock
            if len(self._kept) > MOST_TABLES:
                self._kept.popitem(last=False)

    def take(self, table_id: str, version: int | None) -> tuple[Reading, Clock] | None:
        """Only at the version that the caller saw, so that nothing but a rival makes it wrong."""
        if table_id not in self._kept:
            return None
        table, head, clock = self._kept.pop(table_id)
        age_ms = clock.age_ms()
        if table.version != version or age_ms >= self._oldest_ms:
            return None
        return Reading(table, head, clock.read + age_ms, table.version), clock
