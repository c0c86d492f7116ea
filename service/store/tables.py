"""Loading, committing, finding and deleting tables."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from heapq import merge
from itertools import islice
from typing import NamedTuple

from engine.fields import Instant
from engine.migrations import FORMAT, NeedsNewerFormat
from service import logs, pacing
from service.errors import ApiError, Code, NoSuchTable, Suspended, unreadable
from service.settings import Settings
from service.store import archive, codec, dates, deletion, keys, stand_ins
from service.store.checkpoints import Checkpoints
from service.store.client import TRANSIENT_ERRORS, Client
from service.store.errors import Conflict, StoreUnavailable
from service.store.formats import StoreFormat
from service.store.keys import TableKeys
from service.store.node import Command
from service.store.outboxes import Outboxes
from service.store.platforms import Platforms
from service.store.queues import Queues
from service.store.scripts import LOAD, NOW, transaction
from service.store.writes import Writes
from service.tables import ids, webhooks
from service.tables.change import Change
from service.tables.ids import SHARDS, shard_of
from service.tables.listings import PlayerListings
from service.tables.model import Table
from service.tables.snapshot import Snapshot

PAGE_SIZE, LONG_PAGE = 200, 50  # versions


class _Row(NamedTuple):
    """What load.lua returns."""

    now: Instant
    commit_id: bytes
    expires_at: Instant
    state: bytes
    log_length: int
    entries: list[bytes]
    receipt: bytes | None
    requests: int  # by this caller, in the current minute
    minute_left_ms: int

    @property
    def is_expired(self) -> bool:
        return 0 < self.expires_at <= self.now or self.commit_id == keys.EXPIRED_HEAD


class TableStore:
    def __init__(
        self,
        client: Client,
        queues: Queues,
        platforms: Platforms,
        outboxes: Outboxes,
        settings: Settings,
    ) -> None:
        self.before_commit: list[Callable[[Change], None]] = []
        # Each is told of a change, and of the bytes that it added to the store.
        self.after_commit: list[Callable[[Change, int], None]] = []
        self.checkpoints = Checkpoints(client)
        self._queues, self._platforms, self._outboxes = queues, platforms, outboxes
        self._client = client
        self._settings = settings
        self.format = StoreFormat(client)

    def now(self, shard: int) -> Instant:
        """The one clock that all instances share."""
        return int(self._client.execute(NOW([keys.timers(shard)])))

    def is_mid_upgrade(self) -> bool:
        """Whether instances of the release before must be able to read a new table."""
        return self.format.for_writing() < FORMAT

    def load(
        self,
        table_id: str,
        *,
        after: int | None = None,
        limit: int = PAGE_SIZE,
        key_digest: str = "",
        caller_digest: str = "",
        to_show: bool = False,
    ) -> Snapshot:
        """A table with its log `after` a version, and a key's receipt. It counts for the caller."""
        if not ids.is_table_id(table_id):
            raise NoSuchTable
        is_counted = int(bool(caller_digest) and self._settings.is_limited)
        page = () if after is None else (after, after + limit - 1)
        command = _load(table_id, key_digest, caller_digest, is_counted, *page)
        # A client must see no event, and no card, that a failover can take back.
        read = self._client.read_durably if page or to_show else self._client.execute
        if (reply := read(command)) is None:
            raise NoSuchTable
        row = _Row(*reply)
        if row.is_expired:
            self._expire(table_id, row)
            raise NoSuchTable
        table = codec.decode_table(row.state)
        if table.platform and not logs.platform.get():
            logs.platform.set(table.platform)
        return self._snapshot(table, row, after, limit, key_digest)

    def load_readable(self, table_ids: list[str]) -> Iterator[Snapshot]:
        """Those of some tables that are there and can be read, in one round trip."""
        needed = self._client.replicas.needed_for_read
        for reply in self._client.try_all([_load(table_id) for table_id in table_ids], needed):
            if isinstance(reply, TRANSIENT_ERRORS):
                raise StoreUnavailable(str(reply))
            if isinstance(reply, list) and not (row := _Row(*reply)).is_expired:
                pacing.take_turn()
                with suppress(ApiError):
                    yield self._snapshot(codec.decode_table(row.state), row)

    def commit(self, change: Change) -> None:
        """Store a change with its follow-ups. On a Conflict, nothing is stored."""
        changes = [change]
        while follow_up := changes[-1].follow_up:
            changes.append(follow_up)
        parts = list(map(self._writes_for, changes))
        conditions = [condition for part in parts for condition in part.conditions]
        commands = [command for part in parts for command in part.commands]
        commands += [self._notification(each.table.id, each.commit_id) for each in changes]
        for prepare in self.before_commit:
            prepare(change)
        is_applied = self._client.execute_durably(transaction(commands, conditions))
        if not is_applied and not self._is_in_the_log(change):
            raise Conflict
        for each, part in zip(changes, parts, strict=True):
            if part.in_other_shards:  # a join's lookup. If it is lost, the join code serves.
                self._client.try_all(part.in_other_shards)
            for queue, member, due in part.queued:
                queue.expect(member, due - each.now)
            if part.superseded:
                outbox, webhook_ids = part.superseded
                outbox.drop(webhook_ids)
            for callback in self.after_commit:
                callback(each, part.added_bytes)

    def archive(self, snapshot: Snapshot) -> None:
        """Take a table out of the background queue, and compress it if its game is over."""
        table, own = snapshot.table, TableKeys(snapshot.table.id)
        writes: list[Command] = []
        afterwards: list[Command] = []
        if table.is_over and not table.archived_versions:
            writes, afterwards = archive.writes_for(self._client, snapshot.begin_change())
        # The removal comes first, so that a full store takes the rest too.
        dequeue = ("ZREM", keys.background(own.shard), table.id)
        is_unchanged = (("HGET", own.table, "head"), snapshot.commit_id)
        if not self._client.execute(transaction([dequeue, *writes], [is_unchanged])):
            raise Conflict
        for command in afterwards:
            self._client.execute(command)

    def wait_for_replicas(self, table_id: str, commit_id: str) -> None:
        """Wait as a commit would, before an earlier one is acknowledged again."""
        if self._client.replicas.are_in_use():
            head = self._client.execute_durably(("HGET", TableKeys(table_id).table, "head"))
            if head != commit_id.encode():  # a failover may have taken the commit back
                raise Conflict

    def rewrite_webhooks(self, table_id: str, rewrite: Callable[[bytes], bytes]) -> None:
        deletion.rewrite_webhooks(self._client, table_id, rewrite)

    def find_by_join_code(self, code: str) -> str | None:
        return self._find(keys.join_code_lookup(code)) if ids.is_join_code(code) else None

    def find_by_idempotency_key(self, key_digest: str) -> str | None:
        return self._find(keys.idempotency_lookup(key_digest)) if key_digest else None

    def find_by_pool(self, digest: str) -> list[str]:
        return (self._find(keys.pool(digest)) or "").split()

    def listing(self, name: str, before: str | None, limit: int) -> list[str]:
        """The last `limit` cursors that sort before `before`, last first."""
        start = f"({before}" if before else "+"
        # Tables spread evenly over the shards, so a few from each nearly always settle the page.
        for share in (4 + limit // 16, limit):
            bounds = (start, "-", "LIMIT", 0, share)
            parts = self._client.execute_all(
                [("ZREVRANGEBYLEX", keys.listing(shard, name), *bounds) for shard in SHARDS]
            )
            page = list(islice(merge(*parts, reverse=True), limit))
            if not any(len(part) == share and part[-1] in page for part in parts):
                break
        return [cursor.decode() for cursor in page]

    def delete(self, table_id: str, *, only_at: bytes | None = None) -> None:
        """Remove all of a table, even an unreadable one: if given, only at that commit."""
        last_writes = [self._notification(table_id)]
        deletion.delete(self._client, table_id, keys.DELETED_HEAD, last_writes, only_at)

    def clear_expired(self, table_id: str) -> None:
        """Remove what is left of a table that has expired, unless webhooks still need it."""
        deletion.clear_away(self._client, table_id)

    def forget_player(self, theirs: PlayerListings, cursor: str, player_id: str) -> None:
        deletion.forget_player(self._client, theirs, cursor, player_id)

    def _expire(self, table_id: str, row: _Row) -> None:
        last_writes = [self._notification(table_id)]
        with suppress(ApiError):  # a table that cannot be read expires too
            table = codec.decode_table(row.state, with_match=False)
            if table.platform and "table.expired" in self._outboxes.topics_of(table.platform):
                outbox = self._outboxes.of(table.platform)
                payload = webhooks.expiry_payload(table, row.now)
                last_writes += outbox.expiry_writes(table_id, payload)
                outbox.expect(table_id, 500)
        deletion.delete(self._client, table_id, keys.EXPIRED_HEAD, last_writes, row.commit_id)

    def _snapshot(
        self,
        table: Table,
        row: _Row,
        after: int | None = None,
        limit: int = 0,
        key_digest: str = "",
    ) -> Snapshot:
        entries, receipt = row.entries, row.receipt
        if table.version != table.archived_versions + row.log_length:
            raise unreadable("Its stored state and its log disagree.")
        platform = self._platforms.named(table.platform) if table.platform else None
        if platform and platform.suspended_at:
            raise Suspended(row.now - platform.suspended_at)
        if not table.updated_at:
            dates.read_from_log(self._client, table)
        stand_ins.recount(self._client, table, row.commit_id)
        table.format = self.format.for_rewriting(table.format)
        # A client that is ahead of its table, after a failover, is simply shown the present.
        after = table.version if after is None else min(after, table.version)
        if table.archived_versions:
            page = range(after, min(after + limit, table.version))
            archived = table.archived_versions
            entries = archive.read_entries(self._client, table.id, archived, page) if page else []
            if key_digest and not receipt:
                receipt = archive.read_receipt(self._client, table, key_digest)
        if len(entries) > LONG_PAGE:
            pacing.take_turn()  # or all who waited for the same reply would go on at once
        return Snapshot(
            table,
            row.commit_id.decode(errors="replace"),
            row.now,
            after,
            entries=list(map(codec.decode_entry, entries)),
            has_more=after + len(entries) < table.version,
            receipt=codec.decode_receipt(receipt) if receipt else None,
            requests=row.requests,
            minute_left_ms=row.minute_left_ms,
            suspensions=platform.past_suspensions if platform else (),
        )

    def _writes_for(self, change: Change) -> Writes:
        if not change.parent_id:
            change.table.format = self.format.for_writing()
        try:
            return Writes(change, self._settings, self._queues, self._outboxes)
        except NeedsNewerFormat:
            detail = "This is new, and works once the operator has finished an upgrade."
            raise ApiError(Code.UNAVAILABLE, detail, retry_after_ms=30_000) from None

    def _notification(self, table_id: str, commit_id: str = "") -> Command:
        if self._client.topology.has_sharded_pubsub(shard_of(table_id)):
            return "SPUBLISH", keys.sharded_channel(table_id), commit_id
        return "PUBLISH", keys.CHANNEL_PREFIX + table_id, commit_id

    def _is_in_the_log(self, change: Change) -> bool:
        """A commit whose reply was lost is sent again, and then conflicts with itself."""
        with suppress(NoSuchTable):
            entries = self.load(change.table.id, after=change.old_version, limit=1).entries
            return any(entry.commit_id == change.commit_id for entry in entries)
        return False

    def _find(self, lookup_key: str) -> str | None:
        table_id: bytes | None = self._client.execute(("GET", lookup_key))
        return table_id.decode() if table_id else None


def _load(
    table_id: str, key_digest: str = "", caller_digest: str = "", is_counted: int = 0, *page: int
) -> Command:
    own, receipt = TableKeys(table_id), keys.receipt_field(key_digest)
    return LOAD(
        (own.table, own.log, own.rates, own.presence), receipt, caller_digest, is_counted, *page
    )
