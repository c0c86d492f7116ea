"""The processes of a benchmark: servers and their store on one core, the load on another."""

import http.client
import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from statistics import median
from typing import NamedTuple

import msgspec

from tests.support.processes import Instance, Store, eventually, free_port

HERE = Path(__file__).parent
PLATFORM, API_KEY = "bench", "the-key-of-the-benchmark"
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]


class Row(NamedTuple):
    what: str
    measured: str
    result: str = ""


def compared(what, measured, ratio):
    return Row(what, measured, f"{ratio:.2f}x")


def costs_compared(what, these_us, those_us):
    measured = f"{median(these_us):,.0f} µs against {median(those_us):,.0f} µs"
    return compared(what, measured, ratio(these_us, those_us))


def alternate(rounds, /, **contenders):
    """Each contender's results: they take turns, and the first turn only warms up."""
    turns = [{name: run() for name, run in contenders.items()} for _ in range(1 + rounds)]
    return {name: [turn[name] for turn in turns[1:]] for name in contenders}


def ratio(these, those):
    """The median of the ratios within each round, which a drifting machine cannot skew."""
    return median(this / that for this, that in zip(these, those, strict=True))


def cpu_seconds(*pids):
    threads = (path for pid in pids for path in Path(f"/proc/{pid}/task").glob("*/schedstat"))
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e9


def resident_kib(pid, measure="VmRSS"):
    return int(re.search(rf"{measure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1])


class Server(NamedTuple):
    port: int
    pid: int
    store: Store
    api_key: str | None

    def cost_us(self, work):
        """The CPU time of server and store for each thing that `work` does. It says how many."""
        pids = self.pid, self.store.process.pid
        before = cpu_seconds(*pids)
        count = work()
        return (cpu_seconds(*pids) - before) / count * 1e6


class Round(NamedTuple):
    """What the driver reports. `server`, `store` and `driver` are seconds on a core."""

    moves: int
    seconds: float
    server: float
    store: float
    driver: float
    p50_ms: float
    p99_ms: float

    @property
    def rate(self):
        return self.moves / self.seconds

    @property
    def cost_us(self):
        return (self.server + self.store) / self.moves * 1e6


class Rig(ExitStack):
    """Starts processes on loopback, and ends them when it is left."""

    def __init__(self):
        super().__init__()
        self._driver = None
        os.sched_setaffinity(0, {LOAD_CORE})

    def store(self, **config):
        with _on_the_server_core():
            store = Store(self.directory(), **config)
        self.callback(store.stop)
        return store

    def cardtable(self, store, rate_limits="off", api_key=None, **more):
        with _on_the_server_core():
            settings = {**store.settings, "CARDTABLE_RATE_LIMITS": rate_limits, **more}
            settings[f"CARDTABLE_API_KEY_{PLATFORM.upper()}"] = api_key or ""
            instance = Instance(self.directory(), **settings)
        self.callback(instance.stop)
        return Server(instance.port, *instance.worker_pids(), store, api_key)

    def bare_flask(self, store):
        return self.cardtable(store, command=(sys.executable, HERE / "bare_flask.py"))

    def peer(self, store):
        port = free_port()
        with _on_the_server_core():
            process = self._node("peer-server.js", port, store.port)
        eventually(lambda: _listens(port))
        return Server(port, process.pid, store, None)

    def load(self, way, server, *, moves, lanes=32, streams_from=None):
        """Go Fish, played in one of the ways of node/tables.js. Each call makes `moves` a lane."""
        streamer = streams_from or server
        workers = {each.pid for each in (server, streamer)}
        job = {"load": uuid.uuid4().hex, "way": way, "lanes": lanes, "moves": moves}
        job |= {"port": server.port, "streamPort": streamer.port, "apiKey": server.api_key}
        job["pids"] = {"server": [*workers], "store": [streamer.store.process.pid]}
        return lambda: Round(**self._drive(job))

    def finish_games(self):
        """Play the loads' games to their ends, where their cards are counted."""
        self._drive({"finish": True})
        self._driver.kill()
        self._driver = None

    def client(self, server):
        client = Client(server.port, server.api_key)
        self.callback(client.close)
        return client

    def directory(self):
        return Path(self.enter_context(tempfile.TemporaryDirectory(prefix="cardtable-bench-")))

    def _drive(self, job):
        self._driver = self._driver or self._node("driver.js")
        print(json.dumps(job), file=self._driver.stdin, flush=True)
        return json.loads(self._driver.stdout.readline())

    def _node(self, script, *arguments):
        process = subprocess.Popen(
            ["node", HERE / "node" / script, *map(str, arguments)],
            env={**os.environ, "NODE_ENV": "production"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.enter_context(process)
        self.callback(process.kill)
        return process


class Client(http.client.HTTPConnection):
    """One request at a time, for the rows that measure the server's cost and not its limit."""

    def __init__(self, port, api_key=None):
        super().__init__("127.0.0.1", port, timeout=60)
        self._key = {"X-API-Key": api_key} if api_key else {}
        self._used_at = 0.0

    def fetch(self, method, path, token=None, body=None):
        if time.monotonic() - self._used_at > 60:
            self.close()  # the server may have done so
        self._used_at = time.monotonic()
        headers = {"Authorization": f"Bearer {token}"} if token else {**self._key}
        if body:
            headers |= {"Content-Type": "application/json", "Idempotency-Key": str(uuid.uuid4())}
        self.request(method, path, body and msgspec.json.encode(body), headers)
        response = self.getresponse()
        data = response.read()
        assert response.status < 300, data
        return data

    def get(self, path, token=None):
        return msgspec.json.decode(self.fetch("GET", path, token))

    def post(self, path, body, token=None):
        return msgspec.json.decode(self.fetch("POST", path, token, body))

    def create(self, game="go_fish", seats=({}, {}), **more):
        created = self.post("/v1/tables", {"game": game, "seats": seats, **more})
        tokens = [each["token"] for each in created["seat_tokens"]]
        return Table(f"/v1/tables/{created['table']['id']}", tokens, created["host_token"])


class Table(NamedTuple):
    path: str
    tokens: list[str]
    host_token: str

    @property
    def id(self):
        return self.path.rpartition("/")[2]


@contextmanager
def _on_the_server_core():
    os.sched_setaffinity(0, {SERVER_CORE})
    try:
        yield
    finally:
        os.sched_setaffinity(0, {LOAD_CORE})


def _listens(port):
    with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
        return True
