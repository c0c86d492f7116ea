"""Whoever waits for a table to change."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import getrandbits
from typing import Any

import gevent

from service.access.roles import Caller
from service.actions.transaction import Result
from service.connection import Connection
from service.store.presence import Marks
from service.views.render import Rendering

_READABLE = 1


class Listener(ABC):
    """Its feed calls it, so none of its methods may wait for the client."""

    is_leased = False  # whether it counts against its token on all instances
    wants_presence = False

    def __init__(self, first: Result, caller: Caller, after: int | None) -> None:
        self.id = f"{getrandbits(32):08x}"
        self.table_id = first.snapshot.table.id
        # A platform goes on acting for its player when the seat's tokens are replaced.
        self.token_digest = caller.digest if caller.player_id else first.viewer.token_digest
        self.is_seated = first.viewer.seat is not None
        # A ticket only opens the connection, which then lives as long as the ticket's token.
        self.caller = Caller(digest=self.token_digest) if caller.ticket else caller
        self.after = after  # the version after which it wants the log, if it wants any
        self.is_due = False  # whether the table may have changed since it last took it

    @property
    def is_ready(self) -> bool:
        """False while its client has yet to read what it was sent."""
        return True

    @abstractmethod
    def take(self, rendering: Rendering) -> None:
        """The table as it is now. Other listeners share it."""

    def take_presence(self, marks: Marks) -> None:  # noqa: B027
        """Every few seconds, if it `wants_presence`."""

    @abstractmethod
    def stop(self, error: Exception | None = None) -> None:
        """The table could not be shown, or with no error this worker is shutting down."""


class HangUpWatch:
    """Calls back when a client that should only be reading closes its connection."""

    def __init__(self, connection: Connection | None, callback: Callable[[], None]) -> None:
        loop = gevent.get_hub().loop
        self._watcher: Any = connection and loop.io(connection.socket.fileno(), _READABLE)
        if self._watcher:
            self._watcher.start(self._on_readable, callback)

    def close(self) -> None:
        if self._watcher:
            self._watcher.stop()
            self._watcher.close()
            self._watcher = None

    def _on_readable(self, callback: Callable[[], None]) -> None:
        self.close()
        callback()
