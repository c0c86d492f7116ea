"""Whether the store is there, and fit to hold games."""

from collections.abc import Iterator

import gevent
from redis import exceptions

from engine.migrations import FORMAT
from service.settings import Settings
from service.store import keys
from service.store.client import TRANSIENT_ERRORS, Client
from service.store.errors import StoreUnavailable
from service.store.formats import StoreFormat
from service.store.node import Command, Node
from service.store.replicas import ask_for_live_replicas, refusal_of_wait
from service.store.scripts import transaction, with_source
from service.tables.ids import SHARDS

OLDEST_VERSION = (6, 2)
FEW_CONNECTIONS = 100

_PROBES: list[Command] = [("EXISTS", keys.fence(shard)) for shard in SHARDS]
_ANNOUNCING = {
    "cluster": "cluster-announce-ip and cluster-announce-port on each node",
    "sentinel": "Sentinel to monitor one that can, and replica-announce-ip on each server",
}


def is_reachable(client: Client) -> bool:
    """One live node is enough: a cluster that has lost another still serves the other tables."""
    probes = [gevent.spawn(client.try_all, [probe]) for probe in _PROBES[::9]]
    with gevent.iwait(probes) as answered:  # a node that hangs must not make the probe time out
        return any(isinstance(probe.get()[0], int) for probe in answered)


def warnings(client: Client, settings: Settings) -> list[str]:
    """What the operator should know. Raises StoreUnavailable if the store cannot be used at all."""
    for node in client.topology.seed_nodes():
        _require_topology(node, settings.store_topology)
    found = []
    try:
        client.execute_all(_PROBES)
    except StoreUnavailable as error:
        reason = f"{error}{_about_announcements(client, settings, error)}"
        found.append(f"Part of the store does not answer, so its tables get 503. {reason}")
        if not is_reachable(client):
            raise StoreUnavailable(reason) from None
    is_whole = not found
    replies = client.try_all(_PROBES)
    for node, shards in client.topology.shards_by_node().items():
        if not (live := [shard for shard in shards if isinstance(replies[shard], int)]):
            continue
        _require_fitness(node, live[0])
        found += _risks(node, settings)
        found += _risks_of_a_crash(node)
        found += _risks_of_a_failover(node, live, settings)
    if is_whole and StoreFormat(client).read() < FORMAT:
        found.append(
            "The store is in an older format, so some features are off."
            " Once no older instance runs, run `cardtable finish-upgrade`."
        )
    return list(dict.fromkeys(found))


def _about_announcements(client: Client, settings: Settings, error: Exception) -> str:
    """Behind NAT or in a container, the first server answers, and those that it names do not."""
    option = _ANNOUNCING.get(settings.store_topology)
    is_seed_up = option and client.topology.seed_nodes()[0].ask("PING") == b"PONG"
    if not is_seed_up or "connecting" not in str(error):
        return ""
    return f" The store announces that address. If it is the wrong one from here, set {option}."


def _require_topology(node: Node, claimed: str) -> None:
    info = _info(node)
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
    trial = transaction([("UNLINK", keys.fence(shard)), ("PUBLISH", keys.CHANNEL_PREFIX, "")])
    reply = node.ask(*with_source(trial))
    if isinstance(reply, Exception) and not isinstance(reply, TRANSIENT_ERRORS):
        raise StoreUnavailable(f"It refuses a trial commit: {reply}")


def _refuses_subscribers(node: Node) -> bool:
    connection = node.new_connection()
    try:
        connection.send_command("SUBSCRIBE", keys.CHANNEL_PREFIX)
        connection.read_response()
    except (exceptions.RedisError, OSError) as error:
        return not isinstance(error, TRANSIENT_ERRORS)
    finally:
        connection.disconnect()
    return False


def _risks(node: Node, settings: Settings) -> Iterator[str]:
    info = _info(node)
    if _refuses_subscribers(node):
        yield "The store refuses SUBSCRIBE, which streams and long polls need."
    if "maxmemory_policy" not in info:
        yield "The store does not tell whether it evicts keys. Make sure that it does not."
    if int(most := info.get("maxclients", FEW_CONNECTIONS)) < FEW_CONNECTIONS:
        yield f"The store takes only {most} connections, and each worker needs two or three."
    if (policy := info.get("maxmemory_policy", "noeviction")) != "noeviction":
        yield f"The store may evict keys ({policy}). Set maxmemory-policy to noeviction."
    coverage = "cluster-require-full-coverage"
    if settings.store_topology == "cluster" and _config(node, coverage) == "yes":
        yield f"One node that fails stops the whole cluster. Set {coverage} no."


def _risks_of_a_crash(node: Node) -> Iterator[str]:
    policy = _config(node, "appendfsync")
    if _info(node).get("aof_enabled") == "0":
        yield (
            "The store keeps no append-only file, so a restart loses moves."
            " Set appendonly yes and appendfsync always."
        )
    elif policy is None:
        yield "The store does not tell whether it syncs. Make sure that it has appendfsync always."
    elif policy != "always":
        yield (
            f"The store answers before it syncs ({policy}), so a crash of its machine loses moves."
            " Set appendfsync always."
        )
    elif _config(node, "no-appendfsync-on-rewrite") == "yes":
        yield "The store does not sync while it rewrites. Set no-appendfsync-on-rewrite no."


def _risks_of_a_failover(node: Node, shards: list[int], settings: Settings) -> Iterator[str]:
    wanted = settings.store_replicas
    if wanted == 0:
        return
    refusal = refusal_of_wait(node)
    if isinstance(wanted, int):
        if refusal:
            raise StoreUnavailable(
                f"It refuses WAIT. Unset CARDTABLE_STORE_REPLICAS, or use another store: {refusal}"
            )
        if int(_info(node).get("connected_slaves", wanted)) < wanted:
            yield "The store has fewer replicas than CARDTABLE_STORE_REPLICAS, so moves get 503."
    elif refusal:
        yield "The store refuses WAIT, so a failover can lose moves."
    elif ask_for_live_replicas(node, shards) is None:
        yield (
            "The store does not name its replicas in INFO, so a failover can lose moves."
            " Set CARDTABLE_STORE_REPLICAS to their number."
        )


def _config(node: Node, option: str) -> str | None:
    match node.ask("CONFIG", "GET", option):
        case [_, bytes(value)]:
            return value.decode()
    return None


def _info(node: Node) -> dict[str, str]:
    # Some hosted stores refuse INFO, which is no reason not to start.
    reply = node.ask("INFO")
    lines = reply.decode(errors="replace").splitlines() if isinstance(reply, bytes) else []
    return dict(line.split(":", 1) for line in lines if ":" in line)
