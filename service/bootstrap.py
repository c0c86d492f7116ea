"""The wiring: all the parts of one worker, and what each is given."""

import gevent

from service import metrics
from service.actions.webhooks import WebhookControls
from service.jobs.background import BackgroundRunner
from service.jobs.platforms import PlatformRunner
from service.jobs.timers import TimerRunner
from service.limits import Limits
from service.push.feeds import Feeds
from service.settings import Settings
from service.store.client import Client
from service.store.counters import Counters
from service.store.outboxes import Outboxes
from service.store.platforms import Platforms
from service.store.queues import Queues
from service.store.receivers import Receivers
from service.store.tables import TableStore
from service.store.usage import Usage
from service.tables.change import Change
from service.text.catalogs import paced_catalogs


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.is_draining = False
        self.catalogs = paced_catalogs(settings.locales)
        self.client = Client(settings)
        self.platforms = Platforms(self.client, settings.platforms)
        self.queues = Queues(self.client)
        self.outboxes = Outboxes(self.client, self.platforms)
        self.receivers = Receivers(self.client)
        self.usage = Usage(self.client)
        self.store = TableStore(self.client, self.queues, self.platforms, self.outboxes, settings)
        self.limits = Limits(Counters(self.client), self.platforms, self.usage, settings)
        self.webhooks = WebhookControls(self.platforms, self.outboxes, self.receivers, self.store)
        self._background = BackgroundRunner(self.store, self.queues.background, self.limits)
        self._timers = TimerRunner(self.store, self.queues.timers, self._background)
        self.feeds = Feeds(
            self.store, self.client, self.platforms, self.limits, on_load=self._timers.back_up
        )
        self.store.after_commit += [self.limits.charge_commit, _count_in_metrics]

    def start_jobs(self) -> None:
        """People can play without these, since each request runs its table's due timers itself."""
        self.store.after_commit.append(
            lambda change, _: self._timers.schedule_next(change.table, change.now)
        )
        gevent.spawn(self.client.follow_failovers)
        self.feeds.start()
        self._timers.start()
        self._background.start()
        PlatformRunner(
            self.platforms, self.outboxes, self.receivers, self.usage, self.store, self.catalogs
        ).start()


def _count_in_metrics(change: Change, _: int) -> None:
    if moves := change.moves:
        metrics.moves_of(change.table.config.game, change.table.platform or "").inc(moves)
    if change.timer_lateness_ms is not None:
        metrics.LATENESS_SECONDS.observe(change.timer_lateness_ms / 1000)
