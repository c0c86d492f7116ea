"""The table at which a rematch is played."""

from msgspec.structs import replace

from engine.fields import Instant, Seat
from service.tables import ids, seating
from service.tables.change import Change
from service.tables.model import QUICK_MATCH_WAIT_MS, SeatKind, SeatState, Table, TableConfig


def open_follow_up(old: Table, now: Instant) -> Change:
    """The same config and bots, with each player's seat kept for them."""
    return seating.open_table(
        _next_config(old),
        [_next_seat(old, seat) for seat in range(len(old.seats))],
        shard=ids.shard_of(old.id),
        now=now,
        host_digest=old.host_digest,
        spectator_digest=old.spectator_digest,
        platform=old.platform,
        payer=old.payer,
        rematch_of=old.id,
    )


def seat_kept_for(table: Table, old_seat: Seat) -> Seat | None:
    seats = enumerate(table.seats)
    return None if table.is_over else next((n for n, s in seats if s.kept_for == old_seat), None)


def _next_config(old: Table) -> TableConfig:
    options = dict(old.config.options)
    if old.config.rematches == "rotate":
        seats = len(old.seats)
        options["dealer"] = (options.get("dealer", seats - 1) + 1) % seats
    config = replace(old.config, options=options)
    if config.is_quick_match:  # its wait was one stranger's wish
        config.start_after_ms = QUICK_MATCH_WAIT_MS
    return config


def _next_seat(old: Table, seat: Seat) -> SeatState:
    state = old.seats[seat]
    if state.has_left:
        return old.config.new_bot()
    if state.kind is not SeatKind.PLAYER:
        return replace(state, kept_for=None)
    kept = SeatState(SeatKind.OPEN, state.name, player_id=state.player_id, kept_for=seat)
    # Such a player can also come by the join code, and then brings nothing from the old table.
    return replace(kept, metadata=state.metadata) if state.player_id else kept
