"""A change to a table, and the Redis commands that store it."""

from msgspec import Struct

from service.store import keys
from service.store.keys import TableKeys
from service.store.node import Command, Word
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
        expiry = ("PX", self.lifetime_ms) if self.lifetime_ms else ()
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
    """The arguments of commit.lua: conditions, and the writes to make if they hold."""

    __slots__ = ("conditions", "writes")

    def __init__(self) -> None:
        self.conditions: list[Command] = []  # each the reply to expect, or "", and its command
        self.writes: list[Command] = []

    def command(self, log: str = "", place: int = 0) -> Command:
        """It answers 1 or, if a condition fails, with what is at `place` in `log`."""
        touched = {write[1] for write in self.writes if write[0] != "PUBLISH"}
        words: list[Word] = []
        for step in self.conditions + self.writes:
            words.append(len(step))
            words += step
        return COMMIT(touched, log, place, len(self.conditions), *words)

    def store(self, write: Write) -> None:
        table = keys.of_table(write.table_id)
        fields: Command = ("head", write.head, "expires_at", write.expires_at, "state", write.state)
        if write.receipt:
            fields += (receipt_field(write.receipt[0]), write.receipt[1])
        for hook in write.hooks:
            fields += (hook_field(hook.id), hook.payload)
        self.conditions.append((write.old_head, "HGET", table.table, "head"))
        self.writes += (
            ("RPUSH", table.log, *write.entries),
            ("HSET", table.table, *fields),
            ("ZADD", table.timers, write.wake_at, write.table_id),
            ("PUBLISH", table.bell, write.head),
        )
        for hook in write.hooks:
            self._index(table, keys.outbox(table.shard, hook.platform), hook.due_at, hook.id)
        for name in write.listed:
            self._index(table, keys.listing(table.shard, name), 0, write.listed_as)
        for name in write.unlisted:
            self.unindex(table, keys.listing(table.shard, name), write.listed_as)
        for alias in write.aliases:
            self.writes.append(("SADD", table.traces, alias.key))
            if alias.shard == table.shard:
                self.conditions.append(("", "GET", alias.key))
                self.writes.append(alias.pointing_at(write.table_id))

    def erase(self, table_id: str, head: str, traces: list[str]) -> None:
        table = keys.of_table(table_id)
        self.conditions.append((head, "HGET", table.table, "head"))
        own_keys = (table.table, table.log, table.traces, table.rates, table.streams)
        self.writes += [("UNLINK", key) for key in own_keys]
        self.writes.append(("ZREM", table.timers, table_id))
        for trace in traces:
            key, _, member = trace.partition(" ")
            self.writes.append(("ZREM", key, member) if member else ("UNLINK", key))
        self.writes.append(("PUBLISH", table.bell, ""))

    def unindex(self, table: TableKeys, index: str, member: str) -> None:
        self.writes += [("ZREM", index, member), ("SREM", table.traces, f"{index} {member}")]

    def _index(self, table: TableKeys, index: str, score: int, member: str) -> None:
        self.writes.append(("ZADD", index, score, member))
        self.writes.append(("SADD", table.traces, f"{index} {member}"))


def receipt_field(digest: str) -> str:
    return f"receipt:{digest}"


def hook_field(hook_id: str) -> str:
    return f"hook:{hook_id}"
