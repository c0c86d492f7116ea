"""Listing tables: the public lobby, a platform's own, or one of its players'."""

from collections.abc import Iterator

from service.access.roles import SPECTATOR, Caller, Role, Viewer, host_of
from service.actions.transaction import Result
from service.limits import Cost, spend
from service.store.tables import TableStore
from service.tables import listings
from service.tables.model import Status, Table


def list_tables(
    store: TableStore,
    caller: Caller,
    *,
    game: str | None = None,
    status: Status | None = None,
    player_id: str | None = None,
    my_turn: bool = False,
    limit: int,
    cursor: str | None = None,
) -> tuple[Iterator[Result], str | None]:
    """A page of tables, newest first, and the cursor of the next if there is one."""
    name = listings.name(caller.platform, game, status)
    if caller.platform and player_id:
        own = listings.of_player(caller.platform, player_id)
        name = own.on_turn if my_turn else own.with_status(status) if status else own.all
    cursors = store.listing(name, cursor, limit + 1)
    spend(Cost.LISTING + Cost.LISTED_TABLE * len(cursors))
    page = (
        Result(snapshot, _viewer(snapshot.table, caller))
        for snapshot in store.load_readable(list(map(listings.table_id_in, cursors[:limit])))
        # A table may have changed since it was listed, and a player's listings filter by less.
        if name in listings.names_for(snapshot.table)
        and game in (None, snapshot.table.config.game)
        and status in (None, snapshot.table.status)
    )
    return page, cursors[limit - 1] if len(cursors) > limit else None


def _viewer(table: Table, caller: Caller) -> Viewer:
    if caller.player_id:
        seat = table.seat_of_player(caller.player_id)
        is_seated = seat is not None and table.seats[seat].token_digest
        return Viewer(Role.SEAT, seat=seat) if is_seated else SPECTATOR
    return host_of(table) if caller.platform else SPECTATOR
