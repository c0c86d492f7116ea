"""Loading, committing, finding and erasing tables, which here are only bytes."""

from collections.abc import Sequence
from heapq import merge
from itertools import islice
from typing import Any

from msgspec import Struct
from redis import exceptions

from service.store import keys
from service.store.commits import Alias, Plan, Write, receipt_field
from service.store.errors import Conflict
from service.store.keys import SHARDS, TableKeys
from service.store.network import Network, Routed
from service.store.scripts import LOAD

ERASE_ATTEMPTS = 5


class Query(Struct):
    """A table to load, with a receipt and a stretch of its log, counting a request for `caller`."""

    table_id: str
    receipt: str = ""
    entries: range | None = None
    caller: str = ""


class Snapshot(Struct):
    now: int
    version: int
    expires_at: int
    requests: int  # by this caller, in the current minute
    minute_left_ms: int
    head: str
    state: bytes
    receipt: bytes | None
    entries: list[bytes]

    @property
    def is_expired(self) -> bool:
        return 0 < self.expires_at <= self.now


class TableStore:
    def __init__(self, network: Network) -> None:
        self._network = network

    def now(self, shard: int) -> int:
        """The one clock that all instances share."""
        return _milliseconds(*self._network.run(shard, ("TIME",)))

    def load(self, query: Query) -> Snapshot | None:
        return _snapshot(self._network.run(*_load(query)))

    def load_all(self, queries: Sequence[Query]) -> list[Snapshot | Exception | None]:
        """One attempt at each of many tables. A table that cannot be had at once has an error."""
        replies = self._network.try_all(list(map(_load, queries)))
        return [reply if isinstance(reply, Exception) else _snapshot(reply) for reply in replies]

    def node_of(self, table_id: str) -> object:
        """Something that is the same for all tables on one server."""
        try:
            return self._network.topology.node_for(keys.of_table(table_id).shard)
        except exceptions.ConnectionError:
            return None

    def version(self, table_id: str) -> int:
        table = TableKeys(table_id)
        return int(self._network.run(table.shard, ("LLEN", table.log)))

    def commit(self, *writes: Write) -> None:
        """Store changes to tables of one shard, all or none."""
        shard = keys.of_table(writes[0].table_id).shard
        reply = self._network.run_durably(shard, Plan(*writes).command())
        if isinstance(outcome := _outcome(writes[0], reply), Conflict):
            raise outcome
        # No promise rests on an alias in another shard, so it may miss the commit.
        for write in writes:
            for alias in write.aliases:
                if alias.shard != shard:
                    self._network.try_all([(alias.shard, alias.pointing_at(write.table_id))])

    def commit_each(self, moves: Sequence[Write]) -> list[Write | Exception]:
        """`commit` for many moves at once. Each comes back, or else what it would raise does."""
        commands = [(keys.of_table(move.table_id).shard, Plan(move).command()) for move in moves]
        return list(map(_outcome, moves, self._network.run_each_durably(commands)))

    def confirm(self, table_id: str) -> None:
        """Wait for replicas as a commit would, before an earlier one is acknowledged again."""
        self._network.wait_for_replicas(keys.shard_of(table_id))

    def find(self, alias: Alias) -> str | None:
        table_id: bytes | None = self._network.run(alias.shard, ("GET", alias.key))
        return table_id.decode() if table_id else None

    def listing(self, name: str, before: str | None, limit: int) -> list[str]:
        """The last `limit` members that sort before `before`, last first."""
        start = f"({before}" if before else "+"
        # Tables spread evenly over the shards, so a few from each nearly always settle the page.
        for share in (4 + limit // 16, limit):
            stretch = (start, "-", "LIMIT", 0, share)
            parts = self._network.run_all(
                [(s, ("ZREVRANGEBYLEX", keys.listing(s, name), *stretch)) for s in SHARDS]
            )
            page = list(islice(merge(*parts, reverse=True), limit))
            if not any(len(part) == share and part[-1] in page for part in parts):
                break
        return [member.decode() for member in page]

    def erase(self, table_id: str, *, head: str | None = None) -> None:
        """Remove every trace of a table, even an unreadable one: if given, only at that `head`."""
        table = TableKeys(table_id)
        for _ in range(ERASE_ATTEMPTS):
            found, members = self._network.run_all(
                [
                    (table.shard, ("HGET", table.table, "head")),
                    (table.shard, ("SMEMBERS", table.traces)),
                ]
            )
            current = (found or b"").decode(errors="replace")
            if found and head not in (None, current):
                raise Conflict
            traces = [member.decode() for member in members]
            own = [trace for trace in traces if keys.shard_of_key(trace) == table.shard]
            foreign = [key for key in traces if key not in own]
            self._network.run_all([(keys.shard_of_key(key), ("UNLINK", key)) for key in foreign])
            plan = Plan()
            plan.erase(table_id, current, own)
            if self._network.run_durably(table.shard, plan.command()):
                return
        raise Conflict


def _outcome(write: Write, reply: object) -> Write | Exception:
    if isinstance(reply, Exception):
        return reply
    return write if reply in (1, write.entries[0]) else Conflict()


def _load(query: Query) -> Routed:
    table, entries = keys.of_table(query.table_id), query.entries
    stretch = (entries[0], entries[-1]) if entries else ()
    own_keys = (table.table, table.log, table.rates)
    return table.shard, LOAD(own_keys, receipt_field(query.receipt), query.caller, *stretch)


def _snapshot(reply: list[Any] | None) -> Snapshot | None:
    if reply is None:
        return None
    time, (head, expires_at, state, receipt), version, entries, requests, minute_left_ms = reply
    return Snapshot(
        _milliseconds(*time),
        version,
        int(expires_at) if expires_at and expires_at.isdigit() else 0,
        requests,
        minute_left_ms,
        head.decode(errors="replace") if head else "",
        state or b"",
        receipt,
        entries,
    )


def _milliseconds(seconds: bytes, microseconds: bytes) -> int:
    return int(seconds) * 1000 + int(microseconds) // 1000
