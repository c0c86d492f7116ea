"""A player goes: by leaving, by being removed, or by being erased."""

from engine.fields import Seat
from service.tables import forfeits, ids, matching, play, seating
from service.tables.change import Change
from service.tables.events import BotSeated, Left, Renamed
from service.tables.model import SeatKind, Status, Table


def leave(change: Change, seat: Seat) -> None:
    table = change.table
    change.notify("seat.left", seat, version=table.version + 1)
    if table.status is Status.WAITING:
        _leave_the_waiting_room(change, seat)
        return
    vacate(table, seat)
    if table.is_over:
        change.add_version(Left(seat))
    else:
        state = table.seats[seat]
        state.may_return = bool(state.player_id) and not table.is_mid_upgrade
        forfeits.leave(change, seat, Left(seat), BotSeated(seat))


def vacate(table: Table, seat: Seat) -> None:
    """After the end no bot takes over, so that the record still says who played."""
    state = table.seats[seat]
    state.drop_tokens()
    state.has_left = True
    if not table.is_over:
        bot = table.config.new_bot()
        state.kind, state.level, state.reaction_ms = bot.kind, bot.level, bot.reaction_ms


def remove(change: Change, seat: Seat) -> None:
    """Whoever is removed finds no way back: by code, lobby or player's id."""
    table = change.table
    state = seating.require_seat(table, seat)
    player_id = state.player_id
    if is_waiting := table.status is Status.WAITING:
        change.old_join_code = table.join_code
        table.join_code = ids.new_join_code(ids.shard_of(table.id))
        table.config.listed = False
    if state.kind is SeatKind.OPEN and player_id:  # invited, and not yet here
        erase(change, player_id)
    elif state.may_return:
        change.add_version()
    else:
        seating.require_player(table, seat).is_reserved = False
        leave(change, seat)
    state.may_return = False
    if is_waiting and player_id and not table.is_mid_upgrade:
        table.removed_players = [*table.removed_players, player_id]


def erase(change: Change, player_id: str) -> None:
    table = change.table
    if player_id in table.removed_players:
        table.removed_players = [each for each in table.removed_players if each != player_id]
        change.add_version()
    for seat, state in enumerate(table.seats):
        if state.player_id == player_id:
            state.name = state.player_id = state.metadata = state.fixed_metadata = None
            state.is_reserved = state.may_return = False
            if state.token_digest:
                leave(change, seat)
            elif state.kept_for is not None and table.status is Status.WAITING:
                seating.fill_kept_seat(change, seat, table.config.new_bot())
            else:
                change.add_version(Renamed(seat))
            return


def _leave_the_waiting_room(change: Change, seat: Seat) -> None:
    table = change.table
    table.seats[seat] = seating.reopened(table.seats[seat])
    if table.config.is_quick_match and not table.rematch_of:
        matching.settle_bots(table)
    is_deserted = not table.seats_of(SeatKind.PLAYER)
    table.config.listed &= not is_deserted
    if is_deserted and table.config.is_quick_match and not table.rematch_of:
        play.abandon(change, Left(seat))  # so that whoever asks next waits for their own full time
    else:
        change.add_version(Left(seat))
