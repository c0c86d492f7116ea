"""What the drill harms: a store, instances behind relays, and a platform that takes webhooks."""

import base64
import threading
from contextlib import ExitStack
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

from tests.support.patience import PatientApi
from tests.support.processes import Instance, Store
from tests.support.relay import Relay
from tests.support.topologies import Cluster, Sentinel

API_KEY = "the-key-of-the-drill"
SECRET = "whsec_" + base64.b64encode(b"the secret of the drill's webhooks").decode()
DEAD_AFTER_MS = 3_000


class Platform(ThreadingHTTPServer):
    """Notes each webhook that it accepts as (table, type, version, seat)."""

    request_queue_size = 128

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Hook)
        self.is_down = False
        self.received = set()
        self.settings = {
            "CARDTABLE_API_KEY_DRILL": API_KEY,
            "CARDTABLE_WEBHOOK_URL_DRILL": f"http://127.0.0.1:{self.server_port}/",
            "CARDTABLE_WEBHOOK_SECRET_DRILL": SECRET,
        }
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        """A sender that is killed in mid-sentence is part of the drill."""


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        hook = Webhook(SECRET).verify(body, dict(self.headers))
        data, status = hook["data"], 503 if self.server.is_down else 204
        if status == 204:
            note = (data["table_id"], hook["type"], data["version"], data.get("seat"))
            self.server.received.add(note)
        self.send_response(status)
        self.end_headers()

    def log_message(self, *_):
        """The checker reads `received` instead."""


class Deployment(ExitStack):
    """Clients reach each instance through one of the `doors`, and a single store has a `line`."""

    def __init__(self, directory, topology="single", *, instances=2, workers=2, **variables):
        super().__init__()
        with ExitStack() as on_failure:
            on_failure.push(self)
            self.platform = self.enter_context(Platform())
            self.callback(self.platform.shutdown)
            settings = self._start_store(directory / "store", topology) | self.platform.settings
            settings |= {"workers": workers, **variables}
            self.instances = []
            for n in range(instances):
                self.instances.append(Instance(directory / f"instance-{n}", **settings))
                self.callback(self.instances[-1].kill)
            self.doors = [self.enter_context(Relay(each.port)) for each in self.instances]
            urls = [f"http://127.0.0.1:{door.port}" for door in self.doors]
            self.api = PatientApi(*urls, api_key=API_KEY)
            on_failure.pop_all()

    @property
    def primaries(self):
        return self.store.primaries if isinstance(self.store, Cluster) else [self.store]

    def _start_store(self, directory, topology):
        if topology == "sentinel":
            self.store = Sentinel(directory, dead_after_ms=DEAD_AFTER_MS)
        elif topology == "cluster":
            self.store = Cluster(directory, replicated=True, dead_after_ms=DEAD_AFTER_MS)
        else:
            self.store = Store(directory, appendfsync="always")
        self.callback(self.store.stop)
        if topology != "single":
            return self.store.settings
        self.line = self.enter_context(Relay(self.store.port))
        return self.line.settings
