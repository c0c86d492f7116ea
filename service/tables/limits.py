"""Limits on callers that are not yet at a table. A token's own is counted as its table is read."""

from service.settings import Settings
from service.store.quotas import Quotas
from service.tables.access import Caller
from service.tables.errors import too_many_requests
from service.tables.tokens import digest


class Limits:
    def __init__(self, quotas: Quotas, settings: Settings) -> None:
        self._quotas = quotas
        self._settings = settings

    def admit(self, caller: Caller, address: str) -> None:
        """Count a request to create, join or list."""
        if caller.platform:
            name = digest("platform", caller.platform)
            self._count(name, 1, self._settings.requests_per_api_key, "This API key")
        else:
            name = digest("requests", address)
            self._count(name, 1, self._settings.requests_per_address, "This address")

    def admit_guess(self, caller: Caller, address: str, was_right: bool) -> None:
        """Count a wrong join code. Past the limit a right one is refused too, or it would show."""
        self.admit(caller, address)
        if not caller.platform:  # a backend joins for all its users from one address
            name, limit = digest("wrong codes", address), self._settings.wrong_codes_per_address
            amount, room = (0, limit - 1) if was_right else (1, limit)
            self._count(name, amount, room, "This address")

    def _count(self, name: str, amount: int, limit: int, who: str) -> None:
        if self._settings.is_limited:
            count, left_ms = self._quotas.count(name, amount)
            if count > limit:
                raise too_many_requests(who, left_ms)
