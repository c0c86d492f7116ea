"""The queues of unsent webhooks. Each platform has its own, so that none can delay another's.

A webhook's body is a field of its table's hash. Each shard has a set of the outboxes that hold
anything, so that looking for work costs the same however many platforms there are.
"""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial
from math import inf

import gevent.queue

from engine.fields import Instant
from service import metrics
from service.store import keys
from service.store.client import Client
from service.store.keys import TableKeys
from service.store.node import Command
from service.store.platforms import Platforms
from service.store.queues import WEBHOOK_LEASE_MS, Queue
from service.store.scripts import DUE, transaction
from service.tables import webhooks
from service.tables.ids import SHARDS, shard_of

_EXPIRED = "_expired"


class Outbox(Queue):
    def __init__(self, client: Client, platform: str) -> None:
        key_for = partial(keys.outbox, platform=platform)
        super().__init__(client, key_for, lease_ms=WEBHOOK_LEASE_MS, check_ms=inf)
        self.platform = platform

    def payload(self, webhook_id: str) -> bytes | None:
        payload: bytes | None = self._client.read_durably(_reading(webhook_id))
        return payload

    def remove(self, webhook_id: str) -> bool:
        """Whether its table has expired, and so may have been kept for this webhook alone."""
        read_head = ("HGET", TableKeys(table_id_of(webhook_id)).table, "head")
        _, head = self._client.execute_all([transaction(self._removal([webhook_id])), read_head])
        return bool(head == keys.EXPIRED_HEAD)

    def drop(self, webhook_ids: Sequence[str]) -> None:
        """Remove and count those of some webhooks of one table that are unsent."""
        dropped, *_ = self._client.try_all(self._removal(webhook_ids))
        if isinstance(dropped, int):
            metrics.WEBHOOKS.labels(self.platform, "dropped").inc(dropped)

    def retry(self, webhook_id: str, created_at: Instant, after_ms: int) -> None:
        own = TableKeys(table_id_of(webhook_id))
        retried = keys.retried(own.shard, self.platform)
        writes: list[Command] = [("ZADD", retried, created_at, webhook_id)]
        if is_of_an_expiry(webhook_id):
            is_unsent: Command = ("EXISTS", keys.expiry_webhook(table_id_of(webhook_id)))
        else:
            is_unsent = ("HEXISTS", own.table, keys.webhook_field(webhook_id))
            writes.append(("SADD", own.references, f"{retried} {webhook_id}"))
        self._client.try_all([transaction(writes, [(is_unsent, "1")])])
        self.postpone(webhook_id, after_ms)

    def retry_all_now(self) -> None:
        """Each webhook that waits for a further attempt is due again as of its creation."""
        commands: list[Command] = []
        for shard in SHARDS:
            outbox, retried = self.key_for(shard), keys.retried(shard, self.platform)
            commands += [("ZUNIONSTORE", outbox, 2, outbox, retried, "AGGREGATE", "MIN")]
        sizes = self._client.execute_all(commands)
        busy = [shard for shard, size in zip(SHARDS, sizes, strict=True) if size]
        self._client.execute_all(list(map(self.marking_as_busy, busy)))
        for shard in busy:
            self.check_in(shard, 0)

    def size(self) -> int:
        return sum(self._client.execute_all([("ZCARD", self.key_for(shard)) for shard in SHARDS]))

    def oldest_at(self) -> Instant | None:
        """The oldest has either been tried before, or is at the head of its shard's queue."""
        queues = [key for s in SHARDS for key in (self.key_for(s), keys.retried(s, self.platform))]
        heads = self._client.execute_all([("ZRANGE", key, 0, 0) for key in queues])
        payloads = self._client.execute_all([_reading(head[0].decode()) for head in heads if head])
        return min(map(webhooks.created_at, filter(None, payloads)), default=None)

    def some_ids(self, shard: int) -> list[str]:
        found = self._client.execute(("ZRANGE", self.key_for(shard), 0, 99))
        return [webhook_id.decode() for webhook_id in found]

    def erase(self) -> None:
        """What is left of an outbox once it is empty."""
        self._client.execute_all(
            [("UNLINK", keys.retried(shard, self.platform)) for shard in SHARDS]
            + [("SREM", keys.busy_outboxes(shard), self.platform) for shard in SHARDS]
        )

    def marking_as_busy(self, shard: int) -> Command:
        return "SADD", keys.busy_outboxes(shard), self.platform

    def expiry_writes(self, table_id: str, payload: bytes) -> list[Command]:
        """This webhook has a key of its own, since it names nobody and needs no table."""
        return [
            ("SET", keys.expiry_webhook(table_id), payload, "PX", 2 * webhooks.LIFETIME_MS),
            ("ZADD", self.key_for(shard_of(table_id)), 0, table_id + _EXPIRED),
            self.marking_as_busy(shard_of(table_id)),
        ]

    def _removal(self, webhook_ids: Sequence[str]) -> list[Command]:
        table_id = table_id_of(webhook_ids[0])
        own = TableKeys(table_id)
        queues = self.key_for(own.shard), keys.retried(own.shard, self.platform)
        return [
            ("UNLINK", keys.expiry_webhook(table_id))
            if is_of_an_expiry(webhook_ids[0])
            else ("HDEL", own.table, *map(keys.webhook_field, webhook_ids)),
            ("SREM", own.references, *(f"{key} {each}" for key in queues for each in webhook_ids)),
            *(("ZREM", key, *webhook_ids) for key in queues),
        ]


class Outboxes:
    def __init__(self, client: Client, platforms: Platforms) -> None:
        self.opened: gevent.queue.Queue[Outbox] = gevent.queue.Queue()  # each as it is first used
        self._client, self._platforms = client, platforms
        self._outboxes: dict[str, Outbox] = {}

    def of(self, platform: str) -> Outbox:
        if platform not in self._outboxes:
            self._outboxes[platform] = Outbox(self._client, platform)
            self.opened.put(self._outboxes[platform])
        return self._outboxes[platform]

    def topics_of(self, platform: str) -> Collection[str]:
        return self._platforms.topics_of(platform)

    def find_work(self, platforms: Collection[str], unmarked: Collection[str]) -> bool:
        """Expect all that these platforms have queued. Returns whether every shard answered.

        Release 1.1 marks no outbox as busy, so those that it may have filled are `unmarked`.
        """
        busy = self._busy()
        asked = {shard: names for shard in busy if (names := [*{*busy[shard], *unmarked}])}
        replies = self._client.try_all([_due(shard, names) for shard, names in asked.items()])
        for (shard, names), waits in zip(asked.items(), replies, strict=True):
            if isinstance(waits, Exception):
                del busy[shard]
                continue
            for name, wait_ms in zip(names, waits, strict=True):
                if wait_ms is not None and name in platforms:
                    self.of(name).check_in(shard, wait_ms)
        return len(busy) == len(SHARDS)

    def sizes(self) -> Counter[str]:
        """How many webhooks each platform has waiting, in the shards that answer."""
        places = [(shard, name) for shard, names in self._busy().items() for name in names]
        replies = self._client.try_all([("ZCARD", keys.outbox(*place)) for place in places])
        sizes: Counter[str] = Counter()
        for (_, name), size in zip(places, replies, strict=True):
            sizes[name] += size if isinstance(size, int) else 0
        return +sizes

    def _busy(self) -> dict[int, list[str]]:
        replies = self._client.try_all([("SMEMBERS", keys.busy_outboxes(s)) for s in SHARDS])
        return {
            shard: [name.decode() for name in names]
            for shard, names in zip(SHARDS, replies, strict=True)
            if not isinstance(names, Exception)
        }


def table_id_of(webhook_id: str) -> str:
    return webhook_id.partition("_")[0]


def is_of_an_expiry(webhook_id: str) -> bool:
    return webhook_id.endswith(_EXPIRED)


def _reading(webhook_id: str) -> Command:
    if is_of_an_expiry(webhook_id):
        return "GET", keys.expiry_webhook(table_id_of(webhook_id))
    return "HGET", TableKeys(table_id_of(webhook_id)).table, keys.webhook_field(webhook_id)


def _due(shard: int, platforms: Sequence[str]) -> Command:
    outboxes = [keys.outbox(shard, platform) for platform in platforms]
    return DUE([keys.busy_outboxes(shard), *outboxes], *platforms)
