"""Who is at a table. This is no part of the table itself, and changes no version.

Each member of a table's set counts until the time that is its score. It is the digest of a caller
who made a request, which load.lua marks, or `<digest>/<id>` for an open connection, or
`<digest>/gone` once a client has closed one.
"""

from collections.abc import Sequence
from typing import NamedTuple

import gevent

from service.store.client import Client
from service.store.keys import TableKeys
from service.store.scripts import MARK, MARKS

_GONE = "gone"


class Marks(NamedTuple):
    """The digests of callers."""

    present: set[str]
    hung_up: set[str]  # and then stayed away


class Presence:
    """Nobody waits for a mark, and one that is lost is not missed for long."""

    def __init__(self, client: Client) -> None:
        self._client = client

    def touch(self, table_id: str, digest: str) -> None:
        self._mark(table_id, digest, 0)

    def hold(self, table_id: str, digest: str, connection: str, hold_ms: int) -> None:
        self._mark(table_id, f"{digest}/{connection}", hold_ms)

    def release(self, table_id: str, digest: str, connection: str, *, by_client: bool) -> None:
        member = f"{digest}/{_GONE}" if by_client else digest
        self._mark(table_id, member, 0, in_place_of=f"{digest}/{connection}")

    def read(self, table_id: str) -> Marks:
        return _marks(*self._client.execute(MARKS([TableKeys(table_id).presence])))

    def read_all(self, table_ids: Sequence[str]) -> dict[str, Marks]:
        """Those that can be read now, in one round trip."""
        replies = self._client.try_all([MARKS([TableKeys(each).presence]) for each in table_ids])
        pairs = zip(table_ids, replies, strict=True)
        return {each: _marks(*reply) for each, reply in pairs if isinstance(reply, list)}

    def _mark(self, table_id: str, member: str, hold_ms: int, in_place_of: str = "") -> None:
        own = TableKeys(table_id)
        command = MARK([own.table, own.presence], member, hold_ms, in_place_of)
        gevent.spawn(self._client.try_all, [command])


def _marks(running: list[bytes], ended: list[bytes]) -> Marks:
    parts = (member.decode().partition("/") for member in ended)
    return Marks(
        present={member.decode().partition("/")[0] for member in running},
        hung_up={digest for digest, _, connection in parts if connection == _GONE},
    )
