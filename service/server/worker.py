"""gunicorn's gevent worker, with a prompt shutdown and with errors as problem documents."""

import gc
import os
import socket
import time
from contextlib import suppress
from email.utils import formatdate
from functools import partial
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from service import logs
from service.connection import Connection

STALLED_S = 75
LAST_REQUESTS_S = 3
LINGER_S = 1.0


class Worker(GeventWorker):  # type: ignore[misc]
    _in_flight = 0
    _is_stopping = False

    def run(self) -> None:
        """gunicorn's own would wait for streams and idle connections before it stops."""
        self.app.services.start_jobs()
        # Thousands of greenlets make garbage collection slow, so it sees less, and less often.
        gc.freeze()
        gc.set_threshold(10_000, 20, 100)
        gevent.config.track_greenlet_tree = False
        [listener] = self.sockets
        listener.setblocking(True)
        pool = Pool(self.worker_connections)
        server = StreamServer(listener, partial(self.handle, listener), spawn=pool)
        server.max_accept = 1 if self.cfg.workers > 1 else server.max_accept
        server.start()
        while self.alive and not self._is_stopping and not self._is_orphan():
            self._pause(0.1)
        self._drain(server)

    def handle_exit(self, *_: Any) -> None:
        self._is_stopping = True

    handle_quit = handle_exit

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        # A client that stops reading then loses its connection, and holds nothing for ever.
        sock.settimeout(STALLED_S)
        connection = Connection(sock, req.force_close)
        self._in_flight += 1
        try:
            try:
                super().handle_request(listener_name, req, connection, addr)
            finally:
                connection.flush()
            if connection.successor:
                connection.successor(sock)
                raise StopIteration
        except TimeoutError:
            raise StopIteration from None  # which is how gunicorn is told to close a connection
        finally:
            self._in_flight -= 1
            if req.must_close:
                _linger(sock)
        sock.settimeout(self.cfg.keepalive + 1)  # gunicorn's own wait for a request ends first
        gevent.sleep(0)  # or one busy connection could starve the rest

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """gunicorn's own would answer in HTML, and log the URL with any ticket in it."""
        from service import metrics
        from service.api.headers import common_headers
        from service.api.problems import problem_response
        from service.errors import ApiError, Code

        if not isinstance(exc, Exception):
            return
        if isinstance(exc, ParseException):
            exc = ApiError(Code.MALFORMED_REQUEST, f"This is not valid HTTP: {type(exc).__name__}.")
        request_id, response = logs.use_request_id(), problem_response(exc, None, "other")
        response.headers["Date"] = formatdate(usegmt=True)
        response.headers.extend(common_headers(self.app.settings, {}, response, request_id))
        metrics.REQUESTS.labels("other", response.status_code).inc()
        head = f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{response.headers}"
        with suppress(OSError):
            client.sendall(head.encode() + response.get_data())
        _linger(client)

    def _drain(self, server: StreamServer) -> None:
        services = self.app.services
        services.is_draining = True
        # Readiness is now off. Serving on gives a load balancer the time to notice.
        until = time.monotonic() + services.settings.drain_ms / 1000
        while time.monotonic() < until and not self._is_orphan():
            self._pause(0.05)
        self.alive = False  # every response now closes its connection
        server.close()
        services.feeds.close_all()
        until = time.monotonic() + LAST_REQUESTS_S
        self._pause(0.1)  # for the first request of a connection that was only just accepted
        while self._in_flight and time.monotonic() < until:
            self._pause(0.02)

    def _pause(self, seconds: float) -> None:
        if not self._is_orphan():
            self.notify()  # tells the master that this worker is not stuck
        gevent.sleep(seconds)

    def _is_orphan(self) -> bool:
        return bool(os.getppid() != self.ppid)


def _linger(connection: socket.socket) -> None:
    """Read on for a moment. Closing on unread data would reset the answer out of existence."""
    with suppress(OSError), gevent.Timeout(LINGER_S, False):
        connection.shutdown(socket.SHUT_WR)
        while connection.recv(65_536):
            gevent.sleep(0.001)
