"""Which listings a table is in. There is one for each filter, so that no page needs a scan."""

import re
from hashlib import sha256
from typing import NamedTuple

from engine.fields import Instant, Seat
from service.tables.model import Status, Table

CURSOR = re.compile(r"^[0-9a-f]{12}-[0-9a-f]{24}$")


def name(audience: str | None, game: str | None, status: Status | None) -> str:
    """The tables of a platform or of a group or, with neither, the public lobby."""
    if audience is None and status == Status.WAITING:
        status = None  # every table in the lobby is waiting
    return f"{audience or '-'}:{game or '-'}:{status or '-'}"


def of_group(platform: str, group: str) -> str:
    return f"group:{_digest(platform, group)}"


def of_player(platform: str, player_id: str) -> "PlayerListings":
    return PlayerListings(f"player:{_digest(platform, player_id)}")


def _digest(platform: str, text: str) -> str:
    return sha256(f"{platform}\0{text}".encode()).hexdigest()[:24]


class PlayerListings(NamedTuple):
    all: str

    @property
    def on_turn(self) -> str:
        return f"{self.all}:turn"

    @property
    def history(self) -> str:
        """Every table that has ever known the player, whose unsent webhooks may name them."""
        return f"{self.all}:history"

    def with_status(self, status: Status) -> str:
        return f"{self.all}:{status}"


def names_for(table: Table) -> frozenset[str]:
    config, platform = table.config, table.platform
    in_lobby = config.listed and config.join == "code" and not table.is_over
    in_lobby = in_lobby and any(seat.is_free for seat in table.seats)
    audiences: list[str | None] = [None] if in_lobby else []
    if platform:
        audiences += [platform, of_group(platform, config.group)] if config.group else [platform]
    if not audiences:
        return frozenset()
    names = [
        name(audience, game, status)
        for audience in audiences
        for game in (None, config.game)
        for status in (None, table.status)
    ]
    players = players_at(table)
    waiting_for = table.waiting_for() if players else []
    for seat, own in players:
        names += (own.all, own.with_status(table.status))
        if seat in waiting_for and seat not in table.forfeited:
            names.append(own.on_turn)
    return frozenset(names)


def players_at(table: Table) -> list[tuple[Seat, PlayerListings]]:
    """Those who sit at the table, or for whom a seat is reserved."""
    return [
        (seat, of_player(table.platform, state.player_id))
        for seat, state in enumerate(table.seats)
        if table.platform and state.player_id and not state.has_left
    ]


def cursor_of(table: Table) -> str:
    """What stands for a table in a listing. It sorts by age."""
    return f"{cursor_at(table.created_at)}-{table.id}"


def cursor_at(created_at: Instant) -> str:
    """It sorts after every older table's, and before all others."""
    return f"{created_at:012x}"


def table_id_in(cursor: str) -> str:
    return cursor.partition("-")[2]
