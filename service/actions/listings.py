"""Listing tables: the public lobby, a platform's own, or one of its players'."""

from collections.abc import Iterator

from msgspec import Struct

from engine.fields import Instant
from service.access.roles import SPECTATOR, Caller, Role, Viewer, host_of
from service.actions.transaction import Result
from service.limits import Cost, spend
from service.store.tables import TableStore
from service.tables import listings
from service.tables.model import Status, Table


class Filter(Struct, frozen=True):
    game: str | None = None
    status: Status | None = None
    group: str | None = None
    updated_before: Instant | None = None
    player_id: str | None = None
    my_turn: bool = False
    include_left: bool = False

    def listing(self, platform: str | None) -> str:
        """The narrowest listing that has every table that passes."""
        if platform and self.player_id:
            own = listings.of_player(platform, self.player_id)
            if self.my_turn:
                return own.on_turn
            if self.include_left:
                return own.history
            return own.with_status(self.status) if self.status else own.all
        audience = listings.of_group(platform, self.group) if platform and self.group else platform
        return listings.name(audience, self.game, self.status)

    def passes(self, table: Table, listing: str) -> bool:
        """A table may have changed since it was listed, and a listing may filter by less."""
        if self.include_left and not self.my_turn:
            is_listed = any(state.player_id == self.player_id for state in table.seats)
        else:
            is_listed = listing in listings.names_for(table)
        return (
            is_listed
            and self.game in (None, table.config.game)
            and self.status in (None, table.status)
            and self.group in (None, table.config.group)
            and (self.updated_before is None or table.updated_at < self.updated_before)
        )


def list_tables(
    store: TableStore, caller: Caller, wanted: Filter, limit: int, cursor: str | None
) -> tuple[Iterator[Result], str | None]:
    """A page of tables, newest first, and the cursor of the next if there is one."""
    name = wanted.listing(caller.platform)
    if cursor is None and wanted.updated_before is not None:
        cursor = listings.cursor_at(wanted.updated_before)  # no younger table can pass
    cursors = store.listing(name, cursor, limit + 1)
    spend(Cost.LISTING + Cost.LISTED_TABLE * len(cursors))
    page = (
        Result(snapshot, _viewer(snapshot.table, caller))
        for snapshot in store.load_readable(list(map(listings.table_id_in, cursors[:limit])))
        if wanted.passes(snapshot.table, name)
    )
    return page, cursors[limit - 1] if len(cursors) > limit else None


def _viewer(table: Table, caller: Caller) -> Viewer:
    if caller.player_id:
        seat = table.seat_of_player(caller.player_id)
        is_seated = seat is not None and table.seats[seat].token_digest
        return Viewer(Role.SEAT, seat=seat) if is_seated else SPECTATOR
    return host_of(table) if caller.platform else SPECTATOR
