"""The streams and long polls of one worker, each waiting for its table to change."""

from socket import socket
from time import monotonic
from typing import Any

import gevent
from gevent.event import AsyncResult, Event

from service import metrics
from service.settings import Settings
from service.store.doorbell import Doorbell
from service.store.network import Network
from service.tables.errors import Code, Refused
from service.tables.keeper import Keeper, retried
from service.tables.readings import Look, Reading

_READABLE = 1


class Listener:
    """Rung by its table's changes, and dismissed when its client hangs up."""

    __slots__ = ("_rung", "_timer", "_watcher", "_woken", "dismissed", "table_id", "token")

    def __init__(self, look: Look, client: socket | None) -> None:
        self.table_id = look.table.id
        self.token = look.viewer.token
        self.dismissed = False
        self._rung = False
        self._woken = Event()
        self._timer: Any = None
        self._watcher: Any = client and gevent.get_hub().loop.io(client.fileno(), _READABLE)
        if self._watcher:
            self._watcher.start(self.dismiss)

    def ring(self) -> None:
        self._rung = True
        self._woken.set()

    def dismiss(self) -> None:
        self.dismissed = True
        self.ring()
        for watcher in filter(None, (self._watcher, self._timer)):
            watcher.stop()
            watcher.close()
        self._watcher = self._timer = None

    def wait_until(self, when: float) -> bool:
        """Whether the table may have changed since the last wait. `when` must never move back."""
        while not (self._rung or self.dismissed) and (left := when - monotonic()) > 0:
            # A timer costs as much as a view, so an earlier wait's is left to run out.
            if not (self._timer and self._timer.active):
                self._timer = gevent.get_hub().loop.timer(left)
                self._timer.start(self._woken.set, update=True)
            self._woken.clear()
            self._woken.wait()
        rung, self._rung = self._rung or self.dismissed, False
        return rung


class _Audience:
    """All who listen to one table."""

    __slots__ = ("head", "heard", "listeners", "reads")

    def __init__(self) -> None:
        self.listeners: set[Listener] = set()
        self.heard = False  # whether the doorbell has subscribed to this table yet
        self.head = ""  # the commit that they were last rung for, if that is known
        self.reads: dict[int, AsyncResult] = {}  # under way, and begun since the last ring

    def count(self, token: str) -> int:
        return sum(listener.token == token for listener in self.listeners)


class Listeners:
    def __init__(self, keeper: Keeper, network: Network, settings: Settings) -> None:
        self._read = retried(keeper.read)
        self._room = settings.streams_per_worker
        self.per_token = settings.streams_per_token if settings.is_limited else None
        self._closing = False
        self._audiences: dict[str, _Audience] = {}
        self._doorbell = Doorbell(network, self._audiences, self._ring)

    def start(self) -> None:
        gevent.spawn(self._doorbell.run)

    def dismiss_all(self) -> None:
        """Send everyone, now and from now on, to another instance."""
        self._closing = True
        for audience in self._audiences.values():
            for listener in audience.listeners:
                listener.dismiss()

    def add(self, look: Look, client: socket | None) -> Listener:
        """The listener rings once when it can hear, so that no change can slip in before."""
        table_id = look.table.id
        if not self._room:
            raise Refused(Code.UNAVAILABLE, "This worker has no room for more listeners.")
        if table_id not in self._audiences:
            self._audiences[table_id] = _Audience()
            self._doorbell.update(table_id)
        audience = self._audiences[table_id]
        if self.per_token and audience.count(look.viewer.token) >= self.per_token:
            raise self.one_too_many()
        listener = Listener(look, client)
        audience.listeners.add(listener)
        self._room -= 1
        metrics.STREAMS.inc()
        if audience.heard:
            listener.ring()
        if self._closing:
            listener.dismiss()
        return listener

    def one_too_many(self) -> Refused:
        detail = f"A token may have {self.per_token} streams and polls open. Close one first."
        return Refused(Code.RATE_LIMITED, detail, retry_after_ms=5_000)

    def remove(self, listener: Listener) -> None:
        listener.dismiss()
        audience = self._audiences[listener.table_id]
        audience.listeners.remove(listener)
        self._room += 1
        metrics.STREAMS.dec()
        if not audience.listeners:
            del self._audiences[listener.table_id]
            self._doorbell.update(listener.table_id)

    def read(self, listener: Listener, after: int) -> Reading:
        """The table and its log `after` a version, read once for all who were rung together.

        Render it before waiting for anything, since the next move may change its table.
        """
        reads = self._audiences[listener.table_id].reads
        if after in reads:
            shared: Reading = reads[after].get()
            return shared
        result = reads[after] = AsyncResult()
        try:
            reading = self._read(listener.table_id, after=after)
        except Exception as error:
            result.set_exception(error)
            raise
        finally:
            del reads[after]
        result.set(reading)
        return reading

    def hand_over(self, reading: Reading, old_head: str) -> None:
        """Give this worker's own commit to the listeners here, who then need not read it back."""
        audience = self._audiences.get(reading.table.id)
        # With any other head they were rung for a later commit, and must not stop at this one.
        if audience and audience.head in (old_head, reading.head):
            self._ring(reading.table.id, reading.head)
            if reading.after not in audience.reads:
                audience.reads[reading.after] = ready = AsyncResult()
                ready.set(reading)
                reading.is_lent = True
                # This runs after those just rung, so that an idle stream holds no table.
                gevent.get_hub().loop.run_callback(_take_back, audience.reads, reading)

    def _ring(self, table_id: str, head: str) -> None:
        audience = self._audiences.get(table_id)
        if audience and (not head or head != audience.head):
            audience.heard, audience.head = True, head
            audience.reads = {}
            for listener in audience.listeners:
                listener.ring()


def _take_back(reads: dict[int, AsyncResult], reading: Reading) -> None:
    del reads[reading.after]
    reading.is_lent = False
