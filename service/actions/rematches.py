"""The rematch. A table and its follow-up share a shard, so they commit together."""

from contextlib import suppress

from msgspec.structs import replace

from engine.fields import Seat
from service.access import permissions, tokens
from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller, Viewer, holder_of
from service.actions.transaction import Result, transact
from service.errors import ApiError, Code, NoSuchTable
from service.store.platforms import Platforms
from service.store.tables import TableStore
from service.tables import follow_ups, seating
from service.tables.change import Change
from service.tables.events import RematchClaimed
from service.tables.model import Rematch, SeatKind, Table
from service.tables.snapshot import Snapshot


def claim(
    store: TableStore, platforms: Platforms, table_id: str, caller: Caller, key: IdempotencyKey
) -> tuple[Result, Seat, str]:
    """The follow-up table as the player sees it, their seat there and their token."""

    def apply(change: Change, viewer: Viewer) -> None:
        permissions.require_may_rematch(change.table, caller, viewer.own_seat)
        if not (rematch := change.table.rematch):
            _require_may_create(platforms, change.table)
        if rematch and viewer.own_seat in rematch.claimed:
            store.wait_for_replicas(table_id, change.parent_id)
        else:
            _take_kept_seat(store, change, viewer.own_seat, caller)

    old, old_viewer, _ = transact(store, table_id, caller, apply, key=key)
    assert old.table.rematch
    token = _token_at(old.table.rematch, caller)
    follow_up = _admit_device(store, old.table.rematch, old_viewer.own_seat, tokens.digest(token))
    viewer = holder_of(follow_up.table, tokens.digest(token))
    if viewer is None:
        raise _seat_is_gone()
    return Result(follow_up, viewer), viewer.own_seat, token


def _require_may_create(platforms: Platforms, old: Table) -> None:
    """A rematch is a new table, so it needs what a new table of the same owner would."""
    if platforms.named(old.platform) is None and (old.platform or platforms.any_exists()):
        detail = "Whoever created this table can no longer create one here, so it has no rematch."
        raise ApiError(Code.FORBIDDEN, detail)


def _admit_device(store: TableStore, rematch: Rematch, old_seat: Seat, digest: str) -> Snapshot:
    """If another of the player's devices has claimed the seat, this one gets a token there too."""

    def apply(change: Change, _: Viewer) -> None:
        for seat, state in enumerate(change.table.seats):
            if state.from_seat == old_seat and digest not in state.token_digests:
                seating.add_token(change, seat, digest, makes_room=True)

    try:
        return transact(store, rematch.table_id, None, apply).snapshot
    except NoSuchTable:
        raise _seat_is_gone() from None


def give_up_kept_seat(store: TableStore, change: Change, old_seat: Seat) -> None:
    """A player who leaves can never claim their seat, so a bot takes it and nobody waits."""
    if rematch := change.table.rematch:
        with suppress(NoSuchTable):
            follow_up = store.load(rematch.table_id).begin_change()
            if (seat := follow_ups.seat_kept_for(follow_up.table, old_seat)) is not None:
                seating.fill_kept_seat(follow_up, seat, follow_up.table.config.new_bot())
                change.follow_up = follow_up


def _take_kept_seat(store: TableStore, change: Change, old_seat: Seat, caller: Caller) -> None:
    old = change.table
    if not old.is_over:
        raise ApiError(Code.GAME_NOT_OVER, "Finish this game before you ask for another.")
    if old.rematch:
        change.follow_up = _load_follow_up(store, old.rematch).begin_change()
    else:
        change.follow_up = follow_ups.open_follow_up(old, change.now)
        old.rematch = Rematch(change.follow_up.table.id, claimed=[])

    new = change.follow_up.table
    if (seat := follow_ups.seat_kept_for(new, old_seat)) is not None:
        player = replace(new.seats[seat], kind=SeatKind.PLAYER, kept_for=None, from_seat=old_seat)
        player.metadata = old.seats[old_seat].metadata
        player.token_digest = tokens.digest(_token_at(old.rematch, caller))
        player.was_named_while_open = player.name is not None
        seating.fill_kept_seat(change.follow_up, seat, player)
    elif any(state.from_seat == old_seat for state in new.seats):
        change.follow_up = None  # the player has come there already, by its join code
    else:
        raise _seat_is_gone()
    old.rematch.claimed = sorted([*old.rematch.claimed, old_seat])
    change.add_version(RematchClaimed(old_seat, old.rematch.table_id))
    change.notify("rematch.requested", old_seat)


def _load_follow_up(store: TableStore, rematch: Rematch) -> Snapshot:
    try:
        return store.load(rematch.table_id)
    except NoSuchTable:
        raise _seat_is_gone() from None


def _token_at(rematch: Rematch, caller: Caller) -> str:
    # Derived from the old token, so that asking again gives the same one, with or without a key.
    return tokens.derive(caller.secret, rematch.table_id, "seat")


def _seat_is_gone() -> ApiError:
    return ApiError(Code.TABLE_FULL, "Your seat at the follow-up table is no longer kept for you.")
