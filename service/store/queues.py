"""Work that any worker may take on: timers, background work at tables, and webhooks.

Taking work only hides it for a lease, so whatever a dead worker had taken comes up again. A worker
looks at a shard's queue when it expects work there, and otherwise only now and then.
"""

from collections.abc import Callable, Sequence
from math import inf
from time import monotonic

from gevent.event import Event
from msgspec import Struct

from engine.fields import Instant
from service.store import keys
from service.store.client import Client
from service.store.scripts import CLAIM, NOW
from service.tables.ids import SHARDS, shard_of

BUSY_CHECK_MS = 400  # how often, at most, a worker looks for work that others have queued

TIMER_HORIZON_MS = 700  # a worker takes on a timer this long before it is due
GIVE_WAY_MS = 200  # well within that horizon, so it delays no timer
TIMER_LEASE_MS = 1_500
BACKGROUND_LEASE_MS = 10_000
WEBHOOK_LEASE_MS = 8_000

# How long work can wait at worst, if the worker that queued it has died.
TIMER_CHECK_MS = 15_000
BACKGROUND_CHECK_MS = 60_000
WEBHOOK_CHECK_MS = 30_000


class Claim(Struct, frozen=True):
    member: str
    due_in_ms: int
    claimed_at: Instant


class Queue:
    """A sorted set in every shard, by due time. Each member begins with the id of its table."""

    def __init__(
        self,
        client: Client,
        key_for: Callable[[int], str],
        *,
        lease_ms: int,
        check_ms: float,
        horizon_ms: int = 0,
    ) -> None:
        self.key_for = key_for
        self._client = client
        self._lease_ms, self._check_ms, self._horizon_ms = lease_ms, check_ms, horizon_ms
        self._check_at = [0.0 if check_ms < inf else inf for _ in SHARDS]
        self._wake_at = 0.0
        self._late_ms = 0
        self._woken = Event()

    def expect(self, member: str, due_in_ms: int) -> None:
        """Make sure that this worker looks for a member in time."""
        self.check_in(shard_of(member), due_in_ms - self._horizon_ms)

    def expect_nothing(self) -> None:
        self._check_at = [inf for _ in SHARDS]

    def wait_for_shards(self) -> list[int]:
        """The shards that may have work, as soon as there are any."""
        while (now := monotonic()) < (first := min(self._check_at)):
            self._wake_at = first
            self._woken.clear()
            self._woken.wait(first - now if first < inf else None)
        return [shard for shard in SHARDS if self._check_at[shard] <= now]

    def claim(self, shards: Sequence[int], limit: int) -> list[Claim]:
        """Up to `limit` members from each shard. A shard that is down does not stop the others."""
        for shard in shards:
            self._check_at[shard] = monotonic() + self._check_ms / 1000
        arguments = (self._horizon_ms, self._lease_ms, limit)
        replies = self._client.try_all([CLAIM([self.key_for(s)], *arguments) for s in shards])
        claims = []
        for shard, reply in zip(shards, replies, strict=True):
            if isinstance(reply, Exception):
                self.check_in(shard, BUSY_CHECK_MS)
                continue
            now, found, next_due = reply
            pairs = zip(found[::2], found[1::2], strict=True)
            claims += [Claim(member.decode(), due - now, now) for member, due in pairs]
            wait_ms = inf if next_due is None else next_due - now - self._horizon_ms
            self.check_in(shard, self._late_ms + max(wait_ms, BUSY_CHECK_MS) if wait_ms > 0 else 0)
        return claims

    def postpone(self, member: str, by_ms: int) -> None:
        key = self.key_for(shard_of(member))
        now = self._client.execute(NOW([key]))
        self._client.execute(("ZADD", key, "XX", now + by_ms, member))
        self.expect(member, by_ms)

    def give_way(self) -> None:
        """From now on, look a moment after other workers, which can do work that we cannot."""
        self._late_ms = GIVE_WAY_MS

    def check_in(self, shard: int, milliseconds: float) -> None:
        at = monotonic() + milliseconds / 1000
        self._check_at[shard] = min(self._check_at[shard], at)
        if at < self._wake_at:
            self._woken.set()


class Queues:
    def __init__(self, client: Client) -> None:
        # What people wait for, and each table's expiry.
        self.timers = Queue(
            client,
            keys.timers,
            lease_ms=TIMER_LEASE_MS,
            check_ms=TIMER_CHECK_MS,
            horizon_ms=TIMER_HORIZON_MS,
        )
        # What must never delay them: tables of bots alone, and archiving.
        self.background = Queue(
            client, keys.background, lease_ms=BACKGROUND_LEASE_MS, check_ms=BACKGROUND_CHECK_MS
        )
