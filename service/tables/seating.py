"""Who sits where: opening a table, taking and leaving seats, and the follow-up table."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.bots.strategy import Level
from engine.fields import Instant, Seat
from engine.match import random_seed
from service.tables import clocks, names, play
from service.tables.change import Change
from service.tables.errors import Code, Refused, invalid
from service.tables.log import BotSeated, Joined, Left, Opened, SeatDropped, TokenReplaced
from service.tables.model import FORMAT, Chair, Kind, Status, Table, Terms

DEFAULT_LEVEL: Level = "easy"


def open_table(
    terms: Terms,
    chairs: list[Chair],
    *,
    shard: int,
    now: Instant,
    host_token: str,
    spectator_token: str,
    platform: str | None,
    seed: str | None = None,
    stacked_deck: Sequence[str] = (),
) -> Change:
    table = Table(
        format=FORMAT,
        id=names.new_table_id(shard),
        terms=terms,
        chairs=chairs,
        host_token=host_token,
        spectator_token=spectator_token,
        platform=platform,
        join_code=names.new_join_code(shard),
        seed=random_seed() if seed is None else seed,
        stacked_deck=list(stacked_deck),
        rigged=seed is not None or bool(stacked_deck),
        created_at=now,
    )
    alias = names.join_code_alias(table.join_code)
    assert alias
    change = Change(table, now, aliases=[alias])
    if table.seats_of(Kind.OPEN):
        play.deal(table, now)  # so that bad terms are refused now, not when the last player joins
        change.record(Opened())
    else:
        play.start(change)
    return change


def open_follow_up(old: Table, shard: int, now: Instant) -> Change:
    """The same terms and bots, with each player's seat kept for them."""
    chairs = [_in_the_follow_up(chair, seat) for seat, chair in enumerate(old.chairs)]
    return open_table(
        old.terms,
        chairs,
        shard=shard,
        now=now,
        host_token=old.host_token,
        spectator_token=old.spectator_token,
        platform=old.platform,
    )


def _in_the_follow_up(chair: Chair, seat: Seat) -> Chair:
    if chair.has_left:
        return a_bot()
    return replace(chair) if chair.kind is Kind.BOT else Chair(Kind.OPEN, chair.name, kept_for=seat)


def a_bot(level: Level = DEFAULT_LEVEL) -> Chair:
    return Chair(Kind.BOT, level=level)


def free_seat(table: Table) -> Seat:
    for seat, chair in enumerate(table.chairs):
        if chair.is_free:
            return seat
    raise Refused(Code.TABLE_FULL, "Every seat at this table is taken.")


def seat_kept_for(table: Table, old_seat: Seat) -> Seat | None:
    return next((s for s, chair in enumerate(table.chairs) if chair.kept_for == old_seat), None)


def sit(change: Change, seat: Seat, chair: Chair) -> None:
    change.table.chairs[seat] = chair
    event = Joined(seat) if chair.kind is Kind.PLAYER else BotSeated(seat)
    if change.table.seats_of(Kind.OPEN):
        change.record(event)
    else:
        play.start(change, event)


def fill_kept_seat(change: Change, seat: Seat, chair: Chair) -> None:
    """Once no seat is kept any more, those that were claimed and left again go to bots."""
    sit(change, seat, chair)
    table = change.table
    all_have_answered = all(chair.kept_for is None for chair in table.chairs)
    if table.status is Status.WAITING and all_have_answered and table.seats_of(Kind.PLAYER):
        start_early(change, fill_with=DEFAULT_LEVEL)


def start_early(change: Change, *, fill_with: Level | None) -> None:
    table = change.table
    open_seats = table.seats_of(Kind.OPEN)
    if fill_with:
        for seat in open_seats:
            table.chairs[seat] = a_bot(fill_with)
        play.start(change, *map(BotSeated, open_seats))
    else:
        table.chairs = [chair for chair in table.chairs if chair.kind is not Kind.OPEN]
        play.start(change, *map(SeatDropped, reversed(open_seats)))


def leave(change: Change, seat: Seat) -> None:
    table = change.table
    if table.status is Status.WAITING:
        table.chairs[seat] = Chair(Kind.OPEN)
        change.record(Left(seat))
        return
    chair = table.chairs[seat]
    chair.token, chair.has_left = None, True
    if table.is_over:
        change.record(Left(seat))  # no bot takes over, so the record still says who played
        return
    chair.kind, chair.level = Kind.BOT, DEFAULT_LEVEL
    if table.seats_of(Kind.PLAYER):
        change.record(Left(seat), BotSeated(seat))
        clocks.wind(table, change.now)
    else:
        play.abandon(change, Left(seat), BotSeated(seat))


def replace_token(change: Change, seat: Seat, token_digest: str) -> None:
    chairs = change.table.chairs
    if seat >= len(chairs):
        raise Refused(Code.NOT_FOUND, f"This table's seats run from 0 to {len(chairs) - 1}.")
    if chairs[seat].token is None:
        raise invalid(("seat", "No player sits there, so it has no token."))
    chairs[seat].token = token_digest
    change.record(TokenReplaced(seat))
