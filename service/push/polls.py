"""The long poll, on one table or on many."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Literal

from gevent.event import Event

from service.access.roles import Caller, Viewer, authorize
from service.actions.transaction import Result, retry_on_conflict, transact
from service.connection import Connection
from service.limits import Cost, spend
from service.push.feeds import Feeds
from service.push.listeners import HangUpWatch, Listener
from service.store.tables import TableStore
from service.views.render import Rendering

Until = Literal["my_turn", "rematch"]


class Poll(Listener):
    """Waits for news after a version of one table."""

    def __init__(
        self, first: Result, caller: Caller, since: int, until: Until | None, *, wants_events: bool
    ) -> None:
        super().__init__(first, caller, since if wants_events else None)
        self._since, self._until = since, until
        self.is_answered = self._is_answered_by(first)
        self.rendering: Rendering | None = None  # of the change that answered it, with its events
        self.wake_ups = 0
        self.done = Event()

    def take(self, rendering: Rendering) -> None:
        snapshot = rendering.snapshot
        self.wake_ups += 1
        result = Result(snapshot, authorize(snapshot.table, self.caller, snapshot.now))
        if not self.is_answered and self._is_answered_by(result):
            self.is_answered = True
            self.rendering = None if self.after is None else rendering
            self.done.set()

    def stop(self, error: Exception | None = None) -> None:
        self.done.set()

    def _is_answered_by(self, result: Result) -> bool:
        table, seat = result.snapshot.table, result.viewer.seat
        if self._since > table.version:
            return True
        if self._until == "rematch":
            return table.rematch is not None
        if table.is_over:
            return True
        if self._until == "my_turn":
            return seat is not None and table.can_move(seat)
        return table.version > self._since


def poll(
    store: TableStore,
    feeds: Feeds,
    table_id: str,
    caller: Caller,
    connection: Connection | None,
    *,
    after: int,
    wait: float,
    until: Until | None = None,
) -> tuple[Rendering, Viewer]:
    first = transact(store, table_id, caller, after=after, to_follow=bool(wait))
    # With `until`, most changes end nothing, so they are looked at without their events.
    waiting = Poll(first, caller, after, until, wants_events=not until)
    if not wait or waiting.is_answered:
        return Rendering(first.snapshot), first.viewer
    del first
    wait_for_any(feeds, [waiting], connection, wait)
    rendering = waiting.rendering or Rendering(retry_on_conflict(store.load)(table_id, after=after))
    return rendering, authorize(rendering.snapshot.table, caller, rendering.snapshot.now)


def wait_for_any(
    feeds: Feeds, polls: Sequence[Poll], connection: Connection | None, wait: float
) -> None:
    """Until one is answered or fails, the client hangs up, or the time is up."""
    done = Event()
    with ExitStack() as cleanup:
        cleanup.callback(HangUpWatch(connection, done.set).close)
        for each in polls:
            each.done = done
            feeds.add(each)
            cleanup.callback(feeds.remove, each, by_client=True)
        done.wait(wait)
    spend(Cost.PUSH * sum(each.wake_ups for each in polls))
