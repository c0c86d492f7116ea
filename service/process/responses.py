"""gunicorn's response, with fewer system calls."""

from functools import lru_cache
from time import time

from gunicorn.http import wsgi
from gunicorn.util import http_date

_date = lru_cache(maxsize=1)(http_date)


class Response(wsgi.Response):  # type: ignore[misc]
    """The head leaves with the start of the body, in one packet."""

    headers_sent: bool
    _head = b""
    has_hung_up = False

    def hang_up(self) -> None:
        """Close the connection after this, though the request has not all been read."""
        self.has_hung_up = True
        self.force_close()

    def send_headers(self) -> None:
        if not self.headers_sent:
            lines = [
                f"HTTP/1.{self.req.version[1]} {self.status}",
                f"Date: {_date(int(time()))}",
                f"Connection: {'close' if self.should_close() else 'keep-alive'}",
                *(["Transfer-Encoding: chunked"] if self.chunked else []),
                *map(": ".join, self.headers),
                "\r\n",
            ]
            self._head = "\r\n".join(lines).encode("latin-1")
            self.headers_sent = True

    def close(self) -> None:
        self.send_headers()
        self._send(b"0\r\n\r\n" if self.chunked else b"")

    def _emit_body(self, data: bytes) -> None:
        self._send(b"%X\r\n%b\r\n" % (len(data), data) if self.chunked else data)

    def _send(self, data: bytes) -> None:
        data, self._head = self._head + data, b""
        # One call nearly always does, and gevent's `sendall` takes as long again to prepare.
        if data and (sent := self.sock.send(data)) < len(data):
            self.sock.sendall(data[sent:])
