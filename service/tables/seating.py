"""Who sits where: opening a table, taking a seat, and a seat's name and tokens."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from engine.bots.strategy import Level
from engine.fields import Instant, Seat
from engine.match import random_seed
from engine.migrations import FORMAT
from service.errors import ApiError, Code, invalid
from service.tables import ids, play, timers
from service.tables.change import Change
from service.tables.events import (
    BotSeated,
    Joined,
    Opened,
    Renamed,
    SeatDropped,
    TokenAdded,
    TokenReplaced,
)
from service.tables.model import SeatKind, SeatState, Status, Table, TableConfig

MOST_TOKENS_PER_SEAT = 5


def open_table(
    config: TableConfig,
    seats: list[SeatState],
    *,
    shard: int,
    now: Instant,
    host_digest: str,
    spectator_digest: str,
    platform: str | None,
    payer: str = "",
    rematch_of: str | None = None,
    seed: str | None = None,
    stacked_deck: Sequence[str] = (),
) -> Change:
    table = Table(
        format=FORMAT,
        id=ids.new_table_id(shard),
        config=config,
        seats=seats,
        host_digest=host_digest,
        spectator_digest=spectator_digest,
        platform=platform,
        payer=payer,
        join_code=ids.new_join_code(shard),
        seed=random_seed() if seed is None else seed,
        stacked_deck=list(stacked_deck),
        rigged=seed is not None or bool(stacked_deck),
        created_at=now,
        rematch_of=rematch_of,
    )
    change = Change(table, now)
    if table.seats_of(SeatKind.OPEN):
        play.deal(table, now)  # so that bad options are refused now, not when the last player joins
        change.add_version(Opened())
    else:
        play.start(change)
    return change


def join(change: Change, player: SeatState, wanted: Seat | None = None) -> Seat:
    """Give a player their own seat if they have one, else the wanted or the lowest free one."""
    table = change.table
    if player.player_id and (left := table.seat_left_by(player.player_id)) is not None:
        _require_may_return(change, left)
        table.seats[left].token_digest = player.token_digest
        take_back(change, left)
        return left
    seat = _seat_for(table, player.player_id, wanted)
    if table.seats[seat].token_digest:
        assert player.token_digest
        add_token(change, seat, player.token_digest, makes_room=True)
        return seat
    change.require_room_in_log()
    invited = table.seats[seat]
    # The creator's entries win, since a platform trusts them to say who sits here.
    fixed = invited.fixed_metadata or {**(invited.metadata or {})}
    metadata = _without_barred({**(player.metadata or {}), **fixed})
    name = player.name or invited.name
    # What a seat holds for one player is theirs, and must not pass to a successor.
    for_all = None if invited.player_id else fixed
    player = replace(player, name=name, metadata=metadata, fixed_metadata=for_all)
    player.is_reserved, player.from_seat = invited.is_reserved, invited.kept_for
    player.was_named_while_open = invited.name is not None
    (sit if invited.kept_for is None else fill_kept_seat)(change, seat, player)
    return seat


def _require_may_return(change: Change, seat: Seat) -> None:
    table = change.table
    if table.is_over:
        raise _is_over()
    if seat in table.forfeited or not table.seats[seat].may_return:
        detail = "This player has forfeited or was removed, so a bot keeps their seat."
        raise ApiError(Code.TABLE_FULL, detail)
    change.require_room_in_log()


def take_back(change: Change, seat: Seat) -> None:
    """A player who has left takes over from their bot."""
    table = change.table
    state = table.seats[seat]
    state.kind, state.level, state.reaction_ms, state.timeouts = SeatKind.PLAYER, None, None, 0
    state.has_left, state.may_return, state.has_returned = False, False, True
    table.bot_timers = [timer for timer in table.bot_timers if timer.seat != seat]
    timers.update(table, change.play_time)
    change.add_version(Joined(seat))
    change.notify("seat.joined", seat)
    if seat in table.waiting_for():
        change.notify("seat.turn", seat)


def _is_over() -> ApiError:
    return ApiError(Code.TABLE_FULL, "This table is over, and seats nobody any more.")


def _seat_for(table: Table, player_id: str | None, wanted: Seat | None) -> Seat:
    if player_id in table.removed_players:
        raise ApiError(Code.FORBIDDEN, "The host has removed this player from this table.")
    own = table.seat_of_player(player_id) if player_id else None
    if own is not None and (table.seats[own].token_digest or table.status is Status.WAITING):
        return own
    if table.is_over:
        raise _is_over()
    if wanted is not None and wanted >= len(table.seats):
        raise invalid(("seat", f"This table's seats run from 0 to {len(table.seats) - 1}."))
    for seat, state in enumerate(table.seats):
        if state.is_free and wanted in (None, seat) and table.status is Status.WAITING:
            return seat
    if wanted is None or table.status is not Status.WAITING:
        raise ApiError(Code.TABLE_FULL, "Every seat at this table is taken.")
    raise ApiError(Code.TABLE_FULL, f"Seat {wanted} is taken. Leave `seat` out to get any other.")


def reopened(state: SeatState) -> SeatState:
    if state.is_reserved:
        seat = SeatState(SeatKind.OPEN, state.name, metadata=state.metadata, is_reserved=True)
        return replace(seat, player_id=state.player_id)
    fixed = state.fixed_metadata
    if fixed is None and state.player_id:
        return SeatState(SeatKind.OPEN)  # not even a key may stay, where no erasure would find it
    if fixed is None:
        # The creator seated this player, so its entries fit no successor, who must not forge them.
        fixed = dict.fromkeys(state.metadata or ())
    return SeatState(SeatKind.OPEN, metadata=_without_barred(fixed), fixed_metadata=fixed)


def _without_barred(entries: Mapping[str, str | None]) -> dict[str, str] | None:
    return {key: value for key, value in entries.items() if value is not None} or None


def sit(change: Change, seat: Seat, state: SeatState) -> None:
    table = change.table
    table.seats[seat] = state
    if state.kind is SeatKind.PLAYER:
        table.has_joins = table.config.competitive
        change.notify("seat.joined", seat, version=table.version + 1)
    event = Joined(seat) if state.kind is SeatKind.PLAYER else BotSeated(seat)
    if table.seats_of(SeatKind.OPEN):
        change.add_version(event)
    else:
        play.start(change, event)


def fill_kept_seat(change: Change, seat: Seat, state: SeatState) -> None:
    sit(change, seat, state)
    table = change.table
    # A seat that was claimed and left again is open, and must not keep the others waiting.
    all_have_answered = all(state.kept_for is None for state in table.seats)
    if table.status is Status.WAITING and all_have_answered and table.seats_of(SeatKind.PLAYER):
        start_early(change, fill_with_bots=True)


def start_early(change: Change, *, fill_with_bots: bool, level: Level | None = None) -> None:
    table = change.table
    open_seats = table.seats_of(SeatKind.OPEN)
    if fill_with_bots:
        for seat in open_seats:
            table.seats[seat] = table.config.new_bot(level)
        play.start(change, *map(BotSeated, open_seats))
    else:
        table.seats = [state for state in table.seats if state.kind is not SeatKind.OPEN]
        if (dealer := table.config.options.get("dealer")) is not None:
            # The deal stays with its seat or, if that is dropped, goes to the one on its right.
            dealer -= sum(seat <= dealer for seat in open_seats)
            table.config.options["dealer"] = dealer % max(len(table.seats), 1)
        play.start(change, *map(SeatDropped, reversed(open_seats)))


def rename(change: Change, seat: Seat, name: str | None) -> None:
    state = require_seat(change.table, seat)
    if state.name != name:
        change.require_room_in_log()
        state.name = name
        change.add_version(Renamed(seat))


def replace_token(change: Change, seat: Seat, token_digest: str) -> None:
    change.require_room_in_log()
    state = change.table.seats[seat]
    state.drop_tokens()
    state.token_digest = token_digest
    change.add_version(TokenReplaced(seat))


def add_token(change: Change, seat: Seat, token_digest: str, *, makes_room: bool = False) -> None:
    """With `makes_room`, the oldest of the seat's further tokens dies if there are too many."""
    change.require_room_in_log()
    state = change.table.seats[seat]
    if len(state.token_digests) == MOST_TOKENS_PER_SEAT:
        if not makes_room:
            detail = f"A seat has at most {MOST_TOKENS_PER_SEAT} tokens. Replace them with one."
            raise ApiError(Code.LIMIT_REACHED, detail)
        del state.more_digests[0]
    state.more_digests = [*state.more_digests, token_digest]
    change.add_version(TokenAdded(seat))


def require_player(table: Table, seat: Seat) -> SeatState:
    state = require_seat(table, seat)
    if state.token_digest is None:
        raise invalid(("seat", "No player sits there."))
    return state


def require_seat(table: Table, seat: Seat) -> SeatState:
    if seat >= len(table.seats):
        raise ApiError(Code.NOT_FOUND, f"This table's seats run from 0 to {len(table.seats) - 1}.")
    return table.seats[seat]
