"""Hearing that a table has changed, over one connection however many tables are watched.

Pub/sub loses messages when a connection drops, so a message only ever means "go and look".
It names the commit that sent it, if there is one.
"""

import logging
import random
from collections.abc import Callable, Collection
from contextlib import suppress
from itertools import count

import gevent
from gevent.event import Event
from redis import exceptions
from redis.connection import AbstractConnection

from service.store.keys import BELL, SHARDS
from service.store.network import Network

PING_EVERY_S = 2.0
RECONNECT_PAUSE_S = 0.2

log = logging.getLogger(__name__)


class Doorbell:
    def __init__(
        self, network: Network, watched: Collection[str], ring: Callable[[str, str], None]
    ) -> None:
        self._network = network
        self._watched = watched
        self._ring = ring
        self._changed: set[str] = set()
        self._news = Event()

    def update(self, table_id: str) -> None:
        """A table has joined or left the watched ones. It rings once as soon as it can be heard."""
        self._changed.add(table_id)
        self._news.set()

    def run(self) -> None:
        # Any node of a cluster hears every message, so each attempt may as well try another.
        # Workers begin at random, or one node would hold the subscriptions of them all.
        for attempt in count(random.choice(SHARDS), 13):
            try:
                self._listen(attempt % len(SHARDS))
            except Exception as error:
                log.debug("The doorbell lost its connection: %s", error)
                self._network.refresh()
            gevent.sleep(RECONNECT_PAUSE_S)

    def _listen(self, shard: int) -> None:
        node = self._network.topology.node_for(shard)
        connection = node.connect()
        connection.connect()
        self._changed = set(self._watched)
        speaker = gevent.spawn(self._speak, connection)
        try:
            # A primary that was replaced keeps its connections, but has no more news.
            while self._network.topology.node_for(shard) is node:
                reply = connection.read_response(timeout=2 * PING_EVERY_S)
                if reply[0] in (b"message", b"subscribe"):
                    head = reply[2].decode() if reply[0] == b"message" else ""
                    self._ring(reply[1].decode().removeprefix(BELL), head)
        finally:
            speaker.kill()
            connection.disconnect()

    def _speak(self, connection: AbstractConnection) -> None:
        # A failed send closes the connection, which the listener notices.
        with suppress(exceptions.RedisError):
            while True:
                self._news.clear()
                changed, self._changed = self._changed, set()
                commands = [
                    ("SUBSCRIBE" if table_id in self._watched else "UNSUBSCRIBE", BELL + table_id)
                    for table_id in changed
                ]
                connection.send_packed_command(connection.pack_commands(commands or [("PING",)]))
                self._news.wait(PING_EVERY_S)
