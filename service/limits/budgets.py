"""Budgets, which time refills.

Spending is turned into a debt in milliseconds, and a caller is refused while it owes more than a
burst. A worker reports spending to the store only once it has added up, so most requests need no
round trip for it.
"""

from time import monotonic
from typing import NamedTuple

from service.access.tokens import digest
from service.store.counters import Counters

REPORT_FROM_MS = 250
FORGET_EVERY_S = 60.0


class Cost:
    """In units of work. A unit is about a millisecond of a slow core's time."""

    REQUEST = 1.0
    BATCH_ITEM = 0.5
    VERSION = 0.4  # a move by a player or a bot, or any other change
    REPLAYED_VERSION = 0.25
    LISTING = 2.0  # since it asks every shard
    LISTED_TABLE = 0.1  # also if a filter then leaves it out
    ERASED_TABLE = 1.0
    QUICK_MATCH = 1.5  # for finding the pool and the key
    PUSH = 0.3  # an update to a stream, a socket or a long poll
    BYTE = 1 / 6_144  # of a body or an answer, which stands for the views and events in it


class Payer(NamedTuple):
    """A platform, or else whoever is behind an address, with what it may spend in a minute."""

    name: str
    is_platform: bool
    requests: int
    work: int
    stored_kib: int


class Budget:
    def __init__(self, counters: Counters, name: str, burst_ms: int) -> None:
        self._counters, self._name, self._burst_ms = counters, name, burst_ms
        self._unreported_ms: dict[Payer, float] = {}
        self._paid_off_at: dict[Payer, float] = {}
        self._forget_at = 0.0

    def spend(self, payer: Payer, minutes_worth: float) -> None:
        self._unreported_ms[payer] = self._unreported_ms.get(payer, 0) + minutes_worth * 60_000

    def wait_ms(self, payer: Payer, share: float = 1) -> int:
        """How long until the payer owes no more than this share of a burst."""
        if self._unreported_ms.get(payer, 0) >= REPORT_FROM_MS:
            self._report(payer)
        if (now := monotonic()) >= self._forget_at:
            self._forget(now)
        over_ms = (self._paid_off_at.get(payer, now) - now) * 1000 - self._burst_ms * share
        return int(over_ms) if over_ms > 0 else 0

    def minutes_left(self, payer: Payer) -> float:
        return max(self._burst_ms - self._report(payer), 0) / 60_000

    def _report(self, payer: Payer) -> int:
        """Returns what the payer owes to all workers together."""
        key = digest(self._name, payer.name, str(payer.is_platform))
        debt_ms = self._counters.add_debt(key, int(self._unreported_ms.pop(payer, 0)))
        self._paid_off_at[payer] = monotonic() + debt_ms / 1000
        return debt_ms

    def _forget(self, now: float) -> None:
        self._forget_at = now + FORGET_EVERY_S
        unreported = self._unreported_ms.items()
        self._unreported_ms = {payer: ms for payer, ms in unreported if ms >= REPORT_FROM_MS}
        self._paid_off_at = {payer: at for payer, at in self._paid_off_at.items() if at > now}
