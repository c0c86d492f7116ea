"""Requests about a game: looking, moving, and asking for the record."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from engine.moves import Request
from service.tables import play, records
from service.tables.access import Caller, Role, Viewer, identify
from service.tables.change import Change
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper, retried
from service.tables.readings import Look, Reading
from service.tables.receipts import Once
from service.tables.records import GameRecord


class Submission(Struct, frozen=True):
    move: Request
    version: int | None = None
    reaction_ms: int | None = None


class Order(Struct):
    """A move at a table, or with no `submission` only a read of its log."""

    table_id: str
    caller: Caller
    submission: Submission | None = None
    once: Once = Once("", "", "")
    after: int | None = None  # to see all events after this version, and not just the move's
    companions: Sequence[Caller] = ()  # who are to see the table too

    @property
    def role(self) -> Role | None:
        return Role.SEAT if self.submission else None

    @property
    def builds_on(self) -> int | None:
        """The version that a move answers, unless its caller wants events from before that."""
        version = self.submission.version if self.submission else None
        return version if self.after in (None, version) else None

    def counted(self) -> "Order":
        return replace(self, caller=replace(self.caller, was_counted=True))


class Seen(Struct):
    """A table, as the caller and then each companion is to see it."""

    reading: Reading
    viewers: list[Viewer]

    def followed_by(self, result: Reading) -> "Seen":
        return Seen(self.reading.followed_by(result), self.viewers)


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
def carry_out(keeper: Keeper, order: Order) -> Seen:
    found = keeper.visit(
        order.table_id, order.caller, order.role, once=order.once, after=order.after
    )
    reading = found.reading
    seen = seen_by_all(reading, order)
    if reading.receipt and order.after is None:
        reading = keeper.read(order.table_id, after=reading.receipt.version - 1)
        return Seen(replace(reading, entries=reading.entries[:1], is_page=False), seen.viewers)
    if reading.receipt or not order.submission:
        return seen
    return seen.followed_by(keeper.commit(with_the_move(seen, order)))


def seen_by_all(reading: Reading, order: Order) -> Seen:
    table, now = reading.table, reading.now
    viewers = [identify(table, order.caller, now, order.role)]
    for companion in order.companions:
        viewers.append(identify(table, companion, now))
    return Seen(reading, viewers)


def with_the_move(seen: Seen, order: Order) -> Change:
    change, seat, given = seen.reading.begin(), seen.viewers[0].seat, order.submission
    assert given is not None
    assert seat is not None
    play.submit(change, seat, given.move, given.version, given.reaction_ms)
    change.leave_receipt(order.once)
    return change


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
