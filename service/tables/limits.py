"""Limits on callers that are not yet at a table. A token's own is counted as its table is read."""

from collections.abc import Iterator
from contextlib import contextmanager

from service.settings import Settings
from service.store.errors import StoreUnavailable
from service.store.quotas import Quotas
from service.tables.access import Caller
from service.tables.errors import Code, Refused
from service.tables.tokens import digest


class Limits:
    def __init__(self, quotas: Quotas, settings: Settings) -> None:
        self._quotas = quotas
        self._settings = settings

    def admit(self, caller: Caller, address: str) -> None:
        """Count a request to create, join or list."""
        if caller.platform:
            self._count(caller.digest, self._settings.requests_per_api_key, "This API key")
        else:
            name = digest("requests", address)
            self._count(name, self._settings.requests_per_address, "This address")

    @contextmanager
    def guessing(self, address: str) -> Iterator[None]:
        """Count a join code as wrong until it proves right, so that no burst can slip through."""
        name = digest("wrong codes", address)
        was_wrong = False
        try:
            self._count(name, self._settings.wrong_codes_per_address, "This address")
            yield
        except Refused as refusal:
            was_wrong = refusal.code is Code.NOT_FOUND
            raise
        except StoreUnavailable:
            was_wrong = True  # taking it back would only double the wait for the 503
            raise
        finally:
            if not was_wrong and self._settings.rate_limits == "on":
                self._quotas.count(name, -1)

    def _count(self, name: str, limit: int, who: str) -> None:
        if self._settings.rate_limits == "on":
            count, left_ms = self._quotas.count(name, 1)
            if count > limit:
                detail = f"{who} has made too many requests. Wait as long as Retry-After says."
                raise Refused(Code.RATE_LIMITED, detail, retry_after_ms=left_ms)
