"""A platform's end of its webhooks."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

from tests.support.processes import eventually

SECRET = "whsec_" + base64.b64encode(b"a secret of at least 24 bytes").decode()
KEYS = {"ACME": "acme-0123456789abcdef", "ZENITH": "zenith-0123456789abcdef"}
HANG = None


def webhook_settings(name, key, port):
    return {
        f"CARDTABLE_API_KEY_{name}": key,
        f"CARDTABLE_WEBHOOK_URL_{name}": f"http://127.0.0.1:{port}/{name}",
        f"CARDTABLE_WEBHOOK_SECRET_{name}": SECRET,
    }


class Receiver(ThreadingHTTPServer):
    """Answers each platform's path with its status in `answers`, which is 204 unless set."""

    daemon_threads = True
    request_queue_size = 128  # a worker connects 16 times at once

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.answers, self.attempts = {}, []
        self.secrets = {}  # by path, where it is not SECRET. With None any will do.
        self.tunnels = []  # that it was asked for, as a proxy, and refused
        self.retry_after = self.headers = self.body = None
        self.closing = threading.Event()
        self.settings = {}
        for name, key in KEYS.items():
            self.settings |= webhook_settings(name, key, self.server_port)

    def url_of(self, name):
        return f"http://127.0.0.1:{self.server_port}/{name}"

    def ids(self, path="/ACME", status=204):
        return {hook_id for *where, hook_id, _ in self.attempts if where == [path, status]}

    def delivered(self, count):
        """The payloads, in the order of their versions, once so many have come."""
        eventually(lambda: len(self.ids()) >= count, timeout=40)
        payloads = {hook_id: payload for _, status, hook_id, payload in self.attempts if status}
        order = sorted(
            payloads, key=lambda hook_id: (payloads[hook_id]["data"]["version"], hook_id)
        )
        return [payloads[hook_id] for hook_id in order]


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        secret = self.server.secrets.get(self.path, SECRET)
        payload = Webhook(secret).verify(body, dict(self.headers)) if secret else json.loads(body)
        self.server.headers, self.server.body = self.headers, body
        status = self.server.answers.get(self.path, 204)
        self.server.attempts.append((self.path, status, self.headers["webhook-id"], payload))
        if status is HANG:
            self.server.closing.wait()
            return
        self.send_response(status)
        self.send_header("Location", "/elsewhere")
        if self.server.retry_after:
            self.send_header("Retry-After", self.server.retry_after)
        self.end_headers()

    def do_CONNECT(self):
        self.server.tunnels.append(self.path)
        self.send_error(403)

    def log_message(self, *_):
        """The tests read `attempts` instead."""
