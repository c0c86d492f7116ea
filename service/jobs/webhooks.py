"""Delivering one platform's webhooks from its outbox, each at least once."""

import logging
import random
from datetime import datetime

import msgspec
from gevent.pool import Pool

from engine.words.catalogs import Catalogs
from service import metrics
from service.jobs.delivery import Failure, Receiver
from service.jobs.loops import repeat
from service.platforms import WebhookEndpoint
from service.store.errors import StoreUnavailable
from service.store.queues import Claim, Outbox
from service.text.webhooks import narrated

CONCURRENCY = 16
TIMEOUT_S = 5.0
SHORTEST_PAUSE_MS = 1_000
LONGEST_PAUSE_MS = 3_600_000
GIVE_UP_AFTER_MS = 24 * 3_600_000

log = logging.getLogger(__name__)


class _Stamped(msgspec.Struct):
    timestamp: datetime


class Sender:
    def __init__(
        self, platform: str, endpoint: WebhookEndpoint, outbox: Outbox, catalogs: Catalogs
    ) -> None:
        self.outbox = outbox
        self._platform = platform
        self._lang, self._catalogs = endpoint.lang, catalogs
        self._receiver = Receiver(endpoint, CONCURRENCY, TIMEOUT_S)
        metrics.export_webhook_results(platform)
        self._pool = Pool(CONCURRENCY)

    def start(self) -> None:
        repeat(self._send_what_is_due)

    def _send_what_is_due(self) -> None:
        for shard in self.outbox.wait_for_shards():
            # Only what can go out at once is claimed, so that no lease runs out in a queue.
            self._pool.wait_available()
            for claim in self.outbox.claim([shard], limit=self._pool.free_count()):
                self._pool.spawn(self._deliver, claim)

    def _deliver(self, claim: Claim) -> None:
        try:
            if payload := self.outbox.payload(claim.member):
                if self._lang:
                    payload = narrated(payload, self._catalogs.best_for([self._lang]))
                if failure := self._receiver.post(claim.member, payload):
                    self._retry_or_give_up(claim, payload, failure)
                    return
                metrics.WEBHOOKS.labels(self._platform, "delivered").inc()
            self.outbox.remove(claim.member)
        except StoreUnavailable as error:
            log.warning("A webhook waits for the store: %s", error)

    def _retry_or_give_up(self, claim: Claim, payload: bytes, failure: Failure) -> None:
        created = msgspec.json.decode(payload, type=_Stamped).timestamp
        age_ms = claim.claimed_at - int(created.timestamp() * 1000)
        if failure.is_final or age_ms >= GIVE_UP_AFTER_MS:
            self._report(claim, "given_up", failure)
            self.outbox.remove(claim.member)
            return
        if failure.was_sent:
            self._report(claim, "failed", failure)
        self.outbox.postpone(claim.member, _pause_ms(age_ms, failure))

    def _report(self, claim: Claim, result: str, failure: Failure) -> None:
        metrics.WEBHOOKS.labels(self._platform, result).inc()
        log.warning(
            "Webhook %s for %s %s: %s", claim.member, self._platform, result, failure.reason
        )


def _pause_ms(age_ms: int, failure: Failure) -> int:
    # Waiting as long again as it has waited so far doubles the pause, with no counter.
    doubled = min(max(age_ms, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS)
    pause_ms = max(doubled, failure.wait_ms) if failure.was_sent else failure.wait_ms or doubled
    return int(pause_ms * random.uniform(1, 1.1))  # so that what failed together comes back apart
