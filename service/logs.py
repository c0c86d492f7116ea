"""Logs: a JSON object a line, or on a terminal a readable one. Never a token, ticket or card."""

import logging
import re
import sys
import traceback
from contextvars import ContextVar
from random import getrandbits
from typing import Any

import msgspec

from service.settings import Settings
from service.times import rfc3339

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_REQUEST_ID = re.compile(r"(?!ct_)[A-Za-z0-9._-]{1,64}")
# What a call's `extra` may add to its line.
_EXTRAS = ("method", "operation", "status", "duration_ms", "table")


def use_request_id(given: str = "") -> str:
    """The client's own, if it is fit for a log, or else a new one."""
    chosen = given if given and _REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"
    request_id.set(chosen)
    return chosen


def configure(settings: Settings) -> None:
    chosen = settings.log_format
    is_text = chosen == "text" or (chosen == "auto" and sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(_TextFormatter() if is_text else _JsonFormatter())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("service").setLevel(settings.log_level.upper())
    logging.captureWarnings(True)
    # As "Optimization" in Python's Logging HOWTO says: no line has any of these.
    logging._srcfile = None
    logging.logThreads = logging.logProcesses = logging.logMultiprocessing = False
    logging.raiseExceptions = False  # a full disk must not fail a request


class _JsonFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": rfc3339(int(record.created * 1000)),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
        }
        return msgspec.json.encode(line | _details(record)).decode()


class _TextFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        details = _details(record)
        fault = details.pop("fault", "")
        pairs = " ".join(f"{name}={value}" for name, value in details.items())
        time = self.formatTime(record, "%H:%M:%S")
        return f"{time} {record.levelname:<7} {record.getMessage()} {pairs}\n{fault}".strip()


def _details(record: logging.LogRecord) -> dict[str, Any]:
    given = vars(record)
    details = {name: given[name] for name in _EXTRAS if name in given}
    if record.exc_info and record.exc_info[0]:
        # Where it came from, without its message, which could quote a hand.
        kind, _, frames = record.exc_info
        details["fault"] = "".join((*traceback.format_tb(frames), kind.__qualname__))
    if current := request_id.get():
        details["request_id"] = current
    return details
