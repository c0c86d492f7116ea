"""Following one table for as long as a client stays."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from socket import socket
from time import monotonic

from service.live.listeners import Listeners
from service.store.errors import Damaged, StoreUnavailable
from service.store.quotas import Quotas
from service.tables.access import holder_of
from service.tables.errors import Refused
from service.tables.keeper import Keeper
from service.tables.readings import Look

KEEP_ALIVE_S = 15.0
RENEW_EVERY_S = 25.0
LEASE_MS = 60_000


class Stream:
    """Yields a look for each update, and None when a keep-alive is due. Close it afterwards.

    It stops without a word when the store or the token fails it. The client then reconnects and
    is told why, or carries on elsewhere. Only `reached_the_end` means that the game is over.
    """

    def __init__(
        self,
        keeper: Keeper,
        listeners: Listeners,
        quotas: Quotas,
        first: Look,
        client: socket | None,
    ) -> None:
        self._keeper = keeper
        self._listeners = listeners
        self._quotas = quotas
        self._limit = listeners.per_token
        self._table_id = first.table.id
        self._token = first.viewer.token
        self._id = secrets.token_hex(4)
        self._first: Look | None = first
        self._sent = self._version = -1
        self._head = ""  # unlike the version, it cannot come twice after a store has rolled back
        self.reached_the_end = False
        self._listener = listeners.add(first, client)
        try:
            if not self._hold_lease():
                raise listeners.one_too_many()
        except Exception:
            listeners.remove(self._listener)
            raise

    def __iter__(self) -> Iterator[Look | None]:
        with suppress(StoreUnavailable, Damaged, Refused):
            while not self.reached_the_end and not self._listener.dismissed:
                # No look is kept in a variable here, so that an idle stream holds no table.
                yield from self._next()

    def close(self) -> None:
        self._listeners.remove(self._listener)
        if self._limit:
            self._quotas.release_stream(self._table_id, self._token, self._id)

    def _next(self) -> list[Look | None]:
        if self._first:
            look, self._first = self._first, None
            return [self._sending(look)]
        if monotonic() >= self._renew_at:
            self._hold_lease()
        is_quiet = self._sent == self._version and not self._listener.wait_until(
            monotonic() + KEEP_ALIVE_S
        )
        # A cluster can drop a message with no connection lost, so silence is checked.
        if is_quiet and self._keeper.store.version(self._table_id) == self._sent:
            return [None]
        if self._listener.dismissed:
            return []
        reading = self._listeners.read(self._listener, self._sent)
        viewer = holder_of(reading.table, self._token)
        if viewer is None:
            self._listener.dismiss()
        elif (reading.table.version, reading.head) != (self._sent, self._head):
            return [self._sending(Look(reading, viewer))]
        return []

    def _sending(self, look: Look) -> Look:
        self._sent, self._version = look.reading.upto, look.table.version
        self._head = look.reading.head
        self.reached_the_end = look.table.is_over and self._sent == self._version
        return look

    def _hold_lease(self) -> bool:
        """Counts this stream against its token among all instances."""
        self._renew_at = monotonic() + RENEW_EVERY_S
        return not self._limit or self._quotas.lease_stream(
            self._table_id, self._token, self._id, self._limit, LEASE_MS
        )
