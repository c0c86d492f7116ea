"""The states from which a replay can go on, so that no page has to begin at the deal.

The first replay to pass such a version leaves one in the table's hash. They can all be made again.
"""

from contextlib import suppress

from service.errors import ApiError
from service.store import codec
from service.store.client import Client
from service.store.errors import StoreUnavailable
from service.store.keys import TableKeys
from service.store.scripts import transaction
from service.tables.model import Table

EVERY = 1_000  # versions


class Checkpoints:
    def __init__(self, client: Client) -> None:
        self._client = client

    def latest(self, table_id: str, up_to: int) -> Table | None:
        for version in reversed(range(EVERY, up_to + 1, EVERY)):
            if state := self._client.execute(("HGET", TableKeys(table_id).table, _field(version))):
                with suppress(ApiError):  # a newer Cardtable may have left it
                    return codec.decode_table(state)
        return None

    def save(self, checkpoint: Table, commit_id: str) -> None:
        """Unless the table has changed since that commit, as it does when it is deleted."""
        key, state = TableKeys(checkpoint.id).table, codec.encode_table(checkpoint)
        write = ("HSET", key, _field(checkpoint.version), state)
        with suppress(StoreUnavailable):  # a full store must still answer reads
            self._client.execute(transaction([write], [(("HGET", key, "head"), commit_id)]))


def _field(version: int) -> str:
    return f"checkpoint:{version}"
