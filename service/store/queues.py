"""Work that any worker may take on: tables whose time has come, and webhooks to send.

Taking work only hides it for a lease, so whatever a dead worker had taken comes up again.
"""

from collections.abc import Callable, Iterable

from msgspec import Struct

from service.store import keys
from service.store.commits import Plan, hook_field
from service.store.keys import SHARDS, TableKeys
from service.store.network import Network
from service.store.scripts import CLAIM


class Claim(Struct, frozen=True):
    member: str
    due_in_ms: int
    claimed_at: int


class Queue:
    """A sorted set in every shard. Each member begins with the id of its table."""

    def __init__(self, network: Network, key_for: Callable[[int], str]) -> None:
        self._network = network
        self._key_for = key_for

    def claim(
        self, shards: Iterable[int], *, horizon_ms: int, lease_ms: int, limit: int
    ) -> list[Claim]:
        """Up to `limit` members from each shard. A shard that is down does not stop the others."""
        replies = self._network.try_all(
            [(s, CLAIM([self._key_for(s)], horizon_ms, lease_ms, limit)) for s in shards]
        )
        return [
            Claim(member.decode(), due_in_ms, now)
            for now, found in (reply for reply in replies if not isinstance(reply, Exception))
            for member, due_in_ms in zip(found[::2], found[1::2], strict=True)
        ]

    def shards_with_work(self) -> list[int]:
        return [shard for shard, size in enumerate(self._sizes()) if size]

    def depth(self) -> int:
        return sum(self._sizes())

    def postpone(self, member: str, until: int) -> None:
        shard = keys.shard_of(member)
        self._network.run(shard, ("ZADD", self._key_for(shard), "XX", until, member))

    def _sizes(self) -> list[int]:
        replies = self._network.try_all([(s, ("ZCARD", self._key_for(s))) for s in SHARDS])
        return [reply if isinstance(reply, int) else 0 for reply in replies]


class Timers(Queue):
    def __init__(self, network: Network) -> None:
        super().__init__(network, keys.timers)


class Outbox(Queue):
    """One platform's webhooks, apart from all others so that none can delay another's."""

    def __init__(self, network: Network, platform: str) -> None:
        super().__init__(network, lambda shard: keys.outbox(shard, platform))

    def payload(self, hook_id: str) -> bytes | None:
        table = _table_of(hook_id)
        payload: bytes | None = self._network.run(
            table.shard, ("HGET", table.table, hook_field(hook_id))
        )
        return payload

    def remove(self, hook_id: str) -> None:
        table = _table_of(hook_id)
        plan = Plan()
        plan.unindex(table, self._key_for(table.shard), hook_id)
        plan.writes.append(("HDEL", table.table, hook_field(hook_id)))
        self._network.run(table.shard, plan.command())


def _table_of(hook_id: str) -> TableKeys:
    return TableKeys(hook_id.partition("_")[0])
