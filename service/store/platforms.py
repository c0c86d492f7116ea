"""The registry of platforms: those of the environment and those in the store, as one kind.

Each worker keeps all of them in memory, and asks the store only whether its revision has changed.
"""

from collections.abc import Iterable

from msgspec import json

from service.platforms import Platform, key_digest
from service.store import keys
from service.store.client import Client

REFRESH_EVERY_S = 0.5


class Platforms:
    def __init__(self, client: Client, from_environment: Iterable[Platform]) -> None:
        self._client = client
        self._from_environment = {platform.name: platform for platform in from_environment}
        self._by_name: dict[str, Platform] = {}
        self._by_key: dict[str, Platform] = {}
        self._revision: bytes | None = None  # until the store has been read

    def with_key(self, api_key: str) -> Platform | None:
        """It is found by its digest, so the time that this takes tells nothing about any key."""
        self._require_read()
        return self._by_key.get(key_digest(api_key))

    def named(self, name: str | None) -> Platform | None:
        if name is None:
            return None
        self._require_read()
        return self._by_name.get(name)

    def any_exists(self) -> bool:
        self._require_read()
        return bool(self._by_name)

    def refresh(self) -> None:
        revision = self._client.execute(("GET", keys.PLATFORMS_REVISION)) or b""
        if revision == self._revision:
            return
        stored = self._client.execute(("HVALS", keys.PLATFORMS))
        platforms = [json.decode(each, type=Platform) for each in stored]
        self._by_name = self._from_environment | {each.name: each for each in platforms}
        self._by_key = {key: each for each in self._by_name.values() for key in each.key_digests}
        self._revision = revision

    def _require_read(self) -> None:
        """A worker that has not heard from the store must not take it to hold no platform."""
        if self._revision is None:
            self.refresh()
