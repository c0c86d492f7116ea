"""A platform that keeps each webhook's id and body."""

import base64
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from standardwebhooks import Webhook

API_KEY = "acme-0123456789abcdef"
SECRET = "whsec_" + base64.b64encode(b"the secret of acme's webhooks").decode()


class Receiver(ThreadingHTTPServer):
    """A webhook that is wrongly signed is neither `accepted` nor `refused`."""

    request_queue_size = 128

    def __init__(self, platform="ACME", api_key=API_KEY):
        super().__init__(("127.0.0.1", 0), _Hook)
        self.is_down = False
        self.accepted, self.refused = {}, {}
        self.settings = {
            f"CARDTABLE_API_KEY_{platform}": api_key,
            f"CARDTABLE_WEBHOOK_URL_{platform}": f"http://127.0.0.1:{self.server_port}/",
            f"CARDTABLE_WEBHOOK_SECRET_{platform}": SECRET,
        }
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def heard(self, kind, table):
        hooks = map(json.loads, list(self.accepted.values()))
        return [h for h in hooks if (h["type"], h["data"]["table_id"]) == (kind, table.id)]


class _Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        Webhook(SECRET).verify(body, dict(self.headers))
        is_down = self.server.is_down
        kept = self.server.refused if is_down else self.server.accepted
        kept[self.headers["webhook-id"]] = body
        self.send_response(503 if is_down else 204)
        self.end_headers()

    def log_message(self, *_):
        """The tests read `accepted` and `refused` instead."""
