"""Logs: a JSON object a line, or on a terminal a readable one. Never a token, ticket or card."""

import logging
import re
import sys
import traceback
from contextlib import suppress
from contextvars import ContextVar
from random import getrandbits
from time import localtime, strftime, time
from typing import Any

import msgspec

from service.settings import Settings
from service.times import rfc3339

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)
# Whose API key was sent, or else whose table was loaded first.
platform: ContextVar[str | None] = ContextVar("platform", default=None)

_REQUEST_ID = re.compile(r"(?!ct_)[A-Za-z0-9._-]{1,64}")


def use_request_id(given: str = "") -> str:
    """The client's own, if it is fit for a log, or else a new one."""
    chosen = given if given and _REQUEST_ID.fullmatch(given) else f"{getrandbits(64):016x}"
    request_id.set(chosen)
    platform.set(None)
    return chosen


def configure(settings: Settings) -> None:
    chosen = settings.log_format
    HANDLER.is_text = chosen == "text" or (chosen == "auto" and sys.stderr.isatty())
    logging.basicConfig(handlers=[HANDLER], level=logging.WARNING, force=True)
    logging.getLogger("service").setLevel(settings.log_level.upper())
    logging.captureWarnings(True)


class _Handler(logging.Handler):
    is_text = False

    def emit(self, record: logging.LogRecord) -> None:
        details = {"table": table} if (table := getattr(record, "table", None)) else {}
        if record.exc_info and record.exc_info[0]:
            # Where it came from, without its message, which could quote a hand.
            kind, _, frames = record.exc_info
            details["fault"] = "".join((*traceback.format_tb(frames), kind.__qualname__))
        self.write(record.levelname.lower(), record.getMessage(), details)

    def write(self, level: str, message: str, details: dict[str, Any]) -> None:
        """Requests call this directly, since a LogRecord costs several times what the line does."""
        if name := platform.get():
            details["platform"] = name
        if current := request_id.get():
            details["request_id"] = current
        line = _as_text if self.is_text else _as_json
        with suppress(OSError):  # a full disk must not fail a request
            sys.stderr.write(f"{line(level, message, details)}\n")


def _as_json(level: str, message: str, details: dict[str, Any]) -> str:
    line = {"time": rfc3339(int(time() * 1000)), "level": level, "message": message, **details}
    return msgspec.json.encode(line).decode()


def _as_text(level: str, message: str, details: dict[str, Any]) -> str:
    fault = details.pop("fault", "")
    pairs = " ".join(f"{name}={value}" for name, value in details.items())
    clock = strftime("%H:%M:%S", localtime())
    return f"{clock} {level.upper():<7} {message} {pairs}\n{fault}".strip()


HANDLER = _Handler()
