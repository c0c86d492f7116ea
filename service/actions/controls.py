"""Actions on a table's time: start, new terms, pause, resume, ready and abort."""

from typing import Any

from engine.bots.strategy import Level
from service.access import permissions
from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller, Viewer
from service.actions.transaction import Result, transact
from service.store.tables import TableStore
from service.tables import pauses, play, seating, terms
from service.tables.change import Change
from service.tables.model import Status


def start(
    store: TableStore,
    table_id: str,
    caller: Caller,
    key: IdempotencyKey,
    *,
    fill_with_bots: bool = False,
    level: Level | None = None,
) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        permissions.require_controls(change.table, viewer)
        if change.table.status is Status.WAITING:
            seating.start_early(change, fill_with_bots=fill_with_bots, level=level)

    return transact(store, table_id, caller, apply, key=key)


def amend(
    store: TableStore, table_id: str, caller: Caller, wanted: dict[str, Any], key: IdempotencyKey
) -> Result:
    def apply(change: Change, _: Viewer) -> None:
        permissions.require_may_amend(change.table, caller)
        terms.amend(change, wanted)

    return transact(store, table_id, caller, apply, key=key)


def pause(store: TableStore, table_id: str, caller: Caller, key: IdempotencyKey) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        permissions.require_controls(change.table, viewer)
        permissions.require_may_interrupt(change.table, caller)
        pauses.pause(change)

    return transact(store, table_id, caller, apply, key=key)


def resume(store: TableStore, table_id: str, caller: Caller, key: IdempotencyKey) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        permissions.require_controls(change.table, viewer)
        permissions.require_may_interrupt(change.table, caller)
        pauses.resume(change)

    return transact(store, table_id, caller, apply, key=key)


def mark_ready(store: TableStore, table_id: str, caller: Caller, key: IdempotencyKey) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        pauses.mark_ready(change, viewer.own_seat)

    return transact(store, table_id, caller, apply, key=key)


def abort(store: TableStore, table_id: str, caller: Caller, key: IdempotencyKey) -> Result:
    def apply(change: Change, _: Viewer) -> None:
        permissions.require_may_interrupt(change.table, caller)
        if change.table.status is Status.FINISHED:
            raise play.game_over()
        if not change.table.is_over:
            play.abandon(change)

    return transact(store, table_id, caller, apply, key=key)
