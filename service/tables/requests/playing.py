"""Requests about a game: looking at it, and asking for the record."""

from service.tables import records
from service.tables.access import Caller, Role
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper, retried
from service.tables.readings import Look
from service.tables.receipts import Once
from service.tables.records import GameRecord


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
