"""Actions on a table: create, join and delete."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from engine.fields import Seat
from engine.migrations import with_old_rules
from service.access import permissions
from service.access.idempotency import IdempotencyKey
from service.access.roles import SPECTATOR, Caller, Viewer, authorize, holder_of
from service.access.tokens import digest
from service.actions.transaction import Result, retry_on_conflict, transact
from service.errors import ApiError, Code, NoSuchTable
from service.store.tables import TableStore
from service.tables import ids, seating
from service.tables.change import Change
from service.tables.model import SeatKind, SeatState, TableConfig
from service.tables.snapshot import Snapshot


class NewTable(Struct, frozen=True):
    """A table that someone asks for. The names in JSON are those that receipts have stored."""

    config: TableConfig = field(name="terms")
    seats: list[SeatState] = field(name="chairs")
    seed: str | None = None
    stacked_deck: Sequence[str] = ()


class Tokens(NamedTuple):
    host: str
    spectator: str
    seats: dict[Seat, str]


@retry_on_conflict
def create(
    store: TableStore, new: NewTable, caller: Caller, key: IdempotencyKey, payer: str
) -> tuple[Snapshot, Tokens]:
    key = key.salted()
    earlier = find_repeat(store, key, key.digest)
    receipt = earlier.receipt if earlier else None
    players = [seat for seat, state in enumerate(new.seats) if state.kind is SeatKind.PLAYER]
    of_seats = {seat: key.token(f"seat {seat}", receipt) for seat in players}
    tokens = Tokens(key.token("host", receipt), key.token("spectator", receipt), of_seats)
    if earlier:
        return earlier, tokens

    # The table goes into the shard of its key's lookup, or two instances could both make one.
    shard = ids.shard_of(key.digest) if key.digest else ids.random_shard()
    change = seating.open_table(
        config_for(store, new.config),
        [
            replace(state, token_digest=digest(of_seats[seat]) if seat in players else None)
            for seat, state in enumerate(new.seats)
        ],
        shard=shard,
        now=store.now(shard),
        host_digest=digest(tokens.host),
        spectator_digest=digest(tokens.spectator),
        platform=caller.platform,
        payer=payer,
        seed=new.seed,
        stacked_deck=new.stacked_deck,
    )
    key.leave_receipt(change)
    change.lookup_digests = [key.digest] if key.digest else []
    store.commit(change)
    return Snapshot.of(change), tokens


def config_for(store: TableStore, config: TableConfig) -> TableConfig:
    """Mid-upgrade a new table plays by the old rules, since an older instance may referee it."""
    if store.is_mid_upgrade():
        return replace(config, options=with_old_rules(config.game, config.options))
    return config


def join(
    store: TableStore,
    code: str,
    caller: Caller,
    player: SeatState,
    wanted: Seat | None,
    key: IdempotencyKey,
    count_code: Callable[[bool], None],
) -> tuple[Result, Seat, str]:
    key = key.salted()
    player = replace(player, token_digest=digest(key.token("seat")))

    def apply(change: Change, _: Viewer) -> None:
        table = change.table
        # A player's id means something only at their own platform's tables.
        is_foreign = table.platform != caller.platform and (table.platform or player.player_id)
        if table.join_code != code or (caller.platform and is_foreign):
            raise NoSuchTable  # as for any wrong code, since a key's guesses are not limited
        permissions.require_may_join(table, caller)
        key.leave_receipt(change, seating.join(change, player, wanted))
        change.lookup_digests = [key.digest] if key.digest else []

    if earlier := find_repeat(store, key, key.digest):
        return seat_given(earlier, key)
    table_id = store.find_by_join_code(code)
    count_code(table_id is not None)
    with suppress(NoSuchTable):
        return seat_given(transact(store, table_id or "", None, apply, key=key).snapshot, key)
    raise ApiError(Code.NOT_FOUND, "No table has this join code. Check it with whoever sent it.")


def seat_given(snapshot: Snapshot, key: IdempotencyKey) -> tuple[Result, Seat, str]:
    """The table as a new player sees it, their seat and their token."""
    token = key.token("seat", snapshot.receipt)
    if viewer := holder_of(snapshot.table, digest(token)):
        return Result(snapshot, viewer), viewer.own_seat, token
    # The token of a repeat has died since, and must not show its successor's hand.
    assert snapshot.receipt
    return Result(snapshot, SPECTATOR), snapshot.receipt.seat, token


@retry_on_conflict
def delete(store: TableStore, table_id: str, caller: Caller) -> None:
    # No timer is run first, so that even a table whose game is stuck can be deleted.
    snapshot = store.load(table_id)
    authorize(snapshot.table, caller, snapshot.now)
    permissions.require_may_take_away(snapshot.table, caller)
    only_at = snapshot.commit_id.encode() if snapshot.table.config.competitive else None
    store.delete(table_id, only_at=only_at)  # a competitive game may have begun in the meantime


@retry_on_conflict
def find_repeat(store: TableStore, key: IdempotencyKey, lookup_digest: str) -> Snapshot | None:
    """A request that names no table finds the one of its first time by its key."""
    if table_id := store.find_by_idempotency_key(lookup_digest):
        with suppress(NoSuchTable):
            snapshot = store.load(table_id, key_digest=key.digest)
            if key.earlier_receipt(snapshot):
                store.wait_for_replicas(table_id, snapshot.commit_id)
                return snapshot
    return None
