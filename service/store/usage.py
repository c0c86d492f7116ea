"""What each platform has used, by UTC day. It names no player and no table.

A commit adds to a hash in its own shard, which holds five weeks and expires five weeks after them.
"""

from collections import Counter, defaultdict

from engine.fields import Instant
from service.settings import DAY_MS
from service.store import keys
from service.store.client import Client
from service.store.node import Command
from service.store.scripts import NOW
from service.tables.ids import SHARDS

DAYS = 35


def counting(shard: int, platform: str, now: Instant, what: str, amount: int) -> list[Command]:
    period, day = divmod(now // DAY_MS, DAYS)
    key = keys.usage(shard, platform, period)
    return [
        ("HINCRBY", key, f"{day}:{what}", amount),
        ("PEXPIREAT", key, (period + 2) * DAYS * DAY_MS),
    ]


class Usage:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._refused: Counter[str] = Counter()

    def count_refusal(self, platform: str) -> None:
        """A refusal must cost next to nothing, so these wait in memory for `flush`."""
        self._refused[platform] += 1

    def flush(self) -> None:
        if self._refused:
            now = self._now()
            refused, self._refused = self._refused, Counter()
            parts = (counting(0, name, now, "refused", count) for name, count in refused.items())
            self._client.try_all([command for part in parts for command in part])

    def by_day(self, platform: str) -> dict[int, Counter[str]]:
        """By days since 1970, from the first with any use among the last `DAYS` up to today."""
        today = self._now() // DAY_MS
        places = [(shard, today // DAYS - back) for shard in SHARDS for back in (0, 1)]
        reads: list[Command] = [("HGETALL", keys.usage(s, platform, p)) for s, p in places]
        days: defaultdict[int, Counter[str]] = defaultdict(Counter)
        for (_, period), found in zip(places, self._client.execute_all(reads), strict=True):
            for field, count in zip(found[::2], found[1::2], strict=True):
                day, what = field.decode().split(":")
                days[period * DAYS + int(day)][what] += int(count)
        first = min(day for day in (*days, today) if day > today - DAYS)
        return {day: days[day] for day in range(first, today + 1)}

    def erase(self, platform: str) -> None:
        period = self._now() // DAY_MS // DAYS
        self._client.execute_all(
            [("UNLINK", keys.usage(s, platform, period - back)) for s in SHARDS for back in (0, 1)]
        )

    def _now(self) -> Instant:
        return int(self._client.execute(NOW([keys.timers(0)])))
