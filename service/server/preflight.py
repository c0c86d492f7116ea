"""Checking the store before any worker starts.

It runs in a process of its own, because gunicorn's master must not import what gevent has yet to
patch in the workers.
"""

import subprocess
import sys

import msgspec

from service.server.errors import CannotStart
from service.settings import BadSetting, Settings


class _Report(msgspec.Struct):
    warnings: list[str] = []
    failure: str = ""


def check_store(settings: Settings, *, is_private: bool = False) -> list[str]:
    """Warnings about the store, which must at least be usable."""
    child = subprocess.run(
        [sys.executable, "-P", "-m", __name__],
        input=msgspec.json.encode((settings, is_private)),
        stdout=subprocess.PIPE,
        check=True,
    )
    report = msgspec.json.decode(child.stdout, type=_Report)
    if report.failure:
        raise CannotStart(report.failure)
    return report.warnings


def _examine(settings: Settings, is_private: bool) -> _Report:
    from service.store import health
    from service.store.client import Client
    from service.store.errors import StoreUnavailable
    from service.store.formats import StoreFormat

    try:
        client = Client(settings)
        if is_private:  # no older instance can be using it
            StoreFormat(client).finish_upgrade()
        return _Report(health.warnings(client, settings))
    except BadSetting as error:
        return _Report(failure=str(error))
    except StoreUnavailable as error:
        return _Report(failure=error.for_the_operator())


if __name__ == "__main__":
    from gevent import monkey

    monkey.patch_all()  # or one server that hangs would use up the time for asking the others
    given = msgspec.json.decode(sys.stdin.buffer.read(), type=tuple[Settings, bool])
    sys.stdout.buffer.write(msgspec.json.encode(_examine(*given)))
