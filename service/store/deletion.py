"""Removing a table, even an unreadable one, with all that refers to it, or a player from it."""

from service import pacing
from service.store import keys
from service.store.archive import scan_fields
from service.store.client import Client
from service.store.errors import Conflict
from service.store.keys import TableKeys
from service.store.node import Command
from service.store.scripts import transaction
from service.tables import listings, webhooks

_REFERENCES_AT_ONCE = 200
_DELETED = b"deleted"


def delete(
    client: Client, table_id: str, only_at: bytes | None, last_writes: list[Command]
) -> None:
    own = TableKeys(table_id)
    read_head = ("HGET", own.table, "head")
    if client.execute(read_head) not in (None, _DELETED):
        # First it expires, so that it is gone at once and any worker can finish what this begins.
        expiry: list[Command] = [
            ("UNLINK", own.rates),  # a removal first, so that a full store takes the rest too
            ("HSET", own.table, "head", _DELETED, "expires_at", 1),
            ("ZADD", keys.timers(own.shard), 0, table_id),
            *last_writes,
        ]
        if not client.execute(transaction(expiry, [(read_head, only_at)] if only_at else [])):
            raise Conflict

    while references := client.execute(("SRANDMEMBER", own.references, _REFERENCES_AT_ONCE)):
        pacing.take_turn()
        client.execute_all(list(map(_removal, references)))
        client.execute(("SREM", own.references, *references))
    last: list[Command] = [
        *(("UNLINK", key) for key in (own.table, own.log, own.rates, own.streams, own.presence)),
        ("ZREM", keys.timers(own.shard), table_id),
        ("ZREM", keys.background(own.shard), table_id),
    ]
    client.execute_durably(transaction(last))


def forget_player(
    client: Client, theirs: listings.PlayerListings, cursor: str, player_id: str
) -> None:
    """Take a player out of a table's unsent webhooks, and then the table out of their history."""
    own = TableKeys(listings.table_id_in(cursor))
    for payloads in scan_fields(client, own.table, keys.webhook_field("*")):
        for field, payload in payloads.items():
            pacing.take_turn()
            if (cleaned := webhooks.without_player(payload, player_id)) != payload:
                is_unsent = (("HGET", own.table, field), payload)
                client.execute(transaction([("HSET", own.table, field, cleaned)], [is_unsent]))
    key = keys.listing(own.shard, theirs.history)
    removal = [("ZREM", key, cursor), ("SREM", own.references, f"{key} {cursor}")]
    has_not_joined_again = (("ZSCORE", keys.listing(own.shard, theirs.all), cursor), "")
    client.execute_durably(transaction(removal, [has_not_joined_again]))


def _removal(reference: bytes) -> Command:
    key, _, member = reference.decode().partition(" ")
    return ("ZREM", key, member) if member else ("UNLINK", key)
