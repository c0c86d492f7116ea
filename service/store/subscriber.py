"""Hearing that a table has changed, over one connection to each server however many are watched.

Pub/sub loses messages when a connection drops, so a message carries only the id of its commit,
and says that the table is worth loading again.
"""

import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from time import monotonic

import gevent
from gevent.event import Event
from redis import exceptions
from redis.connection import AbstractConnection

from service.store import keys
from service.store.client import Client
from service.store.node import Command, Node
from service.tables.ids import TABLE_ID_LENGTH, shard_of

PING_EVERY_S = 2.0
CHECK_EVERY_S = 0.2

log = logging.getLogger(__name__)


class Subscriber:
    def __init__(
        self, client: Client, watched: Collection[str], notify: Callable[[str, bytes], None]
    ) -> None:
        self.client, self.watched, self.notify = client, watched, notify
        self._connections: dict[Node, _Connection] = {}

    def update(self, table_id: str) -> None:
        """A table has joined or left the watched ones. It is notified once it is subscribed to."""
        for connection in self._connections.values():
            if shard_of(table_id) in connection.shards:
                connection.update(table_id)

    def connected_for_s(self, table_id: str) -> float:
        """How long this worker has been in touch with a table's server, without a break."""
        for each in self._connections.values():
            if shard_of(table_id) in each.shards and each.since and not each.reader.dead:
                return monotonic() - each.since
        return 0

    def run(self) -> None:
        """Keep a connection to each server that holds shards, as they come, go and move."""
        while True:
            wanted = self.client.topology.shards_by_node()
            for node, connection in list(self._connections.items()):
                if connection.reader.dead or connection.shards != wanted.get(node):
                    self._connections.pop(node).reader.kill()
                    self.client.refresh()
            for node in wanted.keys() - self._connections.keys():
                self._connections[node] = _Connection(self, node, wanted[node])
            gevent.sleep(CHECK_EVERY_S)


class _Connection:
    def __init__(self, subscriber: Subscriber, node: Node, shards: list[int]) -> None:
        self.shards = shards
        self.since: float | None = None
        self._subscriber = subscriber
        # The tables to subscribe to, or to unsubscribe from.
        self._pending = {each for each in subscriber.watched if shard_of(each) in shards}
        self._has_pending = Event()
        self.reader = gevent.spawn(self._read, node.new_connection())

    def update(self, table_id: str) -> None:
        self._pending.add(table_id)
        self._has_pending.set()

    def _read(self, connection: AbstractConnection) -> None:
        writer = gevent.Greenlet(self._write, connection)
        try:
            connection.connect()
            self.since = monotonic()
            writer.start()
            while True:
                if (reply := connection.read_response(timeout=2 * PING_EVERY_S)) == b"PONG":
                    continue
                kind, table_id = reply[0], reply[1][-TABLE_ID_LENGTH:].decode()
                if kind in (b"message", b"smessage"):
                    self._subscriber.notify(table_id, reply[2])
                elif kind in (b"subscribe", b"ssubscribe"):
                    self._subscriber.notify(table_id, b"")
                elif kind == b"sunsubscribe" and table_id in self._subscriber.watched:
                    self.update(table_id)  # if its slot has moved, the error ends this connection
        except Exception as error:
            log.debug("The subscriber lost a connection: %s", error)
        finally:
            writer.kill()
            connection.disconnect()

    def _write(self, connection: AbstractConnection) -> None:
        # A failed send closes the connection, which the reader notices.
        with suppress(exceptions.RedisError):
            while True:
                self._has_pending.clear()
                pending, self._pending = self._pending, set()
                commands = list(map(self._command_for, pending))
                connection.send_packed_command(connection.pack_commands(commands or [("PING",)]))
                self._has_pending.wait(PING_EVERY_S)

    def _command_for(self, table_id: str) -> Command:
        verb = "SUBSCRIBE" if table_id in self._subscriber.watched else "UNSUBSCRIBE"
        if self._subscriber.client.topology.has_sharded_pubsub(shard_of(table_id)):
            return f"S{verb}", keys.sharded_channel(table_id)
        return verb, keys.CHANNEL_PREFIX + table_id
