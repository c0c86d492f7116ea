"""Tables as this worker's moves last left them, so that the next move can do without a read.

What is kept here is only a guess. The commit checks it, and a wrong one is thrown away unseen.
"""

from collections import OrderedDict

from service.tables.readings import Clock, Reading

MOST_TABLES = 2_048
READ_EVERY_MS = 10_000


class Recent:
    def __init__(self, keep_idle_ms: int) -> None:
        self._oldest_ms = min(READ_EVERY_MS, keep_idle_ms)  # so that none of them has expired
        self._kept: OrderedDict[str, tuple[Reading, Clock]] = OrderedDict()

    def keep(self, result: Reading, clock: Clock) -> None:
        """The next move will change this very table, so its caller must be done with it."""
        if not result.table.is_over:
            self._kept[result.table.id] = result, clock
            if len(self._kept) > MOST_TABLES:
                self._kept.popitem(last=False)

    def take(self, table_id: str, version: int | None) -> Reading | None:
        """Only at the version that the caller saw, so that nothing but a rival makes it wrong."""
        if table_id not in self._kept:
            return None
        kept, clock = self._kept.pop(table_id)
        age_ms = clock.age_ms()
        if kept.table.version != version or kept.is_lent or age_ms >= self._oldest_ms:
            return None
        return Reading(
            kept.table, kept.head, clock.read + age_ms, version, clock=clock, is_guess=True
        )
