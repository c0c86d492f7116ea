"""Logs: a JSON object a line, or on a terminal a readable one. Never a token, ticket or card."""

import logging
import sys
import time
import traceback
from contextlib import suppress
from contextvars import ContextVar
from random import getrandbits
from typing import Any

import msgspec

from service.settings import Settings
from service.times import rfc3339

Details = dict[str, Any]

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)


def new_request_id() -> str:
    return f"{getrandbits(64):016x}"


class _Lines(logging.Handler):
    readable = False

    def emit(self, record: logging.LogRecord) -> None:
        try:
            details = {"table": getattr(record, "table", None), "fault": _fault(record)}
            self.write(record.levelno, record.getMessage(), details)
        except Exception:
            self.handleError(record)

    def write(self, level: int, message: str, details: Details) -> None:
        given = {name: value for name, value in details.items() if value is not None}
        if request := request_id.get():
            given["request_id"] = request
        line = (_as_text if self.readable else _as_json)(
            logging.getLevelName(level), message, given
        )
        with suppress(OSError):  # a full disk must not fail the request
            sys.stderr.write(line)


_lines = _Lines()

# For the line that every request gets. Going through a logger would take three times as long.
write = _lines.write


def configure(settings: Settings) -> None:
    chosen = settings.log_format
    _lines.readable = chosen == "text" or (chosen == "auto" and sys.stderr.isatty())
    logging.basicConfig(handlers=[_lines], level=logging.WARNING, force=True)
    logging.getLogger("service").setLevel(settings.log_level.upper())
    logging.captureWarnings(True)


def _as_json(level: str, message: str, details: Details) -> str:
    stamp = rfc3339(time.time_ns() // 1_000_000)
    line = {"time": stamp, "level": level.lower(), "message": message, **details}
    return msgspec.json.encode(line).decode() + "\n"


def _as_text(level: str, message: str, details: Details) -> str:
    fault = details.pop("fault", "")
    pairs = " ".join(f"{name}={value}" for name, value in details.items())
    return f"{time.strftime('%H:%M:%S')} {level:<7} {message} {pairs}\n{fault}".strip() + "\n"


def _fault(record: logging.LogRecord) -> str | None:
    """Where an exception came from, without its message, which could quote a hand."""
    if not record.exc_info or not record.exc_info[0]:
        return None
    kind, _, frames = record.exc_info
    return "".join((*traceback.format_tb(frames), kind.__qualname__))
