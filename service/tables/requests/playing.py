"""Requests about a game: looking, moving, and asking for the record."""

from collections.abc import Sequence

from msgspec import Struct

from engine.moves import Request
from service.tables import play, records
from service.tables.access import Caller, Role, identify
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper, retried
from service.tables.readings import Look, Reading
from service.tables.receipts import Once
from service.tables.records import GameRecord


class Submission(Struct, frozen=True):
    move: Request
    version: int | None = None
    reaction_ms: int | None = None


@retried
def look(
    keeper: Keeper,
    table_id: str,
    caller: Caller,
    needed: Role | None = None,
    *,
    once: Once | None = None,
    after: int | None = None,
) -> Look:
    return keeper.visit(table_id, caller, needed, once=once, after=after)


def also_for(reading: Reading, companions: Sequence[Caller]) -> list[Look]:
    return [Look(reading, identify(reading.table, other, reading.now)) for other in companions]


@retried
def move(
    keeper: Keeper,
    table_id: str,
    caller: Caller,
    submission: Submission,
    once: Once,
    companions: Sequence[Caller] = (),
    after: int | None = None,
) -> list[Look]:
    """The table with the move's events, or all `after` a version, for the caller and companions."""
    found = keeper.visit(table_id, caller, Role.SEAT, once=once)
    looks = [found, *also_for(found.reading, companions)]
    if receipt := found.reading.receipt:
        result = keeper.read(table_id, after=receipt.version - 1)
        result.entries, result.is_page = result.entries[:1], False
    else:
        change = found.reading.begin()
        play.submit(change, found.seat, submission.move, submission.version, submission.reaction_ms)
        change.leave_receipt(once)
        result = keeper.commit(change)
        if keeper.background:
            keeper.background.hand_over(result, change.old_head)
    if after is not None and after != result.after:
        result = keeper.read(table_id, after=after)
    return [Look(result, each.viewer) for each in looks]


@retried
def record(keeper: Keeper, table_id: str, caller: Caller) -> GameRecord:
    reading = keeper.visit(table_id, caller, after=0).reading
    if not reading.table.is_over:
        raise Refused(Code.GAME_NOT_OVER, "The record reveals the seed. Ask when the game is over.")
    actions = [entry.action for entry in reading.entries]
    while reading.upto < reading.table.version:
        reading = keeper.read(table_id, after=reading.upto)
        actions += [entry.action for entry in reading.entries]
    return records.record_of(reading.table, filter(None, actions))
