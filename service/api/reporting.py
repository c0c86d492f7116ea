"""The log line and the metrics of a request, or of a message on a socket."""

import logging
from functools import cache
from time import perf_counter

from prometheus_client import Counter, Histogram

from service import logs, metrics
from service.tables.ids import is_table_id

SOCKET = "WS"  # in place of a method

_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS", SOCKET)
_PROBES = ("getLiveness", "getReadiness", "getMetrics")
_DEBUG, _INFO = (logging.DEBUG, "debug"), (logging.INFO, "info")

log = logging.getLogger("service.requests")


def report(operation: str, method: str, status: int, began: float, table_id: str | None) -> None:
    seconds = perf_counter() - began
    count, duration = _series(operation, status)
    count.inc()
    duration.observe(seconds)
    if platform := logs.platform.get():
        _series_of_platform(platform, status).inc()
    level, level_name = _DEBUG if operation in _PROBES else _INFO
    if log.isEnabledFor(level):
        # Never the URL: it can hold a ticket or a card.
        details = {
            "method": method if method in _METHODS else "other",
            "operation": operation,
            "status": status,
            "duration_ms": round(seconds * 1000, 1),
        }
        if table_id and is_table_id(table_id):
            details["table"] = table_id
        logs.HANDLER.write(level_name, "request", details)


@cache
def _series(operation: str, status: int) -> tuple[Counter, Histogram]:
    return metrics.REQUESTS.labels(operation, status), metrics.REQUEST_SECONDS.labels(operation)


@cache
def _series_of_platform(platform: str, status: int) -> Counter:
    return metrics.PLATFORM_REQUESTS.labels(platform, status)
