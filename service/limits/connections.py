"""How many streams, long polls and follows a worker holds, and how many one token may have."""

from collections import Counter

from service import metrics
from service.errors import ApiError, Code
from service.settings import Settings
from service.store.counters import Counters

LEASE_MS = 60_000


class Connections:
    """One that has a `lease` counts for its token among all instances, and others only here."""

    def __init__(self, counters: Counters, settings: Settings) -> None:
        self._counters = counters
        self._per_token = settings.streams_per_token if settings.is_limited else None
        self._room = settings.streams_per_worker
        self._of_token: Counter[tuple[str, str]] = Counter()

    def open(self, table_id: str, token_digest: str, lease: str | None) -> None:
        if not self._room:
            raise ApiError(Code.UNAVAILABLE, "This worker has no room for more listeners.")
        if self._of_token[table_id, token_digest] == self._per_token:
            raise self._one_too_many()
        self._add(table_id, token_digest, 1)
        try:
            if not self.renew(table_id, token_digest, lease):
                raise self._one_too_many()
        except Exception:
            self._add(table_id, token_digest, -1)
            raise

    def renew(self, table_id: str, token_digest: str, lease: str | None) -> bool:
        if not (lease and self._per_token):
            return True
        return self._counters.lease_stream(table_id, token_digest, lease, self._per_token, LEASE_MS)

    def close(self, table_id: str, token_digest: str, lease: str | None) -> None:
        self._add(table_id, token_digest, -1)
        if lease and self._per_token:
            self._counters.release_stream(table_id, token_digest, lease)

    def _add(self, table_id: str, token_digest: str, change: int) -> None:
        self._room -= change
        metrics.STREAMS.inc(change)
        self._of_token[table_id, token_digest] += change
        if not self._of_token[table_id, token_digest]:
            del self._of_token[table_id, token_digest]

    def _one_too_many(self) -> ApiError:
        detail = f"A token may have {self._per_token} streams and polls open. Close one first."
        return ApiError(Code.RATE_LIMITED, detail, retry_after_ms=5_000)
