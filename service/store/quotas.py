"""The counters behind the limits that all instances share."""

from service.store import keys
from service.store.keys import TableKeys
from service.store.network import Network
from service.store.scripts import COUNT, LEASE


class Quotas:
    def __init__(self, network: Network) -> None:
        self._network = network

    def count(self, digest: str, amount: int) -> tuple[int, int]:
        """Add to this minute's count. Returns it, and the milliseconds that the minute has left."""
        command = COUNT([keys.counter(digest)], amount)
        count, left_ms = self._network.run(keys.shard_of(digest), command)
        return count, left_ms

    def lease_stream(self, table_id: str, token: str, stream: str, limit: int, ms: int) -> bool:
        table = TableKeys(table_id)
        command = LEASE([table.table, table.streams], token, stream, limit, ms)
        return bool(self._network.run(table.shard, command))

    def release_stream(self, table_id: str, token: str, stream: str) -> None:
        table = TableKeys(table_id)
        self._network.try_all([(table.shard, ("ZREM", table.streams, token + stream))])
