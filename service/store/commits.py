"""A change to a table, and the Redis commands that store it."""

import msgspec
from msgspec import Struct

from service.store import keys
from service.store.keys import TableKeys
from service.store.node import Command
from service.store.scripts import COMMIT


class Alias(Struct, frozen=True):
    """Another name by which a table is found: its join code, or an idempotency key's digest."""

    shard: int
    name: str
    lifetime_ms: int | None = None

    @property
    def key(self) -> str:
        return keys.alias(self.shard, self.name)

    def pointing_at(self, table_id: str) -> Command:
        expiry = ("PX", str(self.lifetime_ms)) if self.lifetime_ms else ()
        return ("SET", self.key, table_id, *expiry)


class Hook(Struct, frozen=True):
    platform: str
    id: str
    payload: bytes
    due_at: int


class Write(Struct, kw_only=True):
    table_id: str
    old_head: str  # the id of the commit that this one builds on, or "" for a new table
    old_version: int
    head: str
    state: bytes
    entries: list[bytes]
    wake_at: int
    expires_at: int
    receipt: tuple[str, bytes] | None = None
    aliases: list[Alias] = []
    hooks: list[Hook] = []
    listed_as: str = ""
    listed: frozenset[str] = frozenset()
    unlisted: frozenset[str] = frozenset()


class Plan:
    """The argument of commit.lua: conditions, and the writes to make if they hold."""

    def __init__(self) -> None:
        self.heads: dict[str, str] = {}
        self.absent: list[str] = []
        self.own_entry: tuple[str, ...] = ()  # any one will do, since all are written or none
        self.writes: list[Command] = []

    def command(self) -> Command:
        touched = {str(write[1]) for write in self.writes if write[0] != "PUBLISH"}
        plan = (self.heads, self.absent, self.own_entry, self.writes)
        return COMMIT(list(touched), msgspec.msgpack.encode(plan))

    def store(self, write: Write) -> None:
        # Lua's msgpack reads text but no binary, and turns large numbers into floats.
        table = TableKeys(write.table_id)
        entries = [entry.decode() for entry in write.entries]
        fields = ["head", write.head, "expires_at", str(write.expires_at)]
        fields += ("state", write.state.decode())
        if write.receipt:
            fields += (receipt_field(write.receipt[0]), write.receipt[1].decode())
        for hook in write.hooks:
            fields += (hook_field(hook.id), hook.payload.decode())
        self.heads[table.table] = write.old_head
        self.own_entry = (table.log, str(write.old_version), entries[0])
        self.writes += [
            ("RPUSH", table.log, *entries),
            ("HSET", table.table, *fields),
            ("ZADD", keys.timers(table.shard), str(write.wake_at), write.table_id),
            ("PUBLISH", keys.BELL + write.table_id, write.head),
        ]
        for hook in write.hooks:
            self._index(table, keys.outbox(table.shard, hook.platform), hook.due_at, hook.id)
        for name in write.listed:
            self._index(table, keys.listing(table.shard, name), 0, write.listed_as)
        for name in write.unlisted:
            self.unindex(table, keys.listing(table.shard, name), write.listed_as)
        for alias in write.aliases:
            self.writes.append(("SADD", table.traces, alias.key))
            if alias.shard == table.shard:
                self.absent.append(alias.key)
                self.writes.append(alias.pointing_at(write.table_id))

    def erase(self, table_id: str, head: str, traces: list[str]) -> None:
        table = TableKeys(table_id)
        self.heads[table.table] = head
        own_keys = (table.table, table.log, table.traces, table.rates, table.streams)
        self.writes += [("UNLINK", key) for key in own_keys]
        self.writes.append(("ZREM", keys.timers(table.shard), table_id))
        for trace in traces:
            key, _, member = trace.partition(" ")
            self.writes.append(("ZREM", key, member) if member else ("UNLINK", key))
        self.writes.append(("PUBLISH", keys.BELL + table_id, ""))

    def unindex(self, table: TableKeys, index: str, member: str) -> None:
        self.writes += [("ZREM", index, member), ("SREM", table.traces, f"{index} {member}")]

    def _index(self, table: TableKeys, index: str, score: int, member: str) -> None:
        self.writes.append(("ZADD", index, str(score), member))
        self.writes.append(("SADD", table.traces, f"{index} {member}"))


def receipt_field(digest: str) -> str:
    return f"receipt:{digest}"


def hook_field(hook_id: str) -> str:
    return f"hook:{hook_id}"
