"""What a platform can do about its own webhooks. Only the operator says where they go."""

from contextlib import closing
from secrets import token_hex
from typing import NamedTuple

from engine.fields import Instant
from service.access.idempotency import IdempotencyKey
from service.actions.delivery import Connections
from service.errors import ApiError, Code
from service.platforms import WebhookEndpoint
from service.store.outboxes import Outboxes
from service.store.platforms import Platforms
from service.store.receivers import STOPPED, Answer, Receivers
from service.store.tables import TableStore
from service.tables import webhooks


class Status(NamedTuple):
    pending: int
    oldest_at: Instant | None
    last_answer: Answer
    is_stopped: bool
    paused_until: Instant | None


class WebhookControls:
    def __init__(
        self, platforms: Platforms, outboxes: Outboxes, receivers: Receivers, store: TableStore
    ) -> None:
        self._platforms, self._outboxes = platforms, outboxes
        self._receivers, self._store = receivers, store

    def status(self, platform: str) -> Status:
        outbox, endpoint = self._outboxes.of(platform), self._endpoint_of(platform)
        hold = self._receivers.latest_hold(platform, endpoint.url if endpoint else None)
        paused_until = int(hold) if self._store.now(0) < hold < STOPPED else None
        answer = self._receivers.last_answer(platform)
        return Status(outbox.size(), outbox.oldest_at(), answer, hold == STOPPED, paused_until)

    def send_test(self, platform: str, key: IdempotencyKey) -> Answer:
        """At once, past any hold, and with no retry. Its answer neither sets nor lifts a hold."""
        if (endpoint := self._endpoint_of(platform)) is None:
            if self._platforms.topics_of(platform):
                raise ApiError(Code.UNAVAILABLE, "This instance lacks your webhook. Try again.")
            return Answer(error="This platform has no webhook URL. Ask the operator for one.")
        webhook_id = f"test_{key.digest[:24] or token_hex(12)}"
        with closing(Connections(endpoint)) as connections:
            answer, _ = connections.post(webhook_id, webhooks.trial_payload(self._store.now(0)))
        self._receivers.record(platform, answer)
        return answer

    def resume(self, platform: str) -> None:
        self._receivers.lift_holds(platform)
        self._outboxes.of(platform).retry_all_now()  # this worker's sender takes them up

    def _endpoint_of(self, name: str) -> WebhookEndpoint | None:
        platform = self._platforms.named(name)
        return platform.webhook if platform else None
