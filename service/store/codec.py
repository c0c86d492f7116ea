"""Tables, log entries and receipts as the JSON that the store holds, in any known format."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager

import msgspec
from msgspec import Raw, Struct, json
from msgspec.structs import replace

from engine import InvalidInput, Match, referee
from engine.bots.match_bots import MatchBots
from engine.migrations import UnknownFormat
from engine.setup import not_installed
from service.errors import NotInstalled, unreadable
from service.tables.change import Receipt
from service.tables.log import Entry
from service.tables.migrations import LOG_ENTRY, TABLE
from service.tables.model import Table


class _TableHeader(Struct):
    format: int


class _EntryHeader(Struct, array_like=True):
    commit_id: Raw
    events: Raw
    input: Raw
    format: int = 1


def encode_table(table: Table) -> bytes:
    stored, format = replace(table), table.format
    if table.is_dealt:
        stored.match_json = Raw(referee.dumps(table.match, format))
        stored.bots_json = Raw(table.bots.dumps(format))
    data = TABLE.downgrade(json.encode(stored), format)
    return zlib.compress(data) if table.archived_versions else data


def decode_table(data: bytes, *, with_match: bool = True) -> Table:
    """The whole table or an error, since what is only partly read must never be written back."""
    with reading("stored state"):
        data = data if data.startswith(b"{") else zlib.decompress(data)
        format = json.decode(data, type=_TableHeader).format
        table = json.decode(TABLE.upgrade(data, format), type=Table)
        if not with_match:
            return table
        if lacking := not_installed(table.config.game, table.config.options):
            raise NotInstalled(lacking, table.version)
        if table.is_dealt:
            match = Match.loads(table.match_json)
            table.set_match(match, MatchBots.loads(match, table.bots_json, format))
    return table


def encode_entry(entry: Entry, format: int) -> bytes:
    return LOG_ENTRY.downgrade(json.encode(replace(entry, format=format)), format)


def decode_entry(data: bytes) -> Entry:
    with reading("log"):
        format = json.decode(data, type=_EntryHeader).format
        return json.decode(LOG_ENTRY.upgrade(data, format), type=Entry)


def decode_receipt(data: bytes) -> Receipt:
    with reading("receipt"):
        return json.decode(data, type=Receipt)


@contextmanager
def reading(part: str) -> Iterator[None]:
    try:
        yield
    except UnknownFormat as error:
        raise unreadable(f"It is in format {error}, which needs a newer Cardtable.") from None
    except (msgspec.DecodeError, UnicodeDecodeError, InvalidInput, zlib.error):
        raise unreadable(f"Its {part} is damaged.") from None
