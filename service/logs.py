"""Logs: a JSON object a line, or on a terminal a readable one. Never a token, ticket or card."""

import logging
import sys
import time
import traceback
from contextvars import ContextVar
from typing import Any

import msgspec

from service.settings import Settings

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_DETAILS = ("method", "operation", "status", "duration_ms", "table")


class _Json(logging.Formatter):
    converter = time.gmtime  # type: ignore[assignment]
    default_time_format = "%Y-%m-%dT%H:%M:%S"
    default_msec_format = "%s.%03dZ"

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": self.formatTime(record),
            "level": record.levelname.lower(),
            "message": record.getMessage(),
            **_details(record),
        }
        if fault := _fault(record):
            line["fault"] = fault
        return msgspec.json.encode(line).decode()


class _Text(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        details = " ".join(f"{name}={value}" for name, value in _details(record).items())
        time_of_day = self.formatTime(record, "%H:%M:%S")
        line = f"{time_of_day} {record.levelname:<7} {record.getMessage()} {details}"
        return f"{line}\n{_fault(record)}".strip()


def configure(settings: Settings) -> None:
    chosen = settings.log_format
    readable = chosen == "text" or (chosen == "auto" and sys.stderr.isatty())
    handler = logging.StreamHandler()
    handler.setFormatter(_Text() if readable else _Json())
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.getLogger("service").setLevel(settings.log_level.upper())
    logging.captureWarnings(True)


def _details(record: logging.LogRecord) -> dict[str, Any]:
    details = {name: getattr(record, name, None) for name in _DETAILS}
    details["request_id"] = request_id.get()
    return {name: value for name, value in details.items() if value is not None}


def _fault(record: logging.LogRecord) -> str:
    """Where an exception came from, without its message, which could quote a hand."""
    if not record.exc_info or not record.exc_info[0]:
        return ""
    kind, _, frames = record.exc_info
    return "".join((*traceback.format_tb(frames), kind.__qualname__))
