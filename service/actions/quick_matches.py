"""Quick match: seating strangers who ask for the same game at one table after another.

A pool is a key that names its waiting tables: one, unless some players must be kept apart. All its
tables lie in its shard, so that a table is made and named in one commit.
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
from service.limits import Cost, spend
from service.store.tables import TableStore
from service.tables import departures, ids, matching, play, seating
from service.tables.change import Change, Pool
from service.tables.model import SeatKind, SeatState, Status, Table, TableConfig, Wishes
from service.tables.snapshot import Snapshot

LONGEST_QUEUE_S = 15.0
SHORT_WAIT_MS = 60_000
TIME_TO_RETURN_MS = 10_000  # after a suspension, during which nobody could follow a table
MOST_WAITING_TABLES = 50  # in a pool. An older one is offered to nobody more.

_TERMS = ("turn_timeout_ms", "round_break_ms", "rematches", "keep_ms", "group", "metadata")

_locks: WeakValueDictionary[str, Semaphore] = WeakValueDictionary()


class MatchRequest(Struct, frozen=True):
    """One player's request for a match."""

    config: TableConfig
    players: int
    pool: str
    player: SeatState
    wishes: Wishes
    avoided: frozenset[str]
    who_has_gone: Callable[[Table], list[Seat]]

    def seat_at(self, table: Table) -> Seat | None:
        return table.seat_of_player(self.player.player_id) if self.player.player_id else None

    def fits(self, table: Table) -> bool:
        return matching.may_sit_at(table, self.player.player_id, self.avoided)


def quick_match(
    store: TableStore, request: MatchRequest, caller: Caller, key: IdempotencyKey, payer: str
) -> tuple[Result, Seat, str]:
    key = key.salted()
    player = replace(request.player, token_digest=digest(key.token("seat")))
    request = replace(request, config=lobby.config_for(store, request.config), player=player)
    pool = _pool_of(request, caller)
    with _one_at_a_time(pool):
        snapshot = _take_a_seat(store, pool, request, caller, key, payer)
    return lobby.seat_given(snapshot, key)


def _pool_of(request: MatchRequest, caller: Caller) -> str:
    """Defaults are left out of it, so that mid-upgrade older instances find the same one."""
    config, usual = request.config, TableConfig.for_quick_match(game=request.config.game)
    settled = to_builtins(play.settled_options(config, request.players))
    options = json.encode(without_old_rules(config.game, settled)).decode()
    terms = [
        json.encode([name, value], order="sorted").decode()
        for name in _TERMS
        if (value := getattr(config, name) or None) != (getattr(usual, name) or None)
    ]
    platform = caller.platform or ""
    return digest(platform, config.game, str(request.players), options, request.pool, *terms)


@retry_on_conflict
def _take_a_seat(
    store: TableStore,
    pool: str,
    request: MatchRequest,
    caller: Caller,
    key: IdempotencyKey,
    payer: str,
) -> Snapshot:
    # One lookup of the key is in the pool's shard, where it is part of the commit.
    lookups = [pool[:2] + key.digest[2:], key.digest] if key.digest else []

    def apply(change: Change, _: Viewer) -> None:
        table = change.table
        is_open = table.status is Status.WAITING and change.has_room_in_log
        if not is_open or not request.fits(table):
            raise NoSuchTable
        matching.shorten_wait(change, request.config.start_after_ms or 0)
        key.leave_receipt(change, _sit_down(change, request))
        change.lookup_digests = lookups

    # The pool is read first, so that a repeat which gets in between can only sit at these tables.
    named = store.find_by_pool(pool)
    for lookup in lookups:
        if earlier := lobby.find_repeat(store, key, lookup):
            return earlier
    spend(Cost.LISTED_TABLE * len(named))
    found = list(store.load_readable(named))
    if any(each.now - end < TIME_TO_RETURN_MS for each in found for _, end in each.suspensions):
        request = replace(request, who_has_gone=lambda _: [])
    waiting = [each.table for each in found if each.table.status is Status.WAITING]
    for table in sorted(waiting, key=lambda table: request.seat_at(table) is None):
        if request.fits(table) or request.seat_at(table) is not None:
            with suppress(NoSuchTable):
                transact(store, table.id, None, partial(_make_room, request))
                return transact(store, table.id, None, apply, key=key).snapshot

    change = _open_table(store, ids.shard_of(pool), request, caller, payer)
    key.leave_receipt(change)
    table_ids = [*(table.id for table in waiting), change.table.id]
    # An older instance reads the name of one table only.
    most = 1 if store.is_mid_upgrade() else MOST_WAITING_TABLES
    change.lookup_digests, change.pool = lookups, Pool(pool, named, table_ids[-most:])
    store.commit(change)
    return Snapshot.of(change)


def _open_table(
    store: TableStore, shard: int, request: MatchRequest, caller: Caller, payer: str
) -> Change:
    change = seating.open_table(
        replace(request.config),
        [replace(request.player), *(SeatState(SeatKind.OPEN) for _ in range(request.players - 1))],
        shard=shard,
        now=store.now(shard),
        host_digest=secrets.token_hex(16),  # of no token
        spectator_digest=secrets.token_hex(16),
        platform=caller.platform,
        payer=payer,
    )
    change.table.seats[0].wishes = _wishes_at(change.table, request)
    matching.settle_bots(change.table)
    change.notify("seat.joined", 0)
    return change


def _sit_down(change: Change, request: MatchRequest) -> Seat:
    """Whoever asks again keeps their seat, with their new wishes."""
    table, wishes = change.table, _wishes_at(change.table, request)
    if (own := request.seat_at(table)) is None:
        matching.settle_bots(table, wishes or Wishes())  # now, since the game may start
    else:
        table.seats[own].wishes = wishes
        matching.settle_bots(table)
    return seating.join(change, replace(request.player, wishes=wishes))


def _wishes_at(table: Table, request: MatchRequest) -> Wishes | None:
    wishes = replace(request.wishes, avoided=matching.digests_of(request.avoided, table))
    return None if wishes == Wishes() else wishes


def _make_room(request: MatchRequest, change: Change, _: Viewer) -> None:
    """Unseat whoever has gone, and a player who now asks to avoid someone at their own table."""
    table, own = change.table, request.seat_at(change.table)
    if table.status is not Status.WAITING:
        return
    # Where the wait is short, whoever stopped following it will not be back for the game.
    is_short = (table.config.start_after_ms or 0) <= SHORT_WAIT_MS
    for seat in request.who_has_gone(table) if is_short else ():
        if seat != own:
            departures.leave(change, seat)
    if own is not None and not request.fits(table):
        departures.leave(change, own)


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
