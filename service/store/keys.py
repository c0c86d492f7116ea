"""The names of all keys. They are part of the stored format.

Redis Cluster lets one script touch one slot. So the store is cut into a fixed number of shards,
each with its own hash tag, and a table commits together with the timers, listings and outbox of
its shard.
"""

from functools import lru_cache
from itertools import count

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

SHARDS = range(64)


def _tag(shard: int) -> str:
    """The first number whose slot lies in this shard's share, so that shards spread evenly."""
    width = REDIS_CLUSTER_HASH_SLOTS // len(SHARDS)
    return next(tag for tag in map(str, count()) if key_slot(tag.encode()) // width == shard)


_TAGS = [_tag(shard) for shard in SHARDS]
SLOTS = [key_slot(tag.encode()) for tag in _TAGS]
PREFIXES = [f"ct:{{{tag}}}:" for tag in _TAGS]
BELL = "ct:bell:"  # commit.lua has it too


def shard_of(name: str) -> int:
    """The shard of a table id or a digest, both of which are hexadecimal."""
    return int(name[:2], 16) % len(SHARDS)


def shard_of_key(key: str) -> int:
    return PREFIXES.index(key[: key.index("}") + 2])


class TableKeys:
    __slots__ = ("log", "rates", "shard", "streams", "table", "timers", "traces")

    def __init__(self, table_id: str) -> None:
        self.shard = shard_of(table_id)
        # hash: state, head, expires_at, receipt:*, hook:*
        self.table = f"{PREFIXES[self.shard]}table:{table_id}"
        # list: one entry for each version
        self.log = f"{self.table}:log"
        # set: every key and index entry elsewhere that must go when the table does
        self.traces = f"{self.table}:traces"
        # hash: this minute's requests for each token
        self.rates = f"{self.table}:rates"
        # sorted set: open streams, by when their lease ends
        self.streams = f"{self.table}:streams"
        self.timers = timers(self.shard)


of_table = lru_cache(maxsize=1_024)(TableKeys)  # a commit soon follows its read


def timers(shard: int) -> str:
    return f"{PREFIXES[shard]}timers"


def outbox(shard: int, platform: str) -> str:
    return f"{PREFIXES[shard]}outbox:{platform}"


def listing(shard: int, name: str) -> str:
    return f"{PREFIXES[shard]}listing:{name}"


def alias(shard: int, name: str) -> str:
    return f"{PREFIXES[shard]}alias:{name}"


def counter(digest: str) -> str:
    return f"{PREFIXES[shard_of(digest)]}counter:{digest}"


def fence(shard: int) -> str:
    return f"{PREFIXES[shard]}fence"
