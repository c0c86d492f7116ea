"""A move's way from a request to the store, in steps that a batch can take for many at once."""

from collections.abc import Callable, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import astuple, replace

from engine.moves import Request
from service.store.commits import Write
from service.store.errors import Conflict
from service.tables import play
from service.tables.access import Caller, Role, Viewer, identify
from service.tables.errors import Refused
from service.tables.keeper import Keeper, retried
from service.tables.readings import Reading
from service.tables.receipts import NO_KEY, Once

Shown = TypeVar("Shown")

# Turns a reading into an answer for its viewers. That must hold no part of the table.
Show = Callable[[Reading, list[Viewer]], Shown]


class Submission(Struct, frozen=True):
    move: Request
    version: int | None = None
    reaction_ms: int | None = None


class Order(Struct):
    """A move at a table, or with no `submission` only a read of its log."""

    table_id: str
    caller: Caller
    submission: Submission | None = None
    once: Once = NO_KEY
    after: int | None = None  # to see all events after this version, and not just the move's
    companions: Sequence[Caller] = ()  # who are to see the table too

    @property
    def role(self) -> Role | None:
        return Role.SEAT if self.submission else None

    def guess(self, keeper: Keeper) -> Reading | None:
        """The table that the move answers, if this worker still has it and no log is wanted."""
        if self.submission and self.after in (None, self.submission.version):
            return keeper.recent.take(self.table_id, self.submission.version)
        return None


class _NeedsTheClock(Conflict):
    """A guessed move would set a timer, which only the store's own clock may do."""


class Attempt:
    """An order whose table is at hand, and whose callers are known."""

    __slots__ = ("_change", "_keeper", "_order", "_reading", "_viewers")

    def __init__(self, keeper: Keeper, order: Order, reading: Reading) -> None:
        self._keeper = keeper
        self._order = order
        self._reading = reading
        self._viewers = [identify(reading.table, order.caller, reading.now, order.role)]
        for companion in order.companions:
            self._viewers.append(identify(reading.table, companion, reading.now))

    def as_it_stands(self, show: Show[Shown]) -> Shown:
        """The answer to a read, or to a move that was made before."""
        reading = self._reading
        if reading.receipt and self._order.after is None:
            reading = self._keeper.read(self._order.table_id, after=reading.receipt.version - 1)
            reading = replace(reading, entries=reading.entries[:1], is_page=False)
        return show(reading, self._viewers)

    def play(self) -> Write:
        order, seat = self._order, self._viewers[0].seat
        assert order.submission
        assert seat is not None
        self._change = change = self._reading.begin()
        move, version, reaction_ms = astuple(order.submission)
        play.submit(change, seat, move, version, reaction_ms)
        change.leave_receipt(order.once)
        write = self._keeper.write_for(change)
        if self._reading.is_guess:
            if write.has_a_timer:
                raise _NeedsTheClock
            write.unread = self._keeper.quota_of(order.caller)
        return write

    def committed(self, write: Write, show: Show[Shown]) -> Shown:
        result = self._keeper.committed(self._change, write)
        shown = show(self._reading.followed_by(result), self._viewers)
        # With a timer running, only the store's own clock can say what is overdue.
        if self._reading.clock and not write.has_a_timer:
            self._keeper.recent.keep(result, self._reading.clock)
        return shown


@retried
def carry_out(keeper: Keeper, order: Order, show: Show[Shown]) -> Shown:
    if guess := order.guess(keeper):
        try:
            attempt = Attempt(keeper, order, guess)
            keeper.store.commit(write := attempt.play())
        except (Refused, Conflict):
            pass  # only the stored table may refuse a move
        else:
            return attempt.committed(write, show)
    look = keeper.visit(
        order.table_id, order.caller, order.role, once=order.once, after=order.after
    )
    attempt = Attempt(keeper, order, look.reading)
    if look.reading.receipt or not order.submission:
        return attempt.as_it_stands(show)
    keeper.store.commit(write := attempt.play())
    return attempt.committed(write, show)
