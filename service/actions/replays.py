"""Reading a game that is over: its record, and its replay."""

from collections.abc import Iterator

from engine.fields import Seat
from service import pacing
from service.access.roles import SPECTATOR, Caller, Role, Viewer
from service.actions.transaction import Result, transact
from service.errors import ApiError, Code, invalid
from service.limits import Account, Cost, Load
from service.store import checkpoints
from service.store.tables import PAGE_SIZE, TableStore
from service.tables import records, replays
from service.tables.log import Entry
from service.tables.model import Table
from service.tables.records import GameRecord
from service.tables.replays import Frame
from service.tables.snapshot import Snapshot


def get_record(store: TableStore, table_id: str, caller: Caller) -> GameRecord:
    final = _load_when_over(store, table_id, caller, "The record reveals the seed.").table
    return records.record_of(final, _log_after(store, final, 0))


def get_replay(
    store: TableStore,
    account: Account,
    table_id: str,
    caller: Caller,
    *,
    after: int,
    seat: Seat | None = None,
) -> Iterator[Result]:
    """The table at each version `after` this one. Render each before asking for the next."""
    last = _load_when_over(store, table_id, caller, "A replay reveals every hand.")
    final = last.table
    if seat is not None and seat >= len(final.seats):
        raise invalid(("seat", f"This table's seats run from 0 to {len(final.seats) - 1}."))
    for table, now, entry, numbers in _steps_after(store, account, last, after):
        snapshot = Snapshot(table, entry.commit_id, now, table.version - 1, [entry])
        yield Result(snapshot, SPECTATOR if seat is None else Viewer(Role.SEAT, seat=numbers[seat]))


def _steps_after(
    store: TableStore, account: Account, last: Snapshot, after: int
) -> Iterator[Frame]:
    final = last.table
    if after >= final.version:
        return
    if checkpoint := store.checkpoints.latest(final.id, up_to=after):
        steps = replays.resume(final, checkpoint, _log_after(store, final, checkpoint.version))
    else:
        steps = replays.replay(final, _log_after(store, final, 0))
    for step in steps:
        pacing.take_turn()
        account.spend(Cost.REPLAYED_VERSION)
        if step.table.version % checkpoints.EVERY == 0 and step.table.is_dealt:
            store.checkpoints.save(replays.checkpoint_of(step.table), last.commit_id)
            if step.table.version < after:
                account.admit(Load.USUAL)  # again, where a refusal loses none of the work
        if step.table.version > after:
            yield step


def _load_when_over(store: TableStore, table_id: str, caller: Caller, reason: str) -> Snapshot:
    snapshot = transact(store, table_id, caller).snapshot
    if not snapshot.table.is_over:
        raise ApiError(Code.GAME_NOT_OVER, f"{reason} Ask when the game is over.")
    return snapshot


def _log_after(store: TableStore, final: Table, version: int) -> Iterator[Entry]:
    """Up to that table's version, whatever has been added since."""
    for after in range(version, final.version, PAGE_SIZE):
        limit = min(PAGE_SIZE, final.version - after)
        for entry in store.load(final.id, after=after, limit=limit).entries:
            pacing.take_turn()
            yield entry
