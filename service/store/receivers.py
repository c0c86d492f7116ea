"""What each platform's receiver last answered, and whether it has asked for a pause or an end."""

from math import inf

from msgspec import Struct, json

from engine.fields import Instant
from service.platforms import key_digest
from service.store import keys
from service.store.client import Client

STOPPED = inf


class Answer(Struct, frozen=True, omit_defaults=True):
    """How an attempt at delivery went."""

    status: int | None = None
    error: str | None = None  # None after a 2xx


class Receivers:
    """A hold belongs to one URL, so that a late answer from an old one cannot stop a new one."""

    def __init__(self, client: Client) -> None:
        self._client = client

    def held_until(self, platform: str, url: str) -> float:
        """0 if the store cannot say, so that one node cannot hold back the webhooks of all."""
        [until] = self._client.try_all([("ZSCORE", keys.holds(platform), key_digest(url))])
        return float(until) if isinstance(until, bytes) else 0

    def latest_hold(self, platform: str, url: str | None) -> float:
        """That of any URL, for an instance that does not know the platform's."""
        if url:
            return float(
                self._client.execute(("ZSCORE", keys.holds(platform), key_digest(url))) or 0
            )
        found = self._client.execute(("ZRANGE", keys.holds(platform), -1, -1, "WITHSCORES"))
        return float(found[1]) if found else 0

    def hold(self, platform: str, url: str, until: Instant | float) -> None:
        self._client.try_all([("ZADD", keys.holds(platform), "GT", str(until), key_digest(url))])

    def lift_holds(self, platform: str) -> None:
        self._client.execute_durably(("UNLINK", keys.holds(platform)))

    def lift_stops(self, platforms: list[str]) -> list[str]:
        """Returns those that were stopped."""
        lifts = [("ZREMRANGEBYSCORE", keys.holds(name), "inf", "inf") for name in platforms]
        replies = self._client.execute_all(lifts)
        return [name for name, lifted in zip(platforms, replies, strict=True) if lifted]

    def last_answer(self, platform: str) -> Answer:
        stored = self._client.execute(("GET", keys.last_answer(platform)))
        return json.decode(stored, type=Answer) if stored else Answer()

    def record(self, platform: str, answer: Answer) -> None:
        self._client.try_all([("SET", keys.last_answer(platform), json.encode(answer))])

    def forget(self, platform: str) -> None:
        self._client.execute_durably(("UNLINK", keys.holds(platform), keys.last_answer(platform)))
