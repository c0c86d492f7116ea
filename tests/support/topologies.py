"""Stores of other shapes than one plain server. Each has `settings`, `dump()` and `stop()`."""

import random
import socket
import subprocess
import time
from contextlib import ExitStack, contextmanager, suppress
from itertools import combinations

import redis
from redis.backoff import NoBackoff
from redis.crc import REDIS_CLUSTER_HASH_SLOTS
from redis.retry import Retry

from tests.support.processes import SERVER, Store, eventually, free_port

PASSWORD = "a-password-for-tests"
NEVER_MS = 60_000  # so long that no server is taken for dead because the machine is busy
BUS = 10_000  # how far above its own port a cluster's node listens to the others


class SecureStore(Store):
    """One server, which the service reaches over TLS and with a password."""

    def __init__(self, directory):
        directory.mkdir(parents=True, exist_ok=True)
        certificate, key, port = directory / "store.crt", directory / "store.key", free_port()
        request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=store"
        name = "-addext subjectAltName=IP:127.0.0.1"
        subprocess.run(
            ["openssl", *request.split(), *name.split(), "-keyout", key, "-out", certificate],
            check=True,
            capture_output=True,
        )
        tls = {"tls_cert_file": certificate, "tls_key_file": key, "tls_auth_clients": "no"}
        super().__init__(directory, requirepass=PASSWORD, tls_port=port, **tls)
        self.url = f"rediss://:{PASSWORD}@127.0.0.1:{port}?ssl_ca_certs={certificate}"
        self.settings = {"REDIS_URL": self.url}


class Member(Store):
    """A server of a group. It has a configuration file, in which it keeps its role."""

    def __init__(self, directory, *directives, flags=()):
        directory.mkdir(parents=True, exist_ok=True)
        self.directory = directory
        self.port = _port_with_room_for_a_bus()
        self.address = f"127.0.0.1:{self.port}"
        self.url = f"redis://:{PASSWORD}@{self.address}"
        self.client = redis.Redis.from_url(self.url, protocol=2, retry=Retry(NoBackoff(), 1))
        basics = ("bind 127.0.0.1", f"port {self.port}", f"requirepass {PASSWORD}")
        (directory / "store.conf").write_text("\n".join((*basics, *directives)) + "\n")
        self._command = [SERVER, directory / "store.conf", *flags]
        self.start()

    def start(self):
        with (self.directory / "store.log").open("a") as log:
            self.process = subprocess.Popen(
                self._command, cwd=self.directory, stdout=log, stderr=log
            )
        eventually(self._answers)

    def ask(self, *words):
        """The reply as it comes, with none of redis-py's parsing."""
        return self.client.execute_command(*words)

    def is_up(self):
        return self.process.poll() is None

    def follows(self, primary):
        link = self.client.info("replication")
        return (link.get("master_port"), link.get("master_link_status")) == (primary.port, "up")

    def await_replicas(self, count):
        """Until so many have had something new. One that has just synced may get nothing yet."""
        start = self.client.info("replication")["master_repl_offset"]

        def in_step():
            links = self.client.info("replication").values()
            return sum(isinstance(link, dict) and link["offset"] > start for link in links)

        eventually(lambda: in_step() == count, timeout=60)


class _Group:
    def __init__(self, directory, *layout):
        self._directory = directory
        with ExitStack() as self._cleanup:
            self._form(*layout)
            self._cleanup = self._cleanup.pop_all()

    def stop(self):
        self._cleanup.close()

    def _add(self, name, *directives, **more):
        member = Member(self._directory / name, *directives, **more)
        self._cleanup.callback(member.stop)
        return member

    def _add_server(self, name, *directives):
        keeping = ("appendonly yes", "appendfsync always", 'save ""')
        copying = (f"masterauth {PASSWORD}", "repl-diskless-sync-delay 0")
        return self._add(name, *keeping, *copying, "repl-ping-replica-period 1", *directives)


class Sentinel(_Group):
    """A primary, its replica, and three Sentinels."""

    def __init__(self, directory, *, dead_after_ms=NEVER_MS):
        super().__init__(directory, dead_after_ms)

    def _form(self, dead_after_ms):
        first = self._add_server("server-0")
        self.servers = [first, self._add_server("server-1", f"replicaof 127.0.0.1 {first.port}")]
        eventually(lambda: self.servers[1].follows(first))
        watching = (
            f"sentinel monitor cardtable 127.0.0.1 {first.port} 2",
            f"sentinel auth-pass cardtable {PASSWORD}",
            f"sentinel down-after-milliseconds cardtable {dead_after_ms}",
            "sentinel failover-timeout cardtable 4000",
        )
        self.sentinels = [
            self._add(f"sentinel-{n}", *watching, flags=["--sentinel"]) for n in range(3)
        ]
        self.settings = {
            "REDIS_URL": self.sentinels[0].url,
            "CARDTABLE_STORE_TOPOLOGY": "sentinel",
            "CARDTABLE_STORE_PEERS": ",".join(each.address for each in self.sentinels[1:]),
            "CARDTABLE_SENTINEL_PASSWORD": PASSWORD,
        }
        self.settle()

    @property
    def primary(self):
        sentinel = next(each for each in self.sentinels if each.is_up())
        _, port = sentinel.ask("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "cardtable")
        return next(server for server in self.servers if server.port == int(port))

    @property
    def replica(self):
        return next(server for server in self.servers if server is not self.primary)

    @property
    def client(self):
        return self.primary.client

    def dump(self):
        return self.primary.dump()

    def settle(self):
        """Wait until a failover would find the replica in step, and every Sentinel informed."""
        self.primary.await_replicas(1)
        eventually(lambda: all(map(self._knows_everyone, self.sentinels)), timeout=60)

    def crash_primary(self, *, lag_s=0):
        """Kill it, and return it once a replica has taken its place."""
        old = self.primary
        _crash(old, self.replica, lag_s)
        eventually(lambda: self.primary is not old, timeout=90)
        self.primary.client.config_set("masterauth", PASSWORD)
        self.primary.client.config_rewrite()  # the promotion saved the password that made it lag
        return old

    def switch_primary(self):
        """A planned failover. The old primary is returned, and still takes writes for a while."""
        old = self.primary

        def is_accepted():
            with suppress(redis.ResponseError):  # no replica is fit yet
                return self.sentinels[0].ask("SENTINEL", "FAILOVER", "cardtable")

        eventually(is_accepted, timeout=60)
        eventually(lambda: self.primary is not old, timeout=60)
        return old

    def rejoin(self, server):
        """What Sentinel would do with an old primary by itself, ten seconds later."""
        if not server.is_up():
            server.start()
        server.client.replicaof("127.0.0.1", self.primary.port)
        self.settle()

    def _knows_everyone(self, sentinel):
        known = sentinel.client.info("sentinel")["master0"]
        expected = ("ok", self.primary.address, 1, len(self.sentinels))
        return (known["status"], known["address"], known["slaves"], known["sentinels"]) == expected


class Cluster(_Group):
    """Three primaries with a third of the slots each, and with `replicated` a replica each."""

    def __init__(self, directory, *, replicated=False, dead_after_ms=NEVER_MS):
        super().__init__(directory, replicated, dead_after_ms)

    def _form(self, replicated, dead_after_ms):
        directives = (
            "cluster-enabled yes",
            "cluster-require-full-coverage no",
            f"cluster-node-timeout {dead_after_ms}",
        )
        self._vote_lasts_s, self._elected_at = 4 * dead_after_ms / 1000, {}
        count = 6 if replicated else 3
        self.servers = [self._add_server(f"node-{n}", *directives) for n in range(count)]
        primaries, replicas = self.servers[:3], self.servers[3:]
        for n, node in enumerate(primaries):
            share = range(*(REDIS_CLUSTER_HASH_SLOTS * edge // 3 for edge in (n, n + 1)))
            node.ask("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
            node.ask("CLUSTER", "ADDSLOTS", *share)
        for node, other in combinations(self.servers, 2):
            other.ask("CLUSTER", "MEET", "127.0.0.1", node.port)
        self.settle()
        for replica, primary in zip(replicas, primaries, strict=False):
            replica.ask("CLUSTER", "REPLICATE", _id_of(primary))
        self._await_replicas()
        self.settings = {"REDIS_URL": primaries[0].url, "CARDTABLE_STORE_TOPOLOGY": "cluster"}

    @property
    def primaries(self):
        return [each for each in self.servers if each.is_up() and each.ask("ROLE")[0] == b"master"]

    def dump(self):
        return {key: value for node in self.primaries for key, value in node.dump().items()}

    def settle(self):
        def is_settled(node):
            info = node.ask("CLUSTER", "INFO")
            is_serving = b"cluster_state:ok" in info and b"cluster_slots_ok:16384" in info
            return is_serving and node.ask("CLUSTER", "NODES").count(b" connected") == count

        count = len(self.servers)
        eventually(lambda: all(map(is_settled, self.servers)), timeout=60)

    def owner_of(self, slot):
        ranges = self.primaries[0].ask("CLUSTER", "SLOTS")
        [port] = [owner[1] for first, last, owner, *_ in ranges if first <= slot <= last]
        return next(node for node in self.servers if node.port == port)

    def switch_primary(self, slot, *how):
        """A planned failover, in which a slot's primary and its replica change places."""
        old, new = self._pair_for(slot)
        # A node that stands again too soon counts its old votes, and its win is then undone.
        if new in self._elected_at:
            time.sleep(max(self._elected_at[new] + self._vote_lasts_s - time.monotonic(), 0))
        new.ask("CLUSTER", "FAILOVER", *how)
        eventually(lambda: old.follows(new), timeout=60)
        self._elected_at[new] = time.monotonic()
        new.await_replicas(1)
        self.settle()

    def crash_primary(self, slot, *, lag_s=0):
        """Kill a slot's primary, and return it once its replica has taken its place."""
        old, new = self._pair_for(slot)
        _crash(old, new, lag_s)
        eventually(lambda: new in self.primaries, timeout=90)
        new.client.config_set("masterauth", PASSWORD)
        return old

    def rejoin(self, server):
        server.start()
        self._await_replicas()
        self.settle()

    @contextmanager
    def moving(self, slot):
        """Move a slot to another node as redis-cli does. Its keys go when the block ends."""
        source = self.owner_of(slot)
        target, *others = [node for node in self.primaries if node is not source]
        target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", _id_of(source))
        source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", _id_of(target))
        yield
        migrate = ("MIGRATE", "127.0.0.1", target.port, "", 0, 20_000, "AUTH", PASSWORD, "KEYS")
        while keys := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 2):
            source.ask(*migrate, *keys)
        for node in (target, source, *others):
            node.ask("CLUSTER", "SETSLOT", slot, "NODE", _id_of(target))

    def _await_replicas(self):
        eventually(lambda: len(self.primaries) == 3, timeout=60)
        for primary in self.primaries:
            primary.await_replicas(len(self.servers) // 3 - 1)

    def _pair_for(self, slot):
        """A failover gets no votes until gossip has told every node who the replicas are."""
        eventually(
            lambda: all(node.ask("CLUSTER", "NODES").count(b"slave") == 3 for node in self.servers),
            timeout=60,
        )
        primary = self.owner_of(slot)
        return primary, next(node for node in self.servers if node.follows(primary))


TOPOLOGIES = {"single": Store, "tls": SecureStore, "sentinel": Sentinel, "cluster": Cluster}


def _crash(primary, replica, lag_s):
    """Kill a primary, `lag_s` after the link to its replica has broken."""
    if lag_s:
        replica.client.config_set("masterauth", "not the password")
        replica.client.client_kill_filter(_type="master")
        time.sleep(lag_s)
    primary.kill()


def _id_of(node):
    return node.ask("CLUSTER", "MYID")


def _port_with_room_for_a_bus():
    # Both lie below the ports that the system gives out, so nothing takes them during a restart.
    while True:
        port = random.SystemRandom().randrange(BUS + 2_000, 2 * BUS)
        with suppress(OSError):
            for needed in (port, port + BUS):
                socket.create_server(("127.0.0.1", needed)).close()
            return port
