"""Which server holds a shard: the only one, the one that Sentinel names, or a cluster's."""

from functools import partial
from typing import Any

from redis import Connection, exceptions
from redis.connection import AbstractConnection, parse_url

from service.settings import BadSetting, Settings, listed
from service.store.keys import SLOTS
from service.store.node import Command, Node

Address = tuple[str, int]

SOCKET_TIMEOUT_S = 1.0
ASK_AROUND_S = 0.3


class Single:
    def __init__(self, settings: Settings) -> None:
        try:
            self._options: dict[str, Any] = parse_url(settings.redis_url)
            self._connection()
        except (ValueError, TypeError, exceptions.RedisError):
            raise BadSetting(
                "REDIS_URL must be like redis://[:password@]host:6379/0, rediss://… or unix://…"
            ) from None
        self._first = (self._options.get("host", "localhost"), self._options.get("port", 6379))
        self._peers = [self._first, *map(_address, listed(settings.store_peers))]
        self._nodes: dict[Address, Node] = {}

    def node_for(self, shard: int) -> Node:
        return self.node_at(self._first)

    def node_at(self, address: Address) -> Node:
        if address not in self._nodes:
            self._nodes[address] = Node(partial(self._connection, address))
        return self._nodes[address]

    def refresh(self) -> None:
        """Find out again where the shards are, because a server failed or sent us away."""

    def close(self) -> None:
        for node in self._nodes.values():
            node.close()

    def _connection(self, address: Address | None = None, **overrides: Any) -> AbstractConnection:
        # A bare connection never retries. Whether to is for our own code to decide.
        options = {
            "socket_timeout": SOCKET_TIMEOUT_S,
            "socket_connect_timeout": SOCKET_TIMEOUT_S,
            **self._options,
            **overrides,
            "protocol": 2,
        }
        if address and "path" not in options:
            options["host"], options["port"] = address
        kind: type[AbstractConnection] = options.pop("connection_class", Connection)
        return kind(**options)

    def _ask_around(self, command: Command, **overrides: Any) -> tuple[Address, Any]:
        """The first answer from any peer. One that gives none is asked last the next time."""
        failure: Exception = exceptions.ConnectionError(f"No answer to {command[0]!r}.")
        quick = {"socket_timeout": ASK_AROUND_S, "socket_connect_timeout": ASK_AROUND_S}
        for peer in list(self._peers):
            connection = self._connection(peer, **quick, **overrides)
            try:
                connection.send_command(*command)
                if answer := connection.read_response():
                    return peer, answer
            except (exceptions.RedisError, OSError) as error:
                failure = error
            finally:
                connection.disconnect()
            self._peers.sort(key=peer.__eq__)
        raise failure


class Sentinel(Single):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._name = settings.sentinel_master
        self._password = settings.sentinel_password or None
        self._primary: Address | None = None

    def node_for(self, shard: int) -> Node:
        if self._primary is None:
            raise exceptions.ConnectionError(f"Sentinel has named no primary for {self._name!r}.")
        return self.node_at(self._primary)

    def refresh(self) -> None:
        question = ("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self._name)
        _, (host, port) = self._ask_around(question, username=None, password=self._password, db=0)
        self._primary = host.decode(), int(port)


class Cluster(Single):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._owners: dict[int, Address] = {}

    def node_for(self, shard: int) -> Node:
        if shard not in self._owners:
            raise exceptions.ConnectionError(f"No node of the cluster serves slot {SLOTS[shard]}.")
        return self.node_at(self._owners[shard])

    def refresh(self) -> None:
        (asked, _), ranges = self._ask_around(("CLUSTER", "SLOTS"))
        for first, last, *servers in ranges:
            # An empty host means the server that was asked.
            addresses = [(host.decode() if host else asked, port) for host, port, *_ in servers]
            self._peers += [address for address in addresses if address not in self._peers]
            for shard, slot in enumerate(SLOTS):
                if first <= slot <= last:
                    self._owners[shard] = addresses[0]


def topology(settings: Settings) -> Single:
    kinds = {"single": Single, "sentinel": Sentinel, "cluster": Cluster}
    return kinds[settings.store_topology](settings)


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    return host.strip("[]"), int(port)
