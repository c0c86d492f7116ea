"""The registry of platforms: those of the environment and those in the store, as one kind.

Each worker keeps all of them in memory, and asks the store only whether its revision has changed.
"""

from collections.abc import Callable, Iterable
from secrets import token_hex
from time import time

from msgspec import Struct, json
from msgspec.structs import replace

from service.platforms import Platform, key_digest
from service.store import keys
from service.store.client import Client
from service.store.node import Command
from service.store.scripts import transaction

REFRESH_EVERY_S = 0.5
KNOWN_EVERYWHERE_S = 0.7  # by when every worker has seen a change
ANNOUNCEMENT_S = 3_600


class _Announcement(Struct):
    """That some instance's environment gives a platform a webhook. It holds no URL or secret."""

    topics: tuple[str, ...]
    until: float


class Platforms:
    def __init__(self, client: Client, from_environment: Iterable[Platform]) -> None:
        self.from_environment = {platform.name: platform for platform in from_environment}
        self._client = client
        self._by_name: dict[str, Platform] = {}
        self._by_key: dict[str, Platform] = {}
        self._announced: dict[str, _Announcement] = {}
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

    def all(self) -> list[Platform]:
        self._require_read()
        return list(self._by_name.values())

    def topics_of(self, name: str) -> tuple[str, ...]:
        """What to queue for a platform, even if only another instance can send it."""
        if (platform := self.named(name)) and platform.webhook:
            return platform.webhook.topics
        announced = self._announced.get(name)
        return announced.topics if announced and announced.until > time() else ()

    def refresh(self) -> bool:
        """Whether the revision has changed."""
        revision = self._client.execute(("GET", keys.PLATFORMS_REVISION)) or b""
        if revision == self._revision:
            return False
        stored, announced = self._client.execute_all(
            [("HVALS", keys.PLATFORMS), ("HGETALL", keys.ANNOUNCED_TOPICS)]
        )
        platforms = (self._merged(json.decode(each, type=Platform)) for each in stored)
        self._by_name = self.from_environment | {each.name: each for each in platforms}
        self._by_key = {key: each for each in self._by_name.values() for key in each.key_digests}
        self._announced = {
            name.decode(): json.decode(each, type=_Announcement)
            for name, each in zip(announced[::2], announced[1::2], strict=True)
        }
        self._revision = revision
        return True

    def change(self, name: str, edit: Callable[[Platform | None], Platform | None]) -> None:
        """Add, change or remove a stored platform. `edit` runs again if it changes meanwhile."""
        read = ("HGET", keys.PLATFORMS, name)
        old = self._client.execute(read) or b""
        while True:
            platform = edit(json.decode(old, type=Platform) if old else None)
            new = json.encode(platform) if platform else b""
            write = ("HSET", keys.PLATFORMS, name, new) if new else ("HDEL", keys.PLATFORMS, name)
            if self._client.execute_durably(transaction([write, _new_revision()], [(read, old)])):
                return
            # A write whose reply was lost is sent again, and then conflicts with itself.
            if (old := self._client.execute(read) or b"") == new:
                return

    def announce_webhooks(self) -> None:
        """Tell all instances what to queue for this one, and forget what none has said of late."""
        self.refresh()
        lapsed = [name for name, each in self._announced.items() if each.until <= time()]
        writes: list[Command] = [("HDEL", keys.ANNOUNCED_TOPICS, *lapsed)] if lapsed else []
        fields: list[str | bytes] = []
        for name, platform in self.from_environment.items():
            if platform.webhook:
                announcement = _Announcement(platform.webhook.topics, time() + ANNOUNCEMENT_S)
                fields += name, json.encode(announcement)
        if fields:
            writes.append(("HSET", keys.ANNOUNCED_TOPICS, *fields))
        if writes:
            self._client.execute_all([*writes, _new_revision()])

    def wake_workers(self) -> None:
        """After any new revision, every worker looks for webhooks to send."""
        self._client.try_all([_new_revision()])

    def _merged(self, stored: Platform) -> Platform:
        """While a platform moves from the environment into the store, the keys of both work."""
        if (old := self.from_environment.get(stored.name)) is None:
            return stored
        digests = old.key_digests + stored.key_digests
        return replace(stored, key_digests=digests, webhook=stored.webhook or old.webhook)

    def _require_read(self) -> None:
        """A worker that has not heard from the store must not take it to hold no platform."""
        if self._revision is None:
            self.refresh()


def _new_revision() -> Command:
    # Unlike a count, it cannot come twice after the store has rolled back.
    return "SET", keys.PLATFORMS_REVISION, token_hex(8)
