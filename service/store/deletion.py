"""Removing a table, even an unreadable one, with all that refers to it.

A table that expires is gone at once too, but its unsent webhooks stay until they are delivered or
given up, and with them its place in its players' histories, by which an erasure finds them.
"""

from collections.abc import Callable, Sequence

from service import metrics, pacing
from service.store import keys
from service.store.archive import scan_fields
from service.store.client import Client
from service.store.errors import Conflict
from service.store.keys import DELETED_HEAD, EXPIRED_HEAD, TableKeys
from service.store.node import Command
from service.store.scripts import NOW, transaction
from service.tables import listings, webhooks

LAST_ATTEMPT_MS = 60_000  # how long a webhook's last attempt may take to come round

_REFERENCES_AT_ONCE = 200
_ANY_WEBHOOK = keys.webhook_field("*")


def delete(
    client: Client,
    table_id: str,
    head: bytes,
    last_writes: Sequence[Command],
    only_at: bytes | None = None,
) -> None:
    """`head` says whether it is deleted or has expired. If it is either already, that is kept."""
    own = TableKeys(table_id)
    read_head = ("HGET", own.table, "head")
    if client.execute(read_head) not in (None, DELETED_HEAD, EXPIRED_HEAD):
        # First it is marked, so that it is gone at once and any worker can finish what this begins.
        marking: list[Command] = [
            ("UNLINK", own.rates),  # a removal first, so that a full store takes the rest too
            ("HSET", own.table, "head", head, *(("expires_at", 1) if head == DELETED_HEAD else ())),
            ("ZADD", keys.timers(own.shard), 0, table_id),
            *last_writes,
        ]
        if not client.execute(transaction(marking, [(read_head, only_at)] if only_at else [])):
            raise Conflict
    clear_away(client, table_id)


def clear_away(client: Client, table_id: str) -> None:
    """What is left of a table that has been marked."""
    own = TableKeys(table_id)
    now, (head, expired_at, pool) = client.execute_all(
        [NOW([own.table]), ("HMGET", own.table, "head", "expires_at", "pool")]
    )
    if pool:
        _leave_pool(client, pool.decode(), table_id)
    if head != EXPIRED_HEAD:
        _remove_all(client, table_id, webhooks_are="dropped")
        return
    keep_until = int(expired_at) + webhooks.LIFETIME_MS + LAST_ATTEMPT_MS
    if now < keep_until and _has_unsent_webhooks(client, table_id):
        _remove_all_but_webhooks(client, table_id, keep_until)
    else:
        _remove_all(client, table_id, webhooks_are="given_up")


def _leave_pool(client: Client, key: str, table_id: str) -> None:
    read = ("GET", key)
    while table_id in (named := (client.execute(read) or b"").decode()):
        others = " ".join(each for each in named.split() if each != table_id)
        # The removal comes first, so that a full store takes the rest too.
        writes: list[Command] = [("UNLINK", key), ("SET", key, others)]
        client.execute(transaction(writes if others else writes[:1], [(read, named)]))


def _has_unsent_webhooks(client: Client, table_id: str) -> bool:
    return any(scan_fields(client, TableKeys(table_id).table, _ANY_WEBHOOK))


def rewrite_webhooks(client: Client, table_id: str, rewrite: Callable[[bytes], bytes]) -> None:
    """Change the bodies of those that are unsent, while others may send or change them too."""
    key = TableKeys(table_id).table
    for payloads in scan_fields(client, key, _ANY_WEBHOOK):
        for field, payload in payloads.items():
            pacing.take_turn()
            read = ("HGET", key, field)
            while payload and (new := rewrite(payload)) != payload:
                write = transaction([("HSET", key, field, new)], [(read, payload)])
                payload = b"" if client.execute(write) else client.execute(read)


def forget_player(
    client: Client, theirs: listings.PlayerListings, cursor: str, player_id: str
) -> None:
    """Take a player out of a table's unsent webhooks, and then the table out of their history."""
    table_id = listings.table_id_in(cursor)
    rewrite_webhooks(client, table_id, lambda body: webhooks.without_player(body, player_id))
    own = TableKeys(table_id)
    key = keys.listing(own.shard, theirs.history)
    removal = [("ZREM", key, cursor), ("SREM", own.references, f"{key} {cursor}")]
    has_not_joined_again = (("ZSCORE", keys.listing(own.shard, theirs.all), cursor), "")
    client.execute_durably(transaction(removal, [has_not_joined_again]))


def _remove_all(client: Client, table_id: str, webhooks_are: str) -> None:
    own = TableKeys(table_id)
    while found := client.execute(("SRANDMEMBER", own.references, _REFERENCES_AT_ONCE)):
        for (_, key, *_), was_there in _remove_references(client, own, found):
            if was_there and (platform := keys.platform_of_outbox(str(key))):
                metrics.WEBHOOKS.labels(platform, webhooks_are).inc()
    last: list[Command] = [
        *(("UNLINK", key) for key in (own.table, own.log, own.rates, own.streams, own.presence)),
        ("ZREM", keys.timers(own.shard), table_id),
        ("ZREM", keys.background(own.shard), table_id),
    ]
    client.execute_durably(transaction(last))


def _remove_all_but_webhooks(client: Client, table_id: str, until: int) -> None:
    own = TableKeys(table_id)
    if client.execute(("HEXISTS", own.table, "state")):  # it goes last, and so marks work to do
        cursor = b""
        while cursor != b"0":
            scan = ("SSCAN", own.references, cursor or 0, "COUNT", _REFERENCES_AT_ONCE)
            cursor, found = client.execute(scan)
            if needless := [each for each in found if not _serves_webhooks(each)]:
                _remove_references(client, own, needless)
        for fields in scan_fields(client, own.table, "*"):
            if others := [name for name in fields if not _is_kept_for_webhooks(name)]:
                client.execute(("HDEL", own.table, *others))
    last: list[Command] = [
        *(("UNLINK", key) for key in (own.log, own.rates, own.streams)),
        ("HDEL", own.table, "state"),
        ("ZREM", keys.background(own.shard), table_id),
        ("ZADD", keys.timers(own.shard), "XX", until, table_id),
    ]
    client.execute(transaction(last))


def _serves_webhooks(reference: bytes) -> bool:
    key = reference.decode().partition(" ")[0]
    return keys.kind_of(key) in ("outbox", "retried") or key.endswith(":history")


def _is_kept_for_webhooks(field: str) -> bool:
    return field in ("head", "expires_at", "state") or field.startswith(keys.webhook_field(""))


def _remove_references(
    client: Client, own: TableKeys, references: list[bytes]
) -> list[tuple[Command, int]]:
    """Returns each removal with its reply."""
    pacing.take_turn()
    removals = list(map(_removal, references))
    replies = client.execute_all(removals)
    client.execute(("SREM", own.references, *references))
    return list(zip(removals, replies, strict=True))


def _removal(reference: bytes) -> Command:
    key, _, member = reference.decode().partition(" ")
    return ("ZREM", key, member) if member else ("UNLINK", key)
