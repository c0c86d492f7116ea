"""The counters behind the limits that all instances share."""

from service.store import keys
from service.store.keys import TableKeys
from service.store.network import Network
from service.store.scripts import COUNT, LEASE


class Quotas:
    def __init__(self, network: Network) -> None:
        self._network = network

    def count(self, digest: str, amount: int) -> tuple[int, int]:
        """Add to this minute's count. Returns it, and the milliseconds that the minute has left.

        A counter that is out of reach reads 0, so that one node cannot shut callers out of all.
        """
        command = COUNT([keys.counter(digest)], amount)
        [reply] = self._network.try_all([(keys.shard_of(digest), command)])
        return (0, 0) if isinstance(reply, Exception) else (reply[0], reply[1])

    def lease_stream(self, table_id: str, token: str, stream: str, limit: int, ms: int) -> bool:
        table = TableKeys(table_id)
        command = LEASE([table.table, table.streams], token, stream, limit, ms)
        return bool(self._network.run(table.shard, command))

    def release_stream(self, table_id: str, token: str, stream: str) -> None:
        table = TableKeys(table_id)
        self._network.try_all([(table.shard, ("ZREM", table.streams, token + stream))])
