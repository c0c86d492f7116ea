"""The names of all keys. They are part of the stored format.

Redis Cluster lets one script touch one slot. So the store is cut into a fixed number of shards,
each with its own hash tag, and a table commits together with the timers, listings and outbox of
its shard.
"""

from itertools import count

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from service.tables.ids import SHARDS, shard_of, shard_of_join_code


def _tag(shard: int) -> str:
    """The first number whose slot lies in this shard's share, so that shards spread evenly."""
    width = REDIS_CLUSTER_HASH_SLOTS // len(SHARDS)
    return next(tag for tag in map(str, count()) if key_slot(tag.encode()) // width == shard)


_TAGS = [_tag(shard) for shard in SHARDS]
_PREFIXES = [f"ct:{{{tag}}}:" for tag in _TAGS]
_SHARDS_BY_PREFIX = dict(zip(_PREFIXES, SHARDS, strict=True))
SLOTS = [key_slot(tag.encode()) for tag in _TAGS]

FORMAT = f"{_PREFIXES[0]}format"
# hash: each stored platform by its name
PLATFORMS = f"{_PREFIXES[0]}platforms"
PLATFORMS_REVISION = f"{PLATFORMS}:revision"
# hash: the topics of each webhook that some instance's environment sets
ANNOUNCED_TOPICS = f"{PLATFORMS}:topics"
CHANNEL_PREFIX = "ct:bell:"

# The head of a table that is on its way out.
DELETED_HEAD = b"deleted"
EXPIRED_HEAD = b"expired"


def shard_of_key(key: str) -> int:
    return _SHARDS_BY_PREFIX[key[: key.index("}") + 2]]


def kind_of(key: str) -> str:
    return key.split(":")[2]


class TableKeys:
    def __init__(self, table_id: str) -> None:
        self.shard = shard_of(table_id)
        # hash: state, head (the last commit's id), expires_at, pool, receipt:*, hook:*, and what
        # archive.py and checkpoints.py add
        self.table = f"{_PREFIXES[self.shard]}table:{table_id}"
        # list: one entry for each version that is not archived
        self.log = f"{self.table}:log"
        # set: every "key" and "sorted-set member" elsewhere that must go when the table does
        self.references = f"{self.table}:traces"
        # hash: this minute's requests for each token
        self.rates = f"{self.table}:rates"
        # sorted set: open streams, by when their lease ends
        self.streams = f"{self.table}:streams"
        # sorted set: who is at the table, as presence.py describes
        self.presence = f"{self.table}:presence"


def receipt_field(key_digest: str) -> str:
    return f"receipt:{key_digest}"


def webhook_field(webhook_id: str) -> str:
    return f"hook:{webhook_id}"


def timers(shard: int) -> str:
    return f"{_PREFIXES[shard]}timers"


def background(shard: int) -> str:
    return f"{_PREFIXES[shard]}background"


def sharded_channel(table_id: str) -> str:
    return f"{CHANNEL_PREFIX}{{{_TAGS[shard_of(table_id)]}}}{table_id}"


def outbox(shard: int, platform: str) -> str:
    return f"{_PREFIXES[shard]}outbox:{platform}"


def platform_of_outbox(key: str) -> str | None:
    return key.rpartition(":")[2] if kind_of(key) == "outbox" else None


def retried(shard: int, platform: str) -> str:
    """Those of an outbox's webhooks that have been put off, by when they were created."""
    return f"{_PREFIXES[shard]}retried:{platform}"


def busy_outboxes(shard: int) -> str:
    return f"{_PREFIXES[shard]}senders"


def holds(platform: str) -> str:
    return f"{_receiver(platform)}:holds"


def last_answer(platform: str) -> str:
    return f"{_receiver(platform)}:answer"


def _receiver(platform: str) -> str:
    return f"{_PREFIXES[key_slot(platform.encode()) % len(SHARDS)]}receiver:{platform}"


def usage(shard: int, platform: str, period: int) -> str:
    return f"{_PREFIXES[shard]}usage:{platform}:{period}"


def listing(shard: int, name: str) -> str:
    return f"{_PREFIXES[shard]}listing:{name}"


def join_code_lookup(code: str) -> str:
    return f"{_PREFIXES[shard_of_join_code(code)]}alias:code:{code}"


def idempotency_lookup(key_digest: str) -> str:
    return f"{_PREFIXES[shard_of(key_digest)]}alias:key:{key_digest}"


def pool(digest: str) -> str:
    return f"{_PREFIXES[shard_of(digest)]}pool:{digest}"


def expiry_webhook(table_id: str) -> str:
    return f"{_PREFIXES[shard_of(table_id)]}expired:{table_id}"


def counter(digest: str) -> str:
    return f"{_PREFIXES[shard_of(digest)]}counter:{digest}"


def replicas(shard: int) -> str:
    return f"{_PREFIXES[shard]}replicas"


def fence(shard: int) -> str:
    return f"{_PREFIXES[shard]}fence"
