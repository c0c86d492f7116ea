"""When a table last changed and when it ended, for one that is stored in format 1 or 2."""

from collections.abc import Iterator
from contextlib import suppress

from engine.fields import Instant
from service.errors import ApiError
from service.store import archive, codec
from service.store.client import Client
from service.tables.log import Entry
from service.tables.model import Table

_ENDINGS = (b'"type":"game_ended"', b'"type":"abandoned"')


def read_from_log(client: Client, table: Table) -> None:
    with suppress(ApiError):  # whoever needs a damaged log is told of it then
        for entry in _newest_first(client, table):
            table.updated_at = table.updated_at or _date_of(entry, table)
            if not table.is_over:
                break
            if any(ending in bytes(each.public) for each in entry.events for ending in _ENDINGS):
                table.ended_at = _date_of(entry, table)
                break


def _newest_first(client: Client, table: Table) -> Iterator[Entry]:
    step = 20 if table.is_over else 1
    for stop in range(table.version, 0, -step):
        page = range(max(stop - step, 0), stop)
        entries = archive.read_entries(client, table.id, table.archived_versions, page)
        yield from map(codec.decode_entry, reversed(entries))


def _date_of(entry: Entry, table: Table) -> Instant:
    """Format 1 dated only moves."""
    return entry.at or (entry.input.at if entry.input else table.started_at or table.created_at)
