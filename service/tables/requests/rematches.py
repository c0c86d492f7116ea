"""The rematch. A table and its follow-up share a shard, so they commit together."""

from contextlib import suppress

from engine.fields import Seat
from service.store.keys import shard_of
from service.tables import seating, tokens
from service.tables.access import Caller, Role
from service.tables.change import Change
from service.tables.errors import Code, NoSuchTable, Refused
from service.tables.keeper import Keeper, retried
from service.tables.log import RematchClaimed
from service.tables.model import Chair, Kind, Rematch, Table
from service.tables.readings import Reading, Seated
from service.tables.receipts import Once


@retried
def claim(keeper: Keeper, table_id: str, caller: Caller, once: Once) -> Seated:
    found = keeper.visit(table_id, caller, Role.SEAT, once=once)
    old = found.table
    if not old.is_over:
        raise Refused(Code.GAME_NOT_OVER, "Finish this game before you ask for another.")
    if old.rematch is None:
        follow_up = seating.open_follow_up(old, shard_of(old.id), found.reading.now)
        old.rematch = Rematch(follow_up.table.id, claimed=[])
    else:
        try:
            reading = keeper.read(old.rematch.table_id)
        except NoSuchTable:
            raise _seat_is_gone() from None
        if found.seat in old.rematch.claimed:
            keeper.store.confirm(table_id)
            return _claimed_before(reading, caller)
        follow_up = reading.begin()

    seat = seating.seat_kept_for(follow_up.table, found.seat)
    if seat is None:
        raise _seat_is_gone()
    was, token = old.chairs[found.seat], _token_at(follow_up.table, caller)
    chair = Chair(Kind.PLAYER, was.name, metadata=was.metadata, token=tokens.digest(token))
    seating.fill_kept_seat(follow_up, seat, chair)

    change = found.reading.begin()
    old.rematch.claimed = sorted([*old.rematch.claimed, found.seat])
    change.record(RematchClaimed(found.seat, follow_up.table.id))
    change.leave_receipt(once)
    return Seated.of(keeper.commit(follow_up, change), seat, token)


def give_up_kept_seat(keeper: Keeper, old: Table, old_seat: Seat) -> list[Change]:
    """A player who leaves can never claim their seat, so a bot takes it and nobody waits."""
    if old.rematch:
        with suppress(NoSuchTable):
            follow_up = keeper.read(old.rematch.table_id).begin()
            seat = seating.seat_kept_for(follow_up.table, old_seat)
            if seat is not None:
                seating.fill_kept_seat(follow_up, seat, seating.a_bot())
                return [follow_up]
    return []


def _token_at(follow_up: Table, caller: Caller) -> str:
    # Derived from the old token, so that asking again gives the same one, with or without a key.
    return tokens.derive(caller.secret, follow_up.id, "seat")


def _claimed_before(reading: Reading, caller: Caller) -> Seated:
    seated = Seated.of(reading, 0, _token_at(reading.table, caller))
    if seated.look.viewer.seat is None:
        raise _seat_is_gone()
    return seated


def _seat_is_gone() -> Refused:
    return Refused(Code.TABLE_FULL, "Your seat at the follow-up table is no longer kept for you.")
