"""The Redis commands that store a change to a table, all together or not at all."""

from collections.abc import Collection
from math import ceil

from msgspec import json

from engine.fields import Instant
from service.settings import Settings
from service.store import codec, keys, usage
from service.store.keys import TableKeys
from service.store.node import Command
from service.store.outboxes import Outbox, Outboxes
from service.store.queues import TIMER_HORIZON_MS, TIMER_LEASE_MS, Queue, Queues
from service.tables import listings, timers, webhooks
from service.tables.change import TOKENS_REPEAT_MS, Change

ARCHIVE_AFTER_MS = 15_000  # by when most who want a game's last events or a rematch have asked
_OVERHEAD_BYTES = 100  # about what the store needs for a name and its bookkeeping


class Writes:
    def __init__(
        self, change: Change, settings: Settings, queues: Queues, outboxes: Outboxes
    ) -> None:
        self._change, self._table = change, change.table
        self._own = TableKeys(change.table.id)
        # Each is a command with the reply that it must give, or "" for none.
        self.conditions: list[tuple[Command, str]] = []
        self.commands: list[Command] = []
        self.in_other_shards: list[Command] = []
        self.queued: list[tuple[Queue, str, Instant]] = []  # each member with its due time
        self.superseded: tuple[Outbox, list[str]] | None = None  # webhooks to drop afterwards
        self.added_bytes = 0

        keep_ms = settings.keep_idle_ms
        if self._table.is_over:
            # The operator may have lowered the limit since the table was made.
            keep_ms = min(self._table.config.keep_ms or 0, keep_ms) or settings.keep_finished_ms
        # In whole seconds, so that moves in quick succession leave the table's timer as it is.
        expires_at = ceil((change.now + keep_ms) / 1000) * 1000
        self._write_table(expires_at)
        self._write_timers(queues, expires_at)
        self._write_lookups()
        self._write_listings()
        if platform := self._table.platform:
            self._write_usage(platform)
            if topics := outboxes.topics_of(platform):
                self._write_webhooks(outboxes.of(platform), topics)

    def _write_table(self, expires_at: Instant) -> None:
        change, own = self._change, self._own
        state = codec.encode_table(self._table)
        entries = [codec.encode_entry(entry, self._table.format) for entry in change.entries]
        self.conditions.append((("HGET", own.table, "head"), change.parent_id))
        self.commands += [
            ("RPUSH", own.log, *entries),
            ("HSET", own.table, "head", change.commit_id, "expires_at", expires_at, "state", state),
        ]
        self.added_bytes += sum(map(len, entries)) + (0 if change.parent_id else len(state))
        for key_digest, receipt in change.receipts.items():
            self._write_field(keys.receipt_field(key_digest), json.encode(receipt))

    def _write_timers(self, queues: Queues, expires_at: Instant) -> None:
        table, now = self._table, self._change.now
        due = timers.next_due(table)
        if due is not None and timers.is_bots_only(table):
            self._enqueue(queues.background, table.id, due)
            due = None
        elif table.is_over and not table.archived_versions:
            self._enqueue(queues.background, table.id, now + ARCHIVE_AFTER_MS)
        due = min(due or expires_at, expires_at)
        # A timer that is due soon is leased from the start, to the worker that sets it.
        if due - now <= TIMER_HORIZON_MS:
            due = max(due, now) + TIMER_LEASE_MS
        self._enqueue(queues.timers, table.id, due)

    def _write_lookups(self) -> None:
        """The keys by which a request that has no table id finds the table."""
        change = self._change
        if change.old_join_code:
            old = keys.join_code_lookup(change.old_join_code)
            self.commands += [("UNLINK", old), ("SREM", self._own.references, old)]
        if change.old_join_code or not change.parent_id:
            self._write_lookup(keys.join_code_lookup(self._table.join_code))
        for digest in change.lookup_digests:
            self._write_lookup(keys.idempotency_lookup(digest), "PX", TOKENS_REPEAT_MS)
        if change.pool:
            # Other tables share this key, so it cannot be among the references.
            key = keys.pool(change.pool.digest)
            self.conditions.append((("GET", key), " ".join(change.pool.old_table_ids)))
            self.commands.append(("SET", key, " ".join(change.pool.table_ids)))
            self.commands.append(("HSET", self._own.table, "pool", key))
            self.added_bytes += _OVERHEAD_BYTES * 2

    def _write_lookup(self, key: str, *expiry: str | int) -> None:
        self.commands.append(("SADD", self._own.references, key))
        self.added_bytes += _OVERHEAD_BYTES * 2
        if keys.shard_of_key(key) == self._own.shard:
            self.conditions.append((("GET", key), ""))
            self.commands.append(("SET", key, self._table.id, *expiry))
        else:
            self.in_other_shards.append(("SET", key, self._table.id, *expiry))

    def _write_listings(self) -> None:
        old, new = self._change.old_listings, listings.names_for(self._table)
        if old == new:
            return
        shard, cursor = self._own.shard, listings.cursor_of(self._table)
        players = listings.players_at(self._table)
        histories = [own.history for _, own in players if own.all not in old]
        for name in (*(new - old), *histories):
            self.commands.append(("ZADD", keys.listing(shard, name), 0, cursor))
            self._write_reference(keys.listing(shard, name), cursor)
        for name in old - new:
            key = keys.listing(shard, name)
            self.commands += [
                ("ZREM", key, cursor),
                ("SREM", self._own.references, f"{key} {cursor}"),
            ]

    def _write_usage(self, platform: str) -> None:
        change, shard = self._change, self._own.shard
        if not change.parent_id:
            self.commands += usage.counting(shard, platform, change.now, "tables", 1)
        if moves := change.moves:
            self.commands += usage.counting(shard, platform, change.now, "moves", moves)

    def _write_webhooks(self, outbox: Outbox, topics: Collection[str]) -> None:
        payloads = webhooks.payloads_for(self._change, topics)
        for webhook_id, payload in payloads.items():
            self._write_field(keys.webhook_field(webhook_id), payload)
            self._enqueue(outbox, webhook_id, self._change.now)
            self._write_reference(outbox.key_for(self._own.shard), webhook_id)
        if payloads:
            self.commands.append(outbox.marking_as_busy(self._own.shard))
        if superseded := webhooks.superseded_by(self._change):
            self.superseded = outbox, superseded

    def _write_field(self, field: str, value: bytes) -> None:
        self.commands.append(("HSET", self._own.table, field, value))
        self.added_bytes += _OVERHEAD_BYTES + len(value)

    def _write_reference(self, key: str, member: str) -> None:
        self.commands.append(("SADD", self._own.references, f"{key} {member}"))
        self.added_bytes += _OVERHEAD_BYTES * 2

    def _enqueue(self, queue: Queue, member: str, due: Instant) -> None:
        self.commands.append(("ZADD", queue.key_for(self._own.shard), due, member))
        self.queued.append((queue, member, due))
