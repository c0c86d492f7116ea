"""Listing tables: the public lobby, or a platform's own."""

from contextlib import suppress

from service.store.tables import Query, Snapshot
from service.tables import listings
from service.tables.access import ONLOOKER, Caller, host_of
from service.tables.errors import Refused
from service.tables.keeper import Keeper, opened
from service.tables.model import Status
from service.tables.readings import Look


def page(
    keeper: Keeper,
    caller: Caller,
    *,
    game: str | None = None,
    status: Status | None = None,
    limit: int,
    cursor: str | None = None,
) -> tuple[list[Look], str | None]:
    """A page of tables, newest first, and the cursor of the next if there is one."""
    name = listings.name(caller.platform, game, status)
    members = keeper.store.listing(name, cursor, limit + 1)
    looks = []
    queries = [Query(listings.table_id(member)) for member in members[:limit]]
    for snapshot in keeper.store.load_all(queries):
        if isinstance(snapshot, Snapshot) and snapshot.now < snapshot.expires_at:
            with suppress(Refused):  # an unreadable table must not take the page with it
                reading = opened(snapshot)
                if name in listings.names_for(reading.table):
                    viewer = host_of(reading.table) if caller.platform else ONLOOKER
                    looks.append(Look(reading, viewer))
    return looks, members[limit - 1] if len(members) > limit else None
