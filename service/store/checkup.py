"""Whether the store is there, and fit to hold games."""

from collections.abc import Iterator

from service.store.errors import StoreUnavailable
from service.store.keys import SHARDS
from service.store.network import Network

OLDEST_VERSION = (6, 2)


def is_reachable(network: Network) -> bool:
    """One live node is enough: a cluster that has lost another still serves the other tables."""
    return b"PONG" in network.try_all([(shard, ("PING",)) for shard in SHARDS[::9]])


def warnings(network: Network, topology: str) -> list[str]:
    """What the operator should know. Raises StoreUnavailable if the store cannot be used at all."""
    network.run_all([(shard, ("PING",)) for shard in SHARDS])
    one_shard_of_each = {network.topology.node_for(shard): shard for shard in SHARDS}.values()
    found = [text for shard in one_shard_of_each for text in _examine(network, shard, topology)]
    return list(dict.fromkeys(found))


def _examine(network: Network, shard: int, topology: str) -> Iterator[str]:
    info = _info(network, shard)
    mode = info.get("redis_mode") or info.get("server_mode")
    if mode in ("cluster", "sentinel") and mode != topology:
        raise StoreUnavailable(f"It runs in {mode} mode. Set CARDTABLE_STORE_TOPOLOGY={mode}.")
    if info.get("role") == "slave":
        raise StoreUnavailable("It is a read-only replica. Name the primary.")
    version = info.get("redis_version")
    if version and tuple(map(int, version.split(".")[:2])) < OLDEST_VERSION:
        raise StoreUnavailable(f"It is Redis {version}, and Cardtable needs 6.2 or newer.")
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield f"The store may evict keys ({policy}). Set maxmemory-policy to noeviction."
    if info.get("aof_enabled") == "0":
        yield "The store keeps no append-only file, so a restart loses moves. Set appendonly yes."


def _info(network: Network, shard: int) -> dict[str, str]:
    # Some hosted stores refuse INFO, which is no reason not to start.
    [reply] = network.try_all([(shard, ("INFO",))])
    lines = reply.decode(errors="replace").splitlines() if isinstance(reply, bytes) else []
    return dict(line.split(":", 1) for line in lines if ":" in line)
