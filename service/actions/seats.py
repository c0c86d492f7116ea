"""Actions on who sits in a seat: leave, remove, rename, give a token, and erase a player."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from functools import partial
from time import monotonic

from engine.fields import Seat
from service import limits, pacing
from service.access import permissions
from service.access.idempotency import IdempotencyKey
from service.access.roles import SPECTATOR, Caller, Viewer
from service.access.tokens import digest
from service.actions import rematches
from service.actions.transaction import Result, transact
from service.errors import ApiError, Code, NoSuchTable
from service.store.tables import TableStore
from service.tables import departures, listings, seating, webhooks
from service.tables.change import Change
from service.tables.renaming import Renaming

MOST_REMATCHES_RENAMED = 50  # in a row
LONGEST_ERASURE_S = 20  # of one request, which a proxy may cut off after 30


def leave(store: TableStore, table_id: str, caller: Caller, key: IdempotencyKey) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        permissions.require_may_leave(change.table, caller, viewer.own_seat)
        departures.leave(change, viewer.own_seat)
        rematches.give_up_kept_seat(store, change, viewer.own_seat)

    return Result(transact(store, table_id, caller, apply, key=key).snapshot, SPECTATOR)


def remove(
    store: TableStore, table_id: str, caller: Caller, seat: Seat, key: IdempotencyKey
) -> None:
    def apply(change: Change, _: Viewer) -> None:
        permissions.require_may_take_away(change.table, caller)
        departures.remove(change, seat)
        rematches.give_up_kept_seat(store, change, seat)

    transact(store, table_id, caller, apply, key=key)


def rename(
    store: TableStore, table_id: str, caller: Caller, seat: Seat, name: str, key: IdempotencyKey
) -> Result:
    def apply(change: Change, _: Viewer) -> None:
        old, new = seating.require_seat(change.table, seat).name, name or None
        seating.rename(change, seat, new)
        if old is not None and old != new:
            _rename_copies(store, change, Renaming(seat, len(change.table.seats), old, new))

    return transact(store, table_id, caller, apply, key=key)


def _rename_copies(store: TableStore, change: Change, renaming: Renaming) -> None:
    """In the rematches that have followed, which commit with this change, and in all webhooks.

    The webhooks are rewritten first. Any that is added meanwhile makes the commit start again.
    """
    rewrite = partial(webhooks.with_new_name, renaming=renaming)
    store.rewrite_webhooks(change.table.id, rewrite)
    table, last_change = change.table, change
    for _ in range(MOST_REMATCHES_RENAMED):
        if table.rematch is None:
            return
        store.rewrite_webhooks(table.rematch.table_id, rewrite)
        try:
            follow_up = store.load(table.rematch.table_id).begin_change()
        except NoSuchTable:
            return
        table = follow_up.table
        for seat in renaming.seats_among([state.name for state in table.seats]):
            seating.rename(follow_up, seat, renaming.new)
        if follow_up.entries:
            last_change.follow_up = follow_up
            last_change = follow_up


def issue_token(
    store: TableStore,
    table_id: str,
    caller: Caller,
    seat: Seat,
    key: IdempotencyKey,
    *,
    keep_others: bool,
) -> str:
    key = key.salted()

    def apply(change: Change, _: Viewer) -> None:
        table, token_digest = change.table, digest(key.token("seat"))
        state = seating.require_player(table, seat)
        permissions.require_may_issue_token(table, caller, seat)
        # The old tokens of a competitive game that is over are how its player gets the result.
        is_spare = table.config.competitive and table.is_over and not caller.platform
        give = seating.add_token if keep_others or is_spare else seating.replace_token
        give(change, seat, token_digest)
        if is_spare:
            state.host_made_digests.append(token_digest)

    result = transact(store, table_id, caller, apply, key=key)
    return key.token("seat", result.snapshot.receipt)


def erase_player(store: TableStore, platform: str, player_id: str) -> None:
    """Each table is done in a commit of its own, so a request that fails can simply come again."""

    def apply(change: Change, _: Viewer) -> None:
        departures.erase(change, player_id)

    theirs = listings.of_player(platform, player_id)
    failures: dict[str, ApiError] = {}  # one table that cannot be read must not shield the rest
    give_up_at = monotonic() + LONGEST_ERASURE_S
    for tried, cursor in enumerate(_until_empty(store, theirs.history, but_for=failures)):
        if tried and monotonic() >= give_up_at:
            raise ApiError(Code.UNAVAILABLE, "This player has more tables. Send this again.")
        pacing.take_turn()
        limits.spend(limits.Cost.ERASED_TABLE)
        try:
            with suppress(NoSuchTable):
                transact(store, listings.table_id_in(cursor), None, apply)
            store.forget_player(theirs, cursor, player_id)
        except ApiError as error:
            failures[cursor] = error
    for cursor, failure in failures.items():
        raise ApiError(failure.code, f"Table {listings.table_id_in(cursor)}: {failure.detail}")


def _until_empty(store: TableStore, listing: str, but_for: Collection[str]) -> Iterator[str]:
    """Read afresh each time, since an opponent's rematch can add a table in the meantime."""
    while True:
        page = store.listing(listing, None, 100 + len(but_for))
        if not (cursors := [cursor for cursor in page if cursor not in but_for]):
            return
        yield from cursors
