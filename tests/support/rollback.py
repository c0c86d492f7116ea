"""Doing to one table what a failover does when the replica was behind."""

from service.store.keys import TableKeys


class Savepoint:
    def __init__(self, store, table):
        keys = TableKeys(table.id)
        self._client = store.client
        self._saved = {key: store.client.dump(key) for key in (keys.table, keys.log)}

    def restore(self):
        with self._client.pipeline() as together:
            for key, value in self._saved.items():
                together.restore(key, 0, value, replace=True)
            together.execute()
