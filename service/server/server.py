"""Starting gunicorn."""

import errno
import logging
import os
import resource
import signal
import socket
import tempfile
import time
from contextlib import ExitStack, suppress
from functools import partial
from math import ceil
from pathlib import Path
from typing import Any

import ifaddr
from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger
from msgspec.structs import replace

from service import logs
from service.server.errors import CannotStart
from service.server.packages import check_packages
from service.server.preflight import check_store
from service.server.private_store import private_store
from service.server.worker import LAST_REQUESTS_S, Worker
from service.settings import Settings, ignored_variables

PLAIN_CONNECTIONS = 5_000  # for each worker, beside its streams
WAIT_FOR_PORT_S = 2.0

log = logging.getLogger(__name__)

_WELCOME = """\
Cardtable is serving.

  Play       {url}/{on_a_phone}
  API docs   {url}/docs
  Try        curl {url}/v1/tables -H 'Content-Type: application/json' \\
               -d '{{"game": "go_fish", "seats": [{{}}, {{"kind": "bot"}}]}}'
"""


class _RootLogger(Logger):  # type: ignore[misc]
    """Hands gunicorn's messages to the root logger, so that all lines have one format."""

    access_log_enabled = False

    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True
        self.error_log.setLevel(logging.WARNING)


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, options: dict[str, Any]) -> None:
        self.settings = settings
        self._options = options
        super().__init__()

    def run(self) -> None:
        master = os.getpid()
        try:
            super().run()
        except SystemExit as ending:
            # A worker is a fork of this call, and must not go on to the master's clean-up.
            if os.getpid() != master:
                os._exit(int(ending.code or 0))
            raise

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        # Only now, in a worker, has gevent patched what these modules use.
        from service.api.app import create_app
        from service.bootstrap import Services

        self.services = Services(self.settings)
        return create_app(self.services)


def serve(settings: Settings, *, host: str, port: int, workers: int, data_dir: Path) -> None:
    logs.configure(settings)
    for name in ignored_variables(os.environ):
        log.warning("%s is ignored. PORT sets the service's port, and REDIS_URL the store's.", name)
    check_packages()
    if settings.locales:
        from service.text.checking import check_folder  # most operators need none of this

        check_folder(settings.locales)
    with ExitStack() as cleanup:
        listener = cleanup.enter_context(_listen(host, port))
        if is_private := not settings.redis_url:
            url = cleanup.enter_context(private_store(data_dir))
            settings = replace(settings, redis_url=url, store_options="")
        for warning in check_store(settings, is_private=is_private):
            log.warning(warning)
        metrics_dir = cleanup.enter_context(tempfile.TemporaryDirectory(prefix="cardtable-"))
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = metrics_dir
        settings = _within_file_limit(settings)
        print(_welcome(listener, settings.base_path), flush=True)
        _Gunicorn(settings, _options(settings, listener.detach(), workers)).run()


def _options(settings: Settings, listener_fd: int, workers: int) -> dict[str, Any]:
    return {
        "bind": f"fd://{listener_fd}",
        "workers": workers,
        "worker_class": Worker,
        "worker_connections": settings.streams_per_worker + PLAIN_CONNECTIONS,
        "keepalive": ceil(settings.keep_alive_ms / 1000),
        "graceful_timeout": settings.drain_ms // 1000 + LAST_REQUESTS_S + 3,
        # No header may change the path or the scheme, whoever sends it, so no address is checked.
        "forwarded_allow_ips": "*",
        "forwarder_headers": "",
        "secure_scheme_headers": {},
        "sendfile": False,  # which would overtake a response's head: see connection.py
        "logger_class": _RootLogger,
        "control_socket_disable": True,
        "when_ready": partial(_stop_on_hang_up, signal.getsignal(signal.SIGHUP) is signal.SIG_IGN),
        "child_exit": _forget_gauges,
    }


def _stop_on_hang_up(is_under_nohup: bool, _: Any) -> None:
    """gunicorn would reload, and so outlive a terminal that was closed."""
    stop = signal.SIG_IGN if is_under_nohup else lambda *_: signal.raise_signal(signal.SIGTERM)
    signal.signal(signal.SIGHUP, stop)


def _forget_gauges(_: Any, worker: Worker) -> None:
    """What prometheus_client's `mark_process_dead` does, without importing it here."""
    for file in Path(os.environ["PROMETHEUS_MULTIPROC_DIR"]).glob(f"gauge_live*_{worker.pid}.db"):
        file.unlink()


def _listen(host: str, port: int) -> socket.socket:
    # The workers of a service that was just killed hold its port for a moment longer.
    give_up_at = time.monotonic() + WAIT_FOR_PORT_S
    if host == "::" and not socket.has_dualstack_ipv6():
        host = "0.0.0.0"  # this machine has no IPv6
    family, both = socket.AF_INET6 if ":" in host else socket.AF_INET, host == "::"
    while True:
        try:
            listener = socket.create_server(
                (host, port), family=family, backlog=2048, dualstack_ipv6=both
            )
            # gunicorn sets this too late for the connections that arrive while we start.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
        except (OSError, TypeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                raise CannotStart(f"Cannot listen on {host!r}, port {port}: {error}.") from None
            if time.monotonic() > give_up_at:
                raise CannotStart(
                    f"Port {port} is in use. Set PORT, or --port, to another."
                ) from None
            time.sleep(0.1)


def _welcome(listener: socket.socket, base_path: str) -> str:
    def url(host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{port}{base_path}"

    host, port = listener.getsockname()[:2]
    loopback = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host)
    others = _network_addresses() if loopback else {}
    lines = (f"\n  On a phone {url(address)}/ ({name})" for address, name in others.items())
    return _WELCOME.format(url=url(loopback or host), on_a_phone="".join(lines))


def _network_addresses() -> dict[str, str]:
    """This machine's IPv4 addresses that others can reach, each with its interface's name."""
    with suppress(OSError):  # a sandbox may forbid the question
        return {
            each.ip: adapter.nice_name
            for adapter in ifaddr.get_adapters()
            for each in adapter.ips
            if isinstance(each.ip, str) and not each.ip.startswith(("127.", "169.254."))
        }
    return {}


def _within_file_limit(settings: Settings) -> Settings:
    """Raise the limit on open files. If it stays low, streams get only half of it."""
    wanted = settings.streams_per_worker + PLAIN_CONNECTIONS + 500
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            allowed = wanted if hard < 0 else min(wanted, hard)
            resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))
            soft = allowed
    if 0 <= soft < wanted and soft // 2 < settings.streams_per_worker:
        log.warning("With %d open files allowed, a worker takes only %d streams.", soft, soft // 2)
        return replace(settings, streams_per_worker=soft // 2)
    return settings
