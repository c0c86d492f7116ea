"""A change to a table, and the Redis commands that store it."""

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
        expiry = ("PX", self.lifetime_ms) if self.lifetime_ms else ()
        return ("SET", self.key, table_id, *expiry)


class Hook(Struct, frozen=True):
    platform: str
    id: str
    payload: bytes
    due_at: int


class Quota(Struct, frozen=True):
    caller: str  # whom a request counts against, or "" for nobody
    most_requests: int


class Write(Struct, kw_only=True):
    table_id: str
    old_head: str  # the id of the commit that this one builds on, or "" for a new table
    old_version: int
    head: str
    state: bytes
    entries: list[bytes]
    due: int  # when the table next needs a worker
    wake_at: int  # when any worker may take that on
    expires_at: int
    receipt: tuple[str, bytes] | None = None
    unread: Quota | None = None  # if no read came first, to count it and to look for its receipt
    aliases: list[Alias] = []
    hooks: list[Hook] = []
    listed_as: str = ""
    listed: frozenset[str] = frozenset()
    unlisted: frozenset[str] = frozenset()

    @property
    def has_a_timer(self) -> bool:
        return self.due < self.expires_at


class Plan:
    """The arguments of commit.lua, which knows what every change to a table writes."""

    __slots__ = ("_changes", "_keys", "_quota", "_shared_keys", "conditions", "writes")

    def __init__(self, *changes: Write) -> None:
        self._keys: Command = ()
        self._shared_keys: Command = ()
        self._quota: Command = ("", "")
        self._changes: Command = ()
        self.conditions: list[Command] = []  # each the reply to expect, or "", and its command
        self.writes: list[Command] = []
        for write in changes:
            self._store(write)

    def command(self) -> Command:
        touched, words = self._keys + self._shared_keys, self._changes
        if self.writes:
            touched += tuple({write[1] for write in self.writes if write[0] != "PUBLISH"})
            for step in self.conditions + self.writes:
                words += (len(step), *step)
        return COMMIT(touched, len(self._keys) // 2, len(self.conditions), *self._quota, *words)

    def _store(self, write: Write) -> None:
        table = keys.of_table(write.table_id)
        entry, *more_entries = write.entries
        digest, receipt = write.receipt or ("", b"")
        self._keys += (table.table, table.log)
        self._shared_keys = (table.timers,)
        self._changes += (
            *(write.old_head, write.old_version, receipt_field(digest), receipt, write.table_id),
            *(write.head, write.state, entry, write.expires_at, write.wake_at),
        )
        if write.unread:
            self._shared_keys += (table.rates,)
            self._quota = (write.unread.most_requests, write.unread.caller)
        if more_entries:
            self.writes.append(("RPUSH", table.log, *more_entries))
        for hook in write.hooks:
            self.writes.append(("HSET", table.table, hook_field(hook.id), hook.payload))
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
        self.writes.append(("PUBLISH", keys.BELL + table_id, ""))

    def unindex(self, table: TableKeys, index: str, member: str) -> None:
        self.writes += [("ZREM", index, member), ("SREM", table.traces, f"{index} {member}")]

    def _index(self, table: TableKeys, index: str, score: int, member: str) -> None:
        self.writes.append(("ZADD", index, score, member))
        self.writes.append(("SADD", table.traces, f"{index} {member}"))


def receipt_field(digest: str) -> str:
    return f"receipt:{digest}"


def hook_field(hook_id: str) -> str:
    return f"hook:{hook_id}"
