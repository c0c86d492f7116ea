"""Quick match: seating strangers who ask for the same game at one table after another.

A pool is a key that names its waiting table. All its tables lie in its shard, so that a table is
made and named in one commit.
"""

import secrets
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary

from gevent.lock import Semaphore
from msgspec import Struct, json, to_builtins
from msgspec.structs import replace

from engine.fields import Seat
from engine.migrations import without_old_rules
from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller, Viewer
from service.access.tokens import digest
from service.actions import lobby
from service.actions.transaction import Result, retry_on_conflict, transact
from service.errors import ApiError, Code, NoSuchTable
from service.store.tables import TableStore
from service.tables import departures, ids, play, seating
from service.tables.change import Change, Pool
from service.tables.model import SeatKind, SeatState, Status, Table, TableConfig
from service.tables.snapshot import Snapshot

LONGEST_QUEUE_S = 15.0
SHORT_WAIT_MS = 60_000

_locks: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()


class Wish(Struct, frozen=True):
    config: TableConfig
    players: int
    pool: str
    player: SeatState
    who_has_gone: Callable[[Table], list[Seat]]


def quick_match(
    store: TableStore, wish: Wish, caller: Caller, key: IdempotencyKey, payer: str
) -> tuple[Result, Seat, str]:
    wish = replace(wish, config=lobby.config_for(store, wish.config))
    settled = to_builtins(play.settled_options(wish.config, wish.players))
    # Mid-upgrade, older instances must find the same pool.
    options = json.encode(without_old_rules(wish.config.game, settled)).decode()
    pool = digest(caller.platform or "", wish.config.game, str(wish.players), options, wish.pool)
    key = key.salted()
    with _one_at_a_time(pool):
        snapshot = _take_a_seat(store, pool, wish, caller, key, payer)
    return lobby.seat_given(snapshot, key)


@retry_on_conflict
def _take_a_seat(
    store: TableStore, pool: str, wish: Wish, caller: Caller, key: IdempotencyKey, payer: str
) -> Snapshot:
    player = replace(wish.player, token_digest=digest(key.token("seat")))
    # One lookup of the key is in the pool's shard, where it is part of the commit.
    lookups = [pool[:2] + key.digest[2:], key.digest] if key.digest else []

    def apply(change: Change, _: Viewer) -> None:
        table = change.table
        is_open = table.status is Status.WAITING and change.has_room_in_log
        if not is_open or player.player_id in table.removed_players:
            raise NoSuchTable
        seating.shorten_wait(change, wish.config.start_after_ms or 0)
        key.leave_receipt(change, seating.join(change, player))
        change.lookup_digests = lookups

    # The pool is read first, so that a repeat which gets in between can only sit at this table.
    waiting = store.find_by_pool(pool)
    for lookup in lookups:
        if earlier := lobby.find_repeat(store, key, lookup):
            return earlier
    if waiting:
        with suppress(NoSuchTable):
            transact(store, waiting, None, partial(_unseat_the_gone, wish))
            return transact(store, waiting, None, apply, key=key).snapshot

    shard = ids.shard_of(pool)
    change = seating.open_table(
        replace(wish.config),
        [player, *(SeatState(SeatKind.OPEN) for _ in range(wish.players - 1))],
        shard=shard,
        now=store.now(shard),
        host_digest=secrets.token_hex(16),  # of no token
        spectator_digest=secrets.token_hex(16),
        platform=caller.platform,
        payer=payer,
    )
    change.notify("seat.joined", 0)
    key.leave_receipt(change)
    change.lookup_digests, change.pool = lookups, Pool(pool, waiting or "")
    store.commit(change)
    return Snapshot.of(change)


def _unseat_the_gone(wish: Wish, change: Change, _: Viewer) -> None:
    """Where the wait is short, whoever stopped following it will not be back for the game."""
    table = change.table
    if table.status is Status.WAITING and (table.config.start_after_ms or 0) <= SHORT_WAIT_MS:
        for seat in wish.who_has_gone(table):
            if not wish.player.player_id or table.seats[seat].player_id != wish.player.player_id:
                departures.leave(change, seat)


@contextmanager
def _one_at_a_time(pool: str) -> Iterator[None]:
    """On this worker. Otherwise all who ask at once would lose their commits to one another."""
    lock = _locks.setdefault(pool, Semaphore())
    if not lock.acquire(timeout=LONGEST_QUEUE_S):
        raise ApiError(Code.UNAVAILABLE, "Too many are asking at once. Try again.")
    try:
        yield
    finally:
        lock.release()
