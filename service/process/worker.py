"""gunicorn's gevent worker, taught to shut down promptly and to refuse in our own words."""

import gc
import logging
import os
import socket
import time
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http import wsgi
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker

from service.process.responses import Response

KEEP_ALIVE_S = 75  # longer than the idle timeout of the usual load balancers
LAST_REQUESTS_S = 3
LINGER_S = 1.0

log = logging.getLogger(__name__)


class Worker(GeventWorker):  # type: ignore[misc]
    _in_flight = 0
    _stopping = False

    def run(self) -> None:
        self.app.runtime.start()
        # Thousands of streams make a full collection slow, so have it see less, and less often.
        gc.freeze()
        gc.set_threshold(10_000, 20, 100)
        gevent.config.track_greenlet_tree = False  # or every spawn would copy its stack
        # As plain attributes, the settings that gunicorn reads for each request cost no calls.
        self.cfg.__dict__.update({name: each.get() for name, each in self.cfg.settings.items()})

        [listener] = self.sockets
        listener.setblocking(True)
        server = StreamServer(
            listener, partial(self.handle, listener), spawn=Pool(self.worker_connections)
        )
        server.max_accept = 1 if self.cfg.workers > 1 else server.max_accept
        server.start()
        while self.alive and not self._stopping and os.getppid() == self.ppid:
            self._pause(0.1)
        self._drain(server)

    def handle_exit(self, *_: Any) -> None:
        self._stopping = True

    handle_quit = handle_exit

    def handle_request(self, listener_name: Any, req: Any, sock: socket.socket, addr: Any) -> None:
        # A client that stops reading then loses its connection, and holds nothing for ever.
        sock.settimeout(KEEP_ALIVE_S + 1)
        response, environ = wsgi.create(req, sock, addr, listener_name, self.cfg, Response)
        environ["cardtable.hang_up"] = response.hang_up
        if not self.alive:
            response.force_close()
        self._in_flight += 1
        try:
            self._answer(environ, response)
        finally:
            self._in_flight -= 1
            if response.has_hung_up:
                _linger(sock)
        if response.should_close():
            raise StopIteration
        gevent.sleep(0)  # or one busy connection could starve the rest

    def handle_error(self, req: Any, client: socket.socket, addr: Any, exc: BaseException) -> None:
        """gunicorn's own would answer in HTML, and log the URL with any ticket in it."""
        from service import logs, metrics
        from service.api.replies import problem_reply
        from service.tables.errors import Code, Refused

        if not isinstance(exc, Exception):
            return
        if isinstance(exc, ParseException):
            exc = Refused(Code.MALFORMED_REQUEST, f"This is not valid HTTP: {type(exc).__name__}.")
        request_id = logs.new_request_id()
        logs.request_id.set(request_id)
        response = problem_reply(exc)
        response.headers["X-Request-Id"] = request_id
        metrics.count_request("other", response.status_code)
        head = f"HTTP/1.1 {response.status}\r\nConnection: close\r\n{response.headers}"
        with suppress(OSError):
            client.sendall(head.encode() + response.get_data())
        _linger(client)

    def _answer(self, environ: dict[str, Any], response: Response) -> None:
        body = self.wsgi(environ, response.start_response)
        try:
            try:
                for data in body:
                    response.write(data)
                response.close()
            finally:
                if hasattr(body, "close"):
                    body.close()
        except Exception as error:
            if not response.headers_sent:
                raise
            # It is too late for another answer, so the connection just ends.
            if not isinstance(error, OSError):
                log.exception("A response failed halfway.")
            raise StopIteration from None

    def _drain(self, server: StreamServer) -> None:
        runtime = self.app.runtime
        runtime.draining = True
        is_orphan = os.getppid() != self.ppid
        # Readiness is now off. Serving on gives a load balancer the time to notice.
        until = time.monotonic() + (0 if is_orphan else runtime.settings.drain_ms / 1000)
        while time.monotonic() < until:
            self._pause(0.05)
        self.alive = False  # every response now closes its connection
        server.close()
        runtime.listeners.dismiss_all()
        until = time.monotonic() + LAST_REQUESTS_S
        self._pause(0.1)  # for the first request of a connection that was only just accepted
        while self._in_flight and time.monotonic() < until:
            self._pause(0.02)

    def _pause(self, seconds: float) -> None:
        from service import metrics

        self.tmp.notify()  # tells the master that this worker is not stuck
        gevent.sleep(seconds)
        metrics.publish()


def _linger(connection: socket.socket) -> None:
    """Read on for a moment. Closing on unread data would reset the answer out of existence."""
    with suppress(OSError), gevent.Timeout(LINGER_S, False):
        connection.shutdown(socket.SHUT_WR)
        while connection.recv(65_536):
            gevent.sleep(0.001)
