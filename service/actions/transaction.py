"""The one way in which a table changes: for a move, a batch's item, a join, a bot or a clock."""

from collections.abc import Callable, Sequence
from functools import wraps
from time import monotonic
from typing import NamedTuple, NoReturn, ParamSpec, TypeVar

from msgspec.structs import replace

from service import limits, metrics
from service.access.idempotency import NO_KEY, IdempotencyKey
from service.access.roles import SPECTATOR, Caller, Viewer, authorize
from service.errors import ApiError, Code
from service.store.errors import Conflict
from service.store.tables import PAGE_SIZE, TableStore
from service.tables import autoplay, timers
from service.tables.change import Change
from service.tables.snapshot import Snapshot

P = ParamSpec("P")
T = TypeVar("T")

RETRY_FOR_S = 5.0


class Result(NamedTuple):
    """A table, and whom it is to be rendered for."""

    snapshot: Snapshot
    viewer: Viewer
    also_for: Sequence[Viewer] = ()


def retry_on_conflict(action: Callable[P, T]) -> Callable[P, T]:
    @wraps(action)
    def retrying(*args: P.args, **kwargs: P.kwargs) -> T:
        give_up_at = monotonic() + RETRY_FOR_S
        while monotonic() < give_up_at:
            try:
                return action(*args, **kwargs)
            except Conflict:
                metrics.CONFLICTS.inc()
        raise ApiError(Code.UNAVAILABLE, "The table is too busy. Try again.")

    return retrying


@retry_on_conflict
def transact(
    store: TableStore,
    table_id: str,
    caller: Caller | None,
    apply: Callable[[Change, Viewer], None] | None = None,
    *,
    key: IdempotencyKey = NO_KEY,
    after: int | None = None,
    limit: int = PAGE_SIZE,
    also_for: Sequence[Caller] = (),
    to_follow: bool = False,
) -> Result:
    """Load, authorize, apply and commit. With no `apply` it is a read, and a timer has no caller.

    The result has the log `after` a version, or else the entries that `apply` added.
    """
    counted = caller.digest if caller else ""
    snapshot = store.load(
        table_id,
        after=after,
        limit=limit,
        key_digest=key.digest,
        caller_digest=counted,
        to_show=caller is not None and apply is None,
    )

    viewer = authorize(snapshot.table, caller, snapshot.now) if caller else SPECTATOR
    others = [authorize(snapshot.table, other, snapshot.now) for other in also_for]
    receipt = key.earlier_receipt(snapshot)

    change = snapshot.begin_change()
    autoplay.run_due_timers(change)  # so that no rule waits for a background job
    if caller and (account := limits.current_account.get()):
        purpose = {"to_move": bool(apply), "to_follow": to_follow}
        if refusal := account.refusal_at(snapshot, viewer.seat, **purpose):
            _refuse_for_load(store, change, viewer, refusal)
    version_before = change.table.version
    if apply and not receipt:
        try:
            apply(change, viewer)
        except ApiError:  # it can name cards, which no failover may then take back
            store.wait_for_replicas(table_id, snapshot.commit_id)
            raise

    if change.table.version > version_before:
        key.leave_receipt(change)
    if change.entries:
        store.commit(change)
        snapshot = snapshot.extended_by(change)
    elif receipt:
        store.wait_for_replicas(table_id, snapshot.commit_id)

    snapshot = snapshot.since(version_before) if after is None else snapshot
    return Result(replace(snapshot, receipt=receipt), viewer, others)


def _refuse_for_load(
    store: TableStore, change: Change, viewer: Viewer, refusal: ApiError
) -> NoReturn:
    """A refusal of ours must not cost a player the game."""
    if change.table.is_in_play and viewer.seat in timers.players_on_turn(change.table):
        autoplay.extend_turn(change)
    if change.entries:
        store.commit(change)
    raise refusal
