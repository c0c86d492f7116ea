"""Requests about a table: create, join, start, leave, replace a token and delete."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from engine.bots.strategy import Level
from engine.fields import Seat
from service.store.commits import Alias
from service.store.keys import shard_of
from service.tables import names, seating
from service.tables.access import ONLOOKER, Caller, Role, identify
from service.tables.errors import Code, NoSuchTable, Refused
from service.tables.keeper import Keeper, retried
from service.tables.model import Chair, Kind, Status, Terms
from service.tables.readings import Look, Reading, Seated
from service.tables.receipts import TOKENS_REPEAT_MS, Once
from service.tables.requests import rematches
from service.tables.tokens import digest


class Invitation(Struct, frozen=True):
    """A table that someone asks for."""

    terms: Terms
    chairs: list[Chair]
    seed: str | None = None
    stacked_deck: Sequence[str] = ()


class Founded(Struct):
    reading: Reading
    host_token: str
    spectator_token: str
    seat_tokens: dict[Seat, str]


@retried
def create(keeper: Keeper, invitation: Invitation, caller: Caller, once: Once) -> Founded:
    earlier = _repeat_of(keeper, once)
    salt = earlier.receipt.salt if earlier and earlier.receipt else _new_salt()
    host_token, spectator_token = once.token(salt, "host"), once.token(salt, "spectator")
    players = [seat for seat, chair in enumerate(invitation.chairs) if chair.kind is Kind.PLAYER]
    seat_tokens = {seat: once.token(salt, f"seat {seat}") for seat in players}
    if earlier:
        return Founded(earlier, host_token, spectator_token, seat_tokens)

    # A key's alias must share the table's shard, or two instances could both make a table.
    shard = shard_of(once.name) if once.name else names.random_shard()
    change = seating.open_table(
        invitation.terms,
        [
            replace(chair, token=digest(seat_tokens[seat]) if seat in players else None)
            for seat, chair in enumerate(invitation.chairs)
        ],
        shard=shard,
        now=keeper.store.now(shard),
        host_token=digest(host_token),
        spectator_token=digest(spectator_token),
        platform=caller.platform,
        seed=invitation.seed,
        stacked_deck=invitation.stacked_deck,
    )
    change.leave_receipt(once, salt)
    change.aliases += _aliases_of(once)
    return Founded(keeper.commit(change), host_token, spectator_token, seat_tokens)


@retried
def join(
    keeper: Keeper, code: str, chair: Chair, once: Once, admit_guess: Callable[[bool], None]
) -> Seated:
    reading = _repeat_of(keeper, once) or _find_by_code(keeper, code, once, admit_guess)
    if receipt := reading.receipt:
        return Seated.of(reading, receipt.seat, once.token(receipt.salt, "seat"))

    change, salt = reading.begin(), _new_salt()
    seat, token = seating.free_seat(change.table), once.token(salt, "seat")
    invited = change.table.chairs[seat]
    # The creator's entries win, since a platform trusts them to say who sits here.
    metadata = {**(chair.metadata or {}), **(invited.metadata or {})} or None
    name = chair.name or invited.name
    seating.sit(change, seat, Chair(Kind.PLAYER, name, metadata=metadata, token=digest(token)))
    change.leave_receipt(once, salt, seat)
    change.aliases += _aliases_of(once)
    return Seated.of(keeper.commit(change), seat, token)


@retried
def start(
    keeper: Keeper, table_id: str, caller: Caller, fill_with: Level | None, once: Once
) -> Look:
    found = keeper.visit(table_id, caller, Role.HOST, once=once)
    if found.table.status is not Status.WAITING:
        return found
    change = found.reading.begin()
    seating.start_early(change, fill_with=fill_with)
    change.leave_receipt(once)
    return Look(keeper.commit(change), found.viewer)


@retried
def replace_token(keeper: Keeper, table_id: str, caller: Caller, seat: Seat, once: Once) -> str:
    found = keeper.visit(table_id, caller, Role.HOST, once=once)
    if receipt := found.reading.receipt:
        return once.token(receipt.salt, "seat")
    change, salt = found.reading.begin(), _new_salt()
    token = once.token(salt, "seat")
    seating.replace_token(change, seat, digest(token))
    change.leave_receipt(once, salt)
    keeper.commit(change)
    return token


@retried
def leave(keeper: Keeper, table_id: str, caller: Caller, once: Once) -> Look:
    found = keeper.visit(table_id, caller, Role.SEAT, once=once)
    change = found.reading.begin()
    seating.leave(change, found.seat)
    at_the_follow_up = rematches.give_up_kept_seat(keeper, found.table, found.seat)
    return Look(keeper.commit(change, *at_the_follow_up), ONLOOKER)


@retried
def delete(keeper: Keeper, table_id: str, caller: Caller) -> None:
    # Nothing overdue is done first, so that even a table whose game is stuck can be deleted.
    reading = keeper.read(table_id, caller=caller)
    identify(reading.table, caller, reading.now, Role.HOST)
    keeper.store.erase(table_id)


def _new_salt() -> str:
    return secrets.token_hex(16)


def _aliases_of(once: Once) -> list[Alias]:
    """A request that names no table finds the one that it touched by its key."""
    return [Alias(shard_of(once.name), f"key:{once.name}", TOKENS_REPEAT_MS)] if once.name else []


def _repeat_of(keeper: Keeper, once: Once) -> Reading | None:
    for alias in _aliases_of(once):
        if table_id := keeper.store.find(alias):
            with suppress(NoSuchTable):
                reading = keeper.read(table_id, once=once)
                return reading if reading.receipt else None
    return None


def _find_by_code(
    keeper: Keeper, code: str, once: Once, admit_guess: Callable[[bool], None]
) -> Reading:
    alias = names.join_code_alias(code)
    table_id = alias and keeper.store.find(alias)
    admit_guess(bool(table_id))
    if table_id:
        with suppress(NoSuchTable):
            return keeper.read(table_id, once=once)
    raise Refused(Code.NOT_FOUND, "No table has this join code. Check it with whoever sent it.")
