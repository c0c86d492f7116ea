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
        self._known: int | None = None
        self._recheck_at = 0.0

    def for_writing(self) -> int:
        """It is never guessed. But it only rises, so one that is out of date is safe to write."""
        if self._known is None:
            self._known = self.read()
        elif self._known < FORMAT and monotonic() >= self._recheck_at:
            self._recheck_at = monotonic() + RECHECK_EVERY_S
            with suppress(StoreUnavailable):
                self._known = self.read()
        return self._known

    def for_rewriting(self, found: int) -> int:
        """What is in the newest format stays in it, whether or not the store's can be read."""
        return found if found == FORMAT else max(found, self.for_writing())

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
