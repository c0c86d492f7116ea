"""Following the registry of platforms, and finding webhooks that other workers have queued."""

from contextlib import suppress
from time import monotonic

import gevent
from gevent.event import Event

from engine.migrations import FORMAT
from engine.words.catalogs import Catalogs
from service.jobs.loops import AFTER_A_FAULT_S, repeat
from service.jobs.webhooks import Sender
from service.store.errors import StoreUnavailable
from service.store.outboxes import Outboxes
from service.store.platforms import ANNOUNCEMENT_S, KNOWN_EVERYWHERE_S, REFRESH_EVERY_S, Platforms
from service.store.queues import WEBHOOK_CHECK_MS
from service.store.receivers import Receivers
from service.store.tables import TableStore
from service.store.usage import Usage

ANNOUNCE_EVERY_S = ANNOUNCEMENT_S / 6


class PlatformRunner:
    def __init__(
        self,
        platforms: Platforms,
        outboxes: Outboxes,
        receivers: Receivers,
        usage: Usage,
        store: TableStore,
        catalogs: Catalogs,
    ) -> None:
        self._platforms, self._outboxes, self._receivers = platforms, outboxes, receivers
        self._usage, self._store, self._catalogs = usage, store, catalogs
        # The platforms whose webhooks this instance's environment sets.
        self._own = [name for name, each in platforms.from_environment.items() if each.webhook]
        self._unmarked = self._own
        self._announce_at = 0.0
        self._has_changed = Event()

    def start(self) -> None:
        """It returns once all instances queue this one's webhooks, so that none is missed."""
        repeat(self._start_a_sender)
        repeat(self._follow_registry)
        repeat(self._find_webhooks)
        if self._own:
            gevent.sleep(KNOWN_EVERYWHERE_S)

    def _start_a_sender(self) -> None:
        outbox = self._outboxes.opened.get()
        Sender(outbox, self._platforms, self._receivers, self._store, self._catalogs).start()

    def _follow_registry(self) -> None:
        with suppress(StoreUnavailable):  # what is known serves meanwhile
            if self._platforms.refresh():
                self._has_changed.set()
            if monotonic() >= self._announce_at:
                self._announce()
            self._usage.flush()
        gevent.sleep(REFRESH_EVERY_S)

    def _announce(self) -> None:
        self._platforms.announce_webhooks()
        if not self._announce_at:  # a restart lifts a 410, since it may come with a repair
            for name in self._receivers.lift_stops(self._own):
                self._outboxes.of(name).retry_all_now()
        self._announce_at = monotonic() + ANNOUNCE_EVERY_S

    def _find_webhooks(self) -> None:
        self._has_changed.clear()
        is_done = False
        with suppress(StoreUnavailable):
            is_done = self._look_in_every_shard()
        self._has_changed.wait(WEBHOOK_CHECK_MS / 1000 if is_done else AFTER_A_FAULT_S)

    def _look_in_every_shard(self) -> bool:
        sent_here = {each.name for each in self._platforms.all() if each.webhook}
        if not sent_here:
            return True
        is_upgraded = not self._unmarked or self._store.format.read() == FORMAT
        is_done = self._outboxes.find_work(sent_here, self._unmarked)
        if is_done and is_upgraded:
            self._unmarked = []
        return is_done
