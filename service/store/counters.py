"""The counters behind the limits that all instances share."""

import gevent

from service.store import keys
from service.store.client import Client
from service.store.keys import TableKeys
from service.store.scripts import COUNT, DEBT, LEASE


class Counters:
    def __init__(self, client: Client) -> None:
        self._client = client

    def add(self, digest: str, amount: int) -> tuple[int, int]:
        """Add to this minute's count. Returns it, and the milliseconds that the minute has left.

        A counter that is out of reach reads 0, so that one node cannot shut callers out of all.
        """
        [reply] = self._client.try_all([COUNT([keys.counter(digest)], amount)])
        return (0, 0) if isinstance(reply, Exception) else (reply[0], reply[1])

    def add_debt(self, digest: str, milliseconds: int, up_to: int = 2**40) -> int:
        """Returns the milliseconds until it is all paid off, or 0 if the count is out of reach."""
        [reply] = self._client.try_all([DEBT([keys.counter(digest)], milliseconds, up_to)])
        return reply if isinstance(reply, int) else 0

    def lease_stream(self, table_id: str, token: str, stream: str, limit: int, ms: int) -> bool:
        own = TableKeys(table_id)
        return bool(self._client.execute(LEASE([own.table, own.streams], token, stream, limit, ms)))

    def release_stream(self, table_id: str, token: str, stream: str) -> None:
        gevent.spawn(self._client.try_all, [("ZREM", TableKeys(table_id).streams, token + stream)])
