"""Which server holds a shard: the only one, the one that Sentinel names, or a cluster's."""

from contextlib import suppress
from functools import partial
from itertools import count
from typing import Any

from redis import Connection, exceptions
from redis.connection import AbstractConnection, parse_url

from service.settings import BadSetting, Settings, split_list
from service.store.keys import SLOTS
from service.store.node import Node
from service.tables.ids import SHARDS

Address = tuple[str, int]

SOCKET_TIMEOUT_S = 1.0


class Single:
    def __init__(self, settings: Settings) -> None:
        try:
            self._options: dict[str, Any] = parse_url(_with_options(settings))
            self._connection()
        except (ValueError, TypeError, exceptions.RedisError):
            raise BadSetting(
                "REDIS_URL must be like redis://[:password@]host:6379/0, rediss://… or unix://…,"
                " and its query and CARDTABLE_STORE_OPTIONS may hold only redis-py's options."
            ) from None
        self._first = (self._options.get("host", "localhost"), self._options.get("port", 6379))
        self._named = [self._first, *map(_address, split_list(settings.store_peers))]
        self._nodes: dict[Address, Node] = {}

    def seed_nodes(self) -> list[Node]:
        """The server that REDIS_URL names, by each login that it might take."""
        return [self.node_at(self._first)]

    def node_for(self, shard: int) -> Node:
        return self.node_at(self._first)

    def node_at(self, address: Address) -> Node:
        if address not in self._nodes:
            self._nodes[address] = Node(partial(self._connection, address))
        return self._nodes[address]

    def shards_by_node(self) -> dict[Node, list[int]]:
        """Each primary that is known, with its shards in order."""
        found: dict[Node, list[int]] = {}
        for shard in SHARDS:
            with suppress(exceptions.ConnectionError):
                found.setdefault(self.node_for(shard), []).append(shard)
        return found

    def has_sharded_pubsub(self, shard: int) -> bool:
        return False

    def refresh(self) -> None:
        """Find out where the shards are now. If nobody can tell, they stay where they were."""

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


class Sentinel(Single):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._name = settings.sentinel_master
        login = {"username": None, "password": settings.sentinel_password or None, "db": 0}
        self._sentinels = [Node(partial(self._connection, each, **login)) for each in self._named]
        self._primary: Address | None = None
        self._failure = "No Sentinel has answered."

    def seed_nodes(self) -> list[Node]:
        return [self._sentinels[0], *super().seed_nodes()]

    def node_for(self, shard: int) -> Node:
        if self._primary is None:
            raise exceptions.ConnectionError(self._failure)
        return self.node_at(self._primary)

    def refresh(self) -> None:
        # All are asked and the latest epoch wins, since one that is cut off names an old primary.
        questions = [("SENTINEL", q, self._name) for q in ("MASTER", "GET-MASTER-ADDR-BY-NAME")]
        answers = []
        for results in [list(map(sentinel.send, questions)) for sentinel in self._sentinels]:
            match [result.get() for result in results]:
                case [list(facts), [host, port]]:
                    epoch = int(facts[facts.index(b"config-epoch") + 1])
                    answers.append((epoch, (host.decode(), int(port))))
                case [error, _]:
                    self._failure = self._explained(error)
        if answers:
            _, self._primary = max(answers)

    def close(self) -> None:
        super().close()
        for sentinel in self._sentinels:
            sentinel.close()

    def _explained(self, error: Exception) -> str:
        if isinstance(error, exceptions.AuthenticationError):
            return "Sentinel refuses the login. Check CARDTABLE_SENTINEL_PASSWORD."
        if "No such master" in str(error):
            return f"Sentinel watches no {self._name!r}. Check CARDTABLE_SENTINEL_MASTER."
        return f"No Sentinel names a primary: {error}"


class Cluster(Single):
    def __init__(self, settings: Settings) -> None:
        super().__init__(settings)
        self._owners: dict[int, Address] = {}
        self._with_sharded_pubsub: dict[int, bool] = {}
        self._found: list[Address] = []
        self._turn = count()
        self._failure = "No node of the cluster has answered."

    def node_for(self, shard: int) -> Node:
        if shard not in self._owners:
            raise exceptions.ConnectionError(self._failure)
        return self.node_at(self._owners[shard])

    def has_sharded_pubsub(self, shard: int) -> bool:
        return self._with_sharded_pubsub.get(shard, False)

    def refresh(self) -> None:
        # Nodes are asked in turn, so that one that is down or cut off never has the last word.
        peers = self._found + [each for each in self._named if each not in self._found]
        asked = peers[next(self._turn) % len(peers)]
        ranges = self.node_at(asked).ask("CLUSTER", "SLOTS")
        if isinstance(ranges, Exception):
            self._failure = str(ranges)
            return
        self._failure = "Not all of the cluster's slots are assigned."
        found = set()
        for first, last, *servers in ranges:
            # An empty host means the server that was asked.
            addresses = [(host.decode() if host else asked[0], port) for host, port, *_ in servers]
            found.update(addresses)
            for shard, slot in enumerate(SLOTS):
                if first <= slot <= last:
                    self._owners[shard] = addresses[0]
                    # Redis 7 brought both sharded pub/sub and a fourth field for each server.
                    self._with_sharded_pubsub[shard] = len(servers[0]) > 3
        self._found = sorted(found)


def topology(settings: Settings) -> Single:
    kinds = {"single": Single, "sentinel": Sentinel, "cluster": Cluster}
    return kinds[settings.store_topology](settings)


def _with_options(settings: Settings) -> str:
    """A platform that sets REDIS_URL itself leaves no room for a query there."""
    url, options = settings.redis_url, settings.store_options.lstrip("?")
    return f"{url}{'&' if '?' in url else '?'}{options}" if options else url


def _address(text: str) -> Address:
    host, _, port = text.rpartition(":")
    return host.strip("[]"), int(port)
