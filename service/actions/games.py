"""Actions on a game: a move, a hint and resigning."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from engine import Move
from engine.moves import Request
from service.access import permissions
from service.access.idempotency import IdempotencyKey
from service.access.roles import Caller, Viewer
from service.actions.transaction import Result, transact
from service.store.tables import PAGE_SIZE, TableStore
from service.tables import forfeits, play
from service.tables.change import Change


class Submission(Struct, frozen=True):
    """A move, and what the player knew when making it."""

    move: Request
    version: int | None = None
    reaction_ms: int | None = None

    @classmethod
    def of(cls, fields: dict[str, Any]) -> "Submission":
        return cls(fields["move"], fields.get("version"), fields.get("reaction_ms"))


def make_move(
    store: TableStore,
    table_id: str,
    caller: Caller,
    sent: Submission,
    key: IdempotencyKey,
    *,
    after: int | None = None,
    limit: int = PAGE_SIZE,
    also_for: Sequence[Caller] = (),
) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        play.submit(change, viewer.own_seat, sent.move, sent.version, sent.reaction_ms)

    result = transact(
        store, table_id, caller, apply, key=key, after=after, limit=limit, also_for=also_for
    )
    if (receipt := result.snapshot.receipt) and after is None:
        # A repeat gets the events of the first time, with the view of now.
        snapshot = store.load(table_id, after=receipt.version - 1, limit=1)
        return result._replace(snapshot=replace(snapshot, has_more=False))
    return result


def get_hint(store: TableStore, table_id: str, caller: Caller) -> tuple[Result, Move]:
    result = transact(store, table_id, caller)
    permissions.require_hints(result.snapshot.table)
    return result, play.hint(result.snapshot.table, result.viewer.own_seat)


def resign(store: TableStore, table_id: str, caller: Caller, key: IdempotencyKey) -> Result:
    def apply(change: Change, viewer: Viewer) -> None:
        forfeits.resign(change, viewer.own_seat)

    return transact(store, table_id, caller, apply, key=key)
