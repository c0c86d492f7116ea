"""Counting `stand_in_moves` from the log, at a table that began in format 1, which had no counts.

Only a table that is still stored in format 1 or 2 is looked at: the commit that takes it to
format 3 stores the right counts. Until then a tally in its hash spares each load all but the newest
entries. Like a checkpoint, it can be made again.
"""

from contextlib import suppress
from functools import lru_cache

from msgspec import Struct, json

from engine.fields import Seat
from service import pacing
from service.store import archive, codec
from service.store.client import Client
from service.store.errors import StoreUnavailable
from service.store.keys import TableKeys
from service.store.scripts import transaction
from service.tables.model import Table

_FIELD = "stand_ins"


class _Tally(Struct):
    """The server's moves for each seat, up to a version."""

    version: int = 0
    moves: dict[Seat, int] = {}


class _LogMoved(Exception):
    """The table was archived or deleted after it was loaded, so no commit can build on it."""


def recount(client: Client, table: Table, commit_id: bytes) -> None:
    """For a table as it was decoded, with the format that it is stored in."""
    if not _may_lack_counts(table):
        return
    with suppress(_LogMoved):
        if _first_format(client, table.id, table.archived_versions) == 1:
            moves = _tally(client, table, commit_id).moves
            for seat, state in enumerate(table.seats):
                state.stand_in_moves = moves.get(seat, 0) if state.had_a_player else 0


def _may_lack_counts(table: Table) -> bool:
    # Format 1 had no payers and no forfeits.
    if table.format > 2 or table.payer or table.config.on_timeout != "play" or not table.is_dealt:
        return False
    return bool(table.config.turn_timeout_ms) or any(state.has_left for state in table.seats)


@lru_cache(maxsize=50_000)
def _first_format(client: Client, table_id: str, archived: int) -> int:
    return codec.decode_entry(_entries(client, table_id, archived, range(1))[0]).format


def _tally(client: Client, table: Table, commit_id: bytes) -> _Tally:
    key = TableKeys(table.id).table
    with codec.reading("tally"):
        tally = json.decode(client.execute(("HGET", key, _FIELD)) or b"{}", type=_Tally)
    if tally.version == table.version:
        return tally
    if tally.version > table.version:  # a later commit's, since the table was loaded
        tally = _Tally()
    while page := range(tally.version, min(tally.version + archive.PAGE_SIZE, table.version)):
        pacing.take_turn()
        for data in _entries(client, table.id, table.archived_versions, page):
            made = codec.decode_entry(data).input
            if made and made.move and made.seat is not None and made.by != "player":
                tally.moves[made.seat] = tally.moves.get(made.seat, 0) + 1
        tally.version = page.stop
    is_unchanged = (("HGET", key, "head"), commit_id.decode(errors="replace"))
    with suppress(StoreUnavailable):  # a full store must still answer reads
        client.execute(transaction([("HSET", key, _FIELD, json.encode(tally))], [is_unchanged]))
    return tally


def _entries(client: Client, table_id: str, archived: int, versions: range) -> list[bytes]:
    entries = archive.read_entries(client, table_id, archived, versions)
    if len(entries) < len(versions):
        raise _LogMoved
    return entries
