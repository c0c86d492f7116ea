"""A feed for each table that has listeners on this worker: one load and one rendering for all.

A listener whose client is not reading is passed over, and catches up from the log afterwards. So
it delays nobody, and nothing piles up for it.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from time import monotonic

import gevent

from engine.fields import Instant, Seat
from service import greenlets, pacing
from service.access.roles import Caller
from service.actions.transaction import retry_on_conflict
from service.errors import ApiError, Code
from service.limits import Limits
from service.push import presence
from service.push.listeners import Listener
from service.store.client import Client
from service.store.errors import StoreUnavailable
from service.store.platforms import Platforms
from service.store.presence import Presence
from service.store.subscriber import Subscriber
from service.store.tables import TableStore
from service.tables import timers
from service.tables.change import Change
from service.tables.model import Table
from service.tables.snapshot import Snapshot
from service.views.render import Rendering

CROWD = 16  # listeners of one table
BOTS_ONLY_PAUSE_S = 0.1
RENEW_EVERY_S = 20.0
UPKEEP_EVERY_S = 2.0
TABLES_AT_ONCE = 50

log = logging.getLogger(__name__)


class _Feed:
    __slots__ = ("heard", "is_running", "is_subscribed", "listeners", "own", "renew_at", "table_id")

    def __init__(self, table_id: str) -> None:
        self.table_id = table_id
        self.listeners: dict[Listener, None] = {}  # the oldest first
        self.is_subscribed = self.is_running = False
        self.heard = b""  # the id of the last commit that the store told of
        self.own: Change | None = None  # the last that this worker tried to commit
        self.renew_at = monotonic() + RENEW_EVERY_S


class Feeds:
    def __init__(
        self,
        store: TableStore,
        client: Client,
        platforms: Platforms,
        limits: Limits,
        on_load: Callable[[Table, Instant], None],
    ) -> None:
        self.presence = Presence(client)
        self.on_close: set[Callable[[], None]] = set()  # for sockets, which outlast their listeners
        self.is_closing = False
        self._store, self._on_load = store, on_load
        self._platforms, self._connections = platforms, limits.connections
        self._feeds: dict[str, _Feed] = {}
        self._subscriber = Subscriber(client, self._feeds, self._notify)
        store.before_commit.append(self._remember)

    def start(self) -> None:
        gevent.spawn(self._subscriber.run)
        gevent.spawn(self._keep_up)

    def close_all(self) -> None:
        """Send everyone, now and from now on, to another instance."""
        self.is_closing = True
        for close in list(self.on_close):
            close()
        for listener in [each for feed in self._feeds.values() for each in feed.listeners]:
            listener.stop()

    def add(self, listener: Listener) -> None:
        """It is due once its table is subscribed to, so that it misses no earlier change."""
        table_id = listener.table_id
        self._connections.open(table_id, listener.token_digest, _lease_of(listener))
        if table_id not in self._feeds:
            self._feeds[table_id] = _Feed(table_id)
            self._subscriber.update(table_id)
        self._feeds[table_id].listeners[listener] = None
        listener.is_due = self._feeds[table_id].is_subscribed
        self._hold_seat(listener)
        self.resume(listener)
        if self.is_closing:
            listener.stop()

    def resume(self, listener: Listener) -> None:
        """For a listener that has become ready, or due, by itself."""
        if listener.is_due and (feed := self._feeds.get(listener.table_id)):
            self._wake(feed)

    def remove(self, listener: Listener, *, by_client: bool) -> None:
        if not self.has(listener):
            return
        table_id, token_digest = listener.table_id, listener.token_digest
        feed = self._feeds[table_id]
        del feed.listeners[listener]
        if not feed.listeners:
            del self._feeds[table_id]
            self._subscriber.update(table_id)
        self._connections.close(table_id, token_digest, _lease_of(listener))
        if listener.is_seated:
            by_client = by_client and not self.is_closing
            self.presence.release(table_id, token_digest, listener.id, by_client=by_client)

    def has(self, listener: Listener) -> bool:
        feed = self._feeds.get(listener.table_id)
        return feed is not None and listener in feed.listeners

    def is_newest_of_its_token(self, listener: Listener) -> bool:
        feed = self._feeds.get(listener.table_id)
        others = reversed(feed.listeners if feed else {})
        own = (each for each in others if each.token_digest == listener.token_digest)
        return next(own, listener) is listener

    def who_has_gone(self, table: Table) -> list[Seat]:
        """Silence says nothing about a player unless the service could be reached meanwhile."""
        if self._subscriber.connected_for_s(table.id) < presence.GRACE_S:
            return []
        return presence.gone(presence.digests_at(table), self.presence.read(table.id))

    def _remember(self, change: Change) -> None:
        if feed := self._feeds.get(change.table.id):
            feed.own = change

    def _notify(self, table_id: str, commit_id: bytes = b"") -> None:
        if feed := self._feeds.get(table_id):
            feed.is_subscribed, feed.heard = True, commit_id
            for listener in feed.listeners:
                listener.is_due = True
            self._wake(feed)

    def _wake(self, feed: _Feed) -> None:
        if not feed.is_running:
            feed.is_running = True
            greenlets.spawn(self._run, feed)

    def _run(self, feed: _Feed) -> None:
        try:
            while due := [each for each in feed.listeners if each.is_due and each.is_ready]:
                self._serve(feed, [each for each in due if each.after == due[0].after])
        finally:
            feed.is_running = False

    def _serve(self, feed: _Feed, listeners: list[Listener]) -> None:
        """Those who are at the same version, which is nearly always all."""
        for listener in listeners:
            listener.is_due = False
        try:
            snapshot = self._load(feed, listeners[0].after)
        except Exception as error:
            for listener in listeners:
                _stop(listener, error)
            return
        self._on_load(snapshot.table, snapshot.now)
        rendering, is_bots_only = Rendering(snapshot), timers.is_bots_only(snapshot.table)
        is_long = is_bots_only or snapshot.has_more or len(listeners) > CROWD
        for listener in listeners:
            if is_long:
                pacing.take_turn()
            try:
                if listener in feed.listeners:
                    self._require_key(listener.caller)
                    listener.take(rendering)
            except Exception as error:
                _stop(listener, error)
        if is_bots_only and not snapshot.has_more:
            gevent.sleep(BOTS_ONLY_PAUSE_S)  # it can change hundreds of times a second

    def _require_key(self, caller: Caller) -> None:
        if caller.platform and not self._platforms.with_key(caller.api_key):
            raise ApiError(Code.UNAUTHORIZED, "The operator has removed this API key.")

    @retry_on_conflict
    def _load(self, feed: _Feed, after: int | None) -> Snapshot:
        """A socket's move is pushed to that socket too, so its worker often has the table."""
        own, feed.own = feed.own, None
        if own and own.commit_id.encode() == feed.heard and own.old_version == after:
            self._store.wait_for_replicas(feed.table_id, own.commit_id)
            return Snapshot.of(own)
        return self._store.load(feed.table_id, after=after)

    def _keep_up(self) -> None:
        while True:
            gevent.sleep(UPKEEP_EVERY_S)
            feeds, now = list(self._feeds.values()), monotonic()
            for start in range(0, len(feeds), TABLES_AT_ONCE):
                pacing.take_turn()
                some = feeds[start : start + TABLES_AT_ONCE]
                gevent.joinall([gevent.spawn(self._renew, f) for f in some if f.renew_at <= now])
                self._tell_presence(some)

    def _renew(self, feed: _Feed) -> None:
        feed.renew_at = monotonic() + RENEW_EVERY_S
        self._notify(feed.table_id)  # a cluster can drop a message with no connection lost
        with suppress(StoreUnavailable):
            for each in list(feed.listeners):
                if each in feed.listeners:
                    self._hold_seat(each)
                    self._connections.renew(each.table_id, each.token_digest, _lease_of(each))

    def _tell_presence(self, feeds: list[_Feed]) -> None:
        asking = {f.table_id: f for f in feeds if any(each.wants_presence for each in f.listeners)}
        for table_id, marks in self.presence.read_all(list(asking)).items():
            for listener in list(asking[table_id].listeners):
                if listener.wants_presence and listener.is_ready:
                    listener.take_presence(marks)

    def _hold_seat(self, listener: Listener) -> None:
        if listener.is_seated:
            hold_ms = int(RENEW_EVERY_S * 1000)
            self.presence.hold(listener.table_id, listener.token_digest, listener.id, hold_ms)


def _lease_of(listener: Listener) -> str | None:
    return listener.id if listener.is_leased else None


def _stop(listener: Listener, error: Exception) -> None:
    if not isinstance(error, ApiError | StoreUnavailable):
        log.error("A listener failed.", exc_info=error, extra={"table": listener.table_id})
    listener.stop(error)
