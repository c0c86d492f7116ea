"""A platform: a customer's backend, which holds an API key and may take webhooks."""

from hashlib import sha256

from msgspec import Struct

USUAL_TOPICS = ("table.started", "seat.turn", "table.ended")
MORE_TOPICS = ("seat.joined", "seat.left", "rematch.requested", "table.expired", "table.updated")


class WebhookEndpoint(Struct, frozen=True):
    url: str
    secrets: tuple[bytes, ...]  # several while one is being rotated
    topics: tuple[str, ...] = USUAL_TOPICS
    lang: str = ""


class Platform(Struct, frozen=True, omit_defaults=True):
    """It comes from the environment or from the store, where these fields are its format."""

    name: str
    key_digests: tuple[str, ...]  # several while a key is being rotated
    webhook: WebhookEndpoint | None = None
    suspended_at: int | None = None  # by the store's clock
    past_suspensions: tuple[tuple[int, int], ...] = ()  # each one's start and end, oldest first
    # Its own budgets for a minute. None stands for the setting that every API key has.
    requests: int | None = None
    work: int | None = None
    stored_kib: int | None = None


def key_digest(api_key: str) -> str:
    return sha256(api_key.encode()).hexdigest()


def key_id(digest: str) -> str:
    """By which the operator tells a platform's keys apart."""
    return digest[:8]
