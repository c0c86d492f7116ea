"""Delivering one platform's webhooks from its outbox, each at least once."""

import logging
import random
from http import HTTPStatus

import gevent
from gevent.pool import Pool

from engine.words.catalogs import Catalogs
from service import logs, metrics
from service.actions.delivery import Connections
from service.errors import NotInstalled
from service.jobs.loops import repeat
from service.platforms import WebhookEndpoint
from service.store.errors import StoreUnavailable
from service.store.outboxes import Outbox, is_of_an_expiry, table_id_of
from service.store.platforms import REFRESH_EVERY_S, Platforms
from service.store.queues import Claim
from service.store.receivers import STOPPED, Receivers
from service.store.tables import TableStore
from service.tables import webhooks
from service.tables.ids import shard_of
from service.text.webhooks import narrated

CONCURRENCY = 16
SHORTEST_PAUSE_MS = 1_000
LONGEST_PAUSE_MS = 3_600_000

log = logging.getLogger(__name__)


class Sender:
    def __init__(
        self,
        outbox: Outbox,
        platforms: Platforms,
        receivers: Receivers,
        store: TableStore,
        catalogs: Catalogs,
    ) -> None:
        self._outbox, self._name = outbox, outbox.platform
        self._platforms, self._receivers = platforms, receivers
        self._store, self._catalogs = store, catalogs
        self._connections: Connections | None = None
        self._pool = Pool(CONCURRENCY)

    def start(self) -> None:
        repeat(self._send_what_is_due)

    def _endpoint(self) -> WebhookEndpoint | None:
        platform = self._platforms.named(self._name)
        return platform.webhook if platform else None

    def _send_what_is_due(self) -> None:
        for shard in self._outbox.wait_for_shards():
            # Only what can go out at once is claimed, so that no lease runs out in a queue.
            self._pool.wait_available()
            if (endpoint := self._endpoint()) is None:
                self._leave_to_other_instances()
                return
            if not self._connections or self._connections.endpoint != endpoint:
                self._connections = Connections(endpoint, CONCURRENCY)
            for claim in self._outbox.claim([shard], limit=self._pool.free_count()):
                self._pool.spawn(self._deliver, claim, self._connections)

    def _leave_to_other_instances(self) -> None:
        self._outbox.expect_nothing()
        if self._platforms.topics_of(self._name):
            self._platforms.wake_workers()
            gevent.sleep(REFRESH_EVERY_S)

    def _deliver(self, claim: Claim, connections: Connections) -> None:
        logs.platform.set(self._name)
        try:
            payload = self._outbox.payload(claim.member)
            if payload is None:
                if is_of_an_expiry(claim.member):
                    self._report(claim, "given_up", "No instance sent it in time.")
                self._remove(claim)
                return
            until = self._receivers.held_until(self._name, connections.endpoint.url)
            if until > claim.claimed_at:
                self._retry(claim, payload, until, "The receiver takes no webhooks for now.")
            else:
                try:
                    self._post(claim, payload, connections)
                except NotInstalled as error:  # so it is for another instance to put into words
                    self._retry(claim, payload, 0, error.detail)
        except StoreUnavailable as error:
            log.warning("A webhook waits for the store: %s", error)

    def _post(self, claim: Claim, payload: bytes, connections: Connections) -> None:
        endpoint = connections.endpoint
        if endpoint.lang:
            payload = narrated(payload, self._catalogs.best_for([endpoint.lang]))
        answer, pause_ms = connections.post(claim.member, payload)
        is_current = self._endpoint() == endpoint  # it may have been moved or removed meanwhile
        if is_current:
            self._receivers.record(self._name, answer)
        if not answer.error:
            metrics.WEBHOOKS.labels(self._name, "delivered").inc()
            self._remove(claim)
            return
        self._report(claim, "failed", answer.error)
        if not is_current:
            self._outbox.postpone(claim.member, 0)
            return
        until = pause_ms and self._store.now(shard_of(claim.member)) + pause_ms
        hold = STOPPED if answer.status == HTTPStatus.GONE else until
        if hold:
            self._receivers.hold(self._name, endpoint.url, hold)
        self._retry(claim, payload, hold, answer.error)

    def _retry(self, claim: Claim, payload: bytes, held_until: float, reason: str) -> None:
        created_at = webhooks.created_at(payload)
        age_ms = claim.claimed_at - created_at
        if age_ms >= webhooks.LIFETIME_MS:
            self._report(claim, "given_up", reason)
            self._remove(claim)
            return
        # Waiting as long again as it has waited so far doubles the pause, with no counter.
        pause_ms: float = min(max(age_ms, SHORTEST_PAUSE_MS), LONGEST_PAUSE_MS)
        if held_until != STOPPED:
            pause_ms = max(pause_ms, held_until - claim.claimed_at)
        pause_ms *= random.uniform(1, 1.1)  # so that what failed together comes back apart
        self._outbox.retry(
            claim.member, created_at, int(min(pause_ms, webhooks.LIFETIME_MS - age_ms))
        )

    def _remove(self, claim: Claim) -> None:
        if self._outbox.remove(claim.member):
            self._store.clear_expired(table_id_of(claim.member))

    def _report(self, claim: Claim, result: str, reason: str) -> None:
        metrics.WEBHOOKS.labels(self._name, result).inc()
        log.warning("Webhook %s for %s %s: %s", claim.member, self._name, result, reason)
