"""Looking into a store of any shape. Unlike a request, that makes nothing happen."""

from contextlib import suppress

import redis

from service.store.keys import CHANNEL_PREFIX, TableKeys


def stored_version(store, table):
    for client in _clients(store):
        with suppress(redis.ResponseError):  # another node of the cluster has it
            return client.llen(TableKeys(table.id).log)
    raise AssertionError("no node serves this table")


def is_listened_to(store, table):
    kinds = ["CHANNELS", "SHARDCHANNELS"] if hasattr(store, "primaries") else ["CHANNELS"]
    return any(
        client.execute_command("PUBSUB", kind, f"{CHANNEL_PREFIX}*{table.id}")
        for client in _clients(store)
        for kind in kinds
    )


def _clients(store):
    return [node.client for node in getattr(store, "primaries", [store])]
