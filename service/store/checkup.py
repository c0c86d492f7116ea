"""Whether the store is there, and fit to hold games."""

from collections.abc import Iterator
from typing import Any

import gevent

from service.settings import Settings
from service.store import keys
from service.store.commits import Plan
from service.store.errors import StoreUnavailable
from service.store.keys import SHARDS
from service.store.network import PASSING, PATIENCE_S, Network
from service.store.node import Command, Node
from service.store.scripts import with_source

OLDEST_VERSION = (6, 2)


def is_reachable(network: Network) -> bool:
    """One live node is enough: a cluster that has lost another still serves the other tables."""
    pings = [gevent.spawn(network.try_all, [(shard, ("PING",))]) for shard in SHARDS[::9]]
    with gevent.iwait(pings) as answered:  # a node that hangs must not make the probe time out
        return any(ping.value == [b"PONG"] for ping in answered)


def warnings(network: Network, settings: Settings) -> list[str]:
    """What the operator should know. Raises StoreUnavailable if the store cannot be used at all."""
    for entrance in network.topology.entrances():
        _require_topology(entrance, settings.store_topology)
    found = []
    try:
        network.run_all([(shard, ("PING",)) for shard in SHARDS])
    except StoreUnavailable as error:
        found.append(f"Part of the store does not answer, so its tables get 503. {error}")
        if not is_reachable(network):
            raise
    pings = network.try_all([(shard, ("PING",)) for shard in SHARDS])
    live = {network.topology.node_for(s): s for s in SHARDS if pings[s] == b"PONG"}
    for node, shard in live.items():
        _require_fitness(node, shard)
        found += _risks(node, settings)
    return list(dict.fromkeys(found))


def _require_topology(entrance: Node, claimed: str) -> None:
    info = _info(entrance)
    mode = info.get("redis_mode") or info.get("server_mode")
    real = "single" if mode == "standalone" else mode
    if real and real != claimed:
        raise StoreUnavailable(f"It runs in {mode} mode. Set CARDTABLE_STORE_TOPOLOGY={real}.")


def _require_fitness(node: Node, shard: int) -> None:
    info = _info(node)
    if info.get("role") == "slave":
        raise StoreUnavailable("It is a read-only replica. Name the primary.")
    version = info.get("redis_version")
    if version and tuple(map(int, version.split(".")[:2])) < OLDEST_VERSION:
        raise StoreUnavailable(f"It is Redis {version}, and Cardtable needs 6.2 or newer.")
    # A script is not undone when it meets a right that its user lacks, and would stop halfway.
    trial = Plan()
    trial.writes += [("UNLINK", keys.fence(shard)), ("PUBLISH", keys.BELL, "")]
    reply = _ask(node, with_source(trial.command()))
    if isinstance(reply, Exception) and not isinstance(reply, PASSING):
        raise StoreUnavailable(f"It refuses a trial commit: {reply}")


def _risks(node: Node, settings: Settings) -> Iterator[str]:
    info = _info(node)
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield f"The store may evict keys ({policy}). Set maxmemory-policy to noeviction."
    if info.get("aof_enabled") == "0":
        yield "The store keeps no append-only file, so a restart loses moves. Set appendonly yes."
    if int(info.get("connected_slaves", settings.store_replicas)) < settings.store_replicas:
        yield "The store has fewer replicas than CARDTABLE_STORE_REPLICAS, so moves get 503."
    if settings.store_topology == "cluster":
        option = b"cluster-require-full-coverage"
        if _ask(node, ("CONFIG", "GET", option)) == [option, b"yes"]:
            yield f"One node that fails stops the whole cluster. Set {option.decode()} no."


def _info(node: Node) -> dict[str, str]:
    # Some hosted stores refuse INFO, which is no reason not to start.
    reply = _ask(node, ("INFO",))
    lines = reply.decode(errors="replace").splitlines() if isinstance(reply, bytes) else []
    return dict(line.split(":", 1) for line in lines if ":" in line)


def _ask(node: Node, command: Command) -> Any:
    return node.send([command]).replies(PATIENCE_S)[0]
