"""The format that the store is in, which is the newest that every instance on it can read.

During a rolling upgrade new instances go on writing it, until the operator finishes the upgrade.
"""

from contextlib import suppress
from time import monotonic

from engine.migrations import FORMAT, PREVIOUS_FORMAT
from service.store import keys
from service.store.client import Client
from service.store.errors import StoreUnavailable

RECHECK_EVERY_S = 1.0


class StoreFormat:
    def __init__(self, client: Client) -> None:
        self._client = client
        self._known = PREVIOUS_FORMAT
        self._was_read = False
        self._recheck_at = 0.0

    def for_writing(self) -> int:
        """A store's format only rises, so one that is out of date is still safe to write."""
        if self._known < FORMAT and monotonic() >= self._recheck_at:
            if self._was_read:  # until then nobody goes on without an answer
                self._recheck_at = monotonic() + RECHECK_EVERY_S
            with suppress(StoreUnavailable):
                self._known = self.read()
            self._was_read = True
        return self._known

    def read(self) -> int:
        """A store with no number is new, or of format 1, whose instances have been stopped."""
        stored = int(self._client.execute(("GET", keys.FORMAT)) or 0)
        if stored > FORMAT:
            raise StoreUnavailable(f"It is in format {stored}, which needs a newer Cardtable.")
        if stored >= PREVIOUS_FORMAT:
            return stored
        self._client.execute(("SET", keys.FORMAT, FORMAT))
        return FORMAT

    def finish_upgrade(self) -> int:
        if self.read() < FORMAT:
            self._client.execute(("SET", keys.FORMAT, FORMAT))
        return FORMAT
