"""Compressing a table whose game is over. Its log and receipts become a few fields of its hash.

The log is cut into pages and the receipts into as many buckets, so that a request reads little
however long the game was. What happens at the table afterwards is stored as usual.
"""

import zlib
from collections.abc import Iterable, Iterator
from math import ceil

from service import pacing
from service.store import codec, keys
from service.store.client import Client
from service.store.keys import TableKeys
from service.store.node import Command
from service.tables.change import Change
from service.tables.model import Table

PAGE_SIZE = 200  # versions. This is part of the stored format.
_FIELDS_AT_ONCE = 500


def writes_for(client: Client, change: Change) -> tuple[list[Command], list[Command]]:
    """The writes that archive a table together, and those that tidy up afterwards one by one."""
    table, own = change.table, TableKeys(change.table.id)
    table.archived_versions = table.version
    state = codec.encode_table(table)
    writes: list[Command] = [("HSET", own.table, "head", change.commit_id, "state", state)]
    for page in range(_page_count(table)):
        first = page * PAGE_SIZE
        entries = client.execute(("LRANGE", own.log, first, first + PAGE_SIZE - 1))
        writes.append(("HSET", own.table, f"log:{page}", _pack(entries)))

    buckets: dict[str, list[bytes]] = {}
    removals: list[Command] = []
    for receipts in scan_fields(client, own.table, keys.receipt_field("*")):
        removals.append(("HDEL", own.table, *receipts))
        for field, receipt in receipts.items():
            buckets.setdefault(_bucket(table, field), []).append(field.encode() + receipt)
    writes += [("HSET", own.table, bucket, _pack(lines)) for bucket, lines in buckets.items()]
    return [*writes, ("UNLINK", own.log)], removals


def read_entries(client: Client, table_id: str, archived: int, versions: range) -> list[bytes]:
    """The entries at these places in the log, from its pages and from what has been added since."""
    own = TableKeys(table_id)
    entries: list[bytes] = []
    while (place := versions.start + len(entries)) < min(versions.stop, archived):
        page, skipped = divmod(place, PAGE_SIZE)
        entries += _unpack(client.execute(("HGET", own.table, f"log:{page}")))[skipped:]
    if versions.stop > archived:
        first, last = max(versions.start - archived, 0), versions.stop - archived - 1
        entries += client.execute(("LRANGE", own.log, first, last))
    return entries[: len(versions)]


def read_receipt(client: Client, table: Table, key_digest: str) -> bytes | None:
    field = keys.receipt_field(key_digest)
    bucket = client.execute(("HGET", TableKeys(table.id).table, _bucket(table, field)))
    for line in _unpack(bucket) if bucket else ():
        if line.startswith(field.encode()):
            return line[len(field) :]
    return None


def scan_fields(client: Client, key: str, pattern: str) -> Iterator[dict[str, bytes]]:
    cursor, options = b"", ("MATCH", pattern, "COUNT", _FIELDS_AT_ONCE)
    while cursor != b"0":
        cursor, found = client.execute(("HSCAN", key, cursor or 0, *options))
        pacing.take_turn()
        if found:
            yield dict(zip(map(bytes.decode, found[::2]), found[1::2], strict=True))


def _page_count(table: Table) -> int:
    return ceil(table.archived_versions / PAGE_SIZE)


def _bucket(table: Table, receipt_field: str) -> str:
    return f"receipts:{int(receipt_field[-4:], 16) % _page_count(table)}"


def _pack(lines: Iterable[bytes]) -> bytes:
    pacing.take_turn()
    return zlib.compress(b"\n".join(lines))


def _unpack(data: bytes | None) -> list[bytes]:
    with codec.reading("archive"):
        return zlib.decompress(data or b"").split(b"\n")
